#include "tools/edits.hpp"
#include "tools/workbench.hpp"

namespace {

void collectLeaves(const tools::FieldValue& value, FieldAddress& address,
                   std::vector<std::pair<FieldAddress, tools::FieldValue>>& leaves) {
    if (value.parts.empty() && tools::canEdit(address, value)) leaves.emplace_back(address, value);
    for (const tools::FieldValue& part : value.parts) {
        address.path.push_back(part.name);
        collectLeaves(part, address, leaves);
        address.path.pop_back();
    }
}

TEST(EveryComponent, TakesOrRefusesOddValuesInEachFieldAndUndoesThemExactly) {
    setLogLevel(LogLevel::off);
    const auto content = contentOf(R"({"Id": "Rat", "Components": [{"Height": 0.2}]})");
    int taken = 0;
    for (const TypeDefinition* type : contentTypes().all()) {
        const std::unique_ptr<Described> sample = type->make != nullptr ? type->make() : nullptr;
        const auto* component = dynamic_cast<const Component*>(sample.get());
        if (component == nullptr || type->name == "Delegation") continue;
        Playground playground;
        playground.setTypes(contentTypes());
        playground.setContent(content);
        playground.setHero(addSprite(playground, {3, 0}));
        Morph& host = detail::isKindOf<PlaygroundComponent>(*component)
                          ? static_cast<Morph&>(playground)
                          : addSprite(playground, {});
        Editor editor(playground);
        errorOf([&] { editor.install(host, type->name); });
        Component* installed =
            host.isRemoved() ? nullptr : tools::componentFor(host, component->responsibility());
        if (installed == nullptr) continue;
        FieldAddress address{host.id(), component->responsibility()};
        std::vector<std::pair<FieldAddress, tools::FieldValue>> leaves;
        collectLeaves(tools::capture(*installed, contentTypes()).value, address, leaves);
        leaves.resize(std::min<std::size_t>(leaves.size(), 40));
        const std::string start = takeSnapshot(playground, contentTypes());

        for (const auto& leaf : leaves) {
            for (const char* typed : {"", "0", "-1", "7", "900", "true", "hero", "Rat", "2, -3"}) {
                SCOPED_TRACE(type->name + "." + leaf.first.path.back() + " = " + typed);
                const auto fresh = restoreSnapshot(start, contentTypes(), content);
                Editor trial(*fresh);
                errorOf([&] {
                    leaf.second.kind == tools::FieldValue::Kind::list
                        ? trial.append(leaf.first)
                        : trial.set(leaf.first, typed);
                });
                const bool isTaken = trial.hasUnsavedEdits();
                trial.undo();
                EXPECT_EQ(firstDifference(*fresh, playground, contentTypes()), "");
                if (!isTaken) continue;
                ++taken;
                trial.redo();
                EXPECT_NO_THROW(
                    restoreSnapshot(takeSnapshot(*fresh, contentTypes()), contentTypes(), content));
                runTicks(*fresh, 3);
            }
        }
    }
    setLogLevel(LogLevel::info);
    EXPECT_GT(taken, 1000);
}

TEST(ADoor, OpensAndShutsWhenItsFieldIsSet) {
    Playground playground;
    playground.setTypes(contentTypes());
    Sprite& door = addSprite(playground, {});
    const auto& swing = door.agency().install<SwingDoor>(SwingDoor::Options{.isAutomatic = false});
    Editor editor(playground);
    for (const bool open : {true, false}) {
        runTicks(playground, 30);
        editor.set({door.id(), swing.responsibility(), {"open"}}, open ? "true" : "false");
        runTicks(playground, 30);
        EXPECT_EQ(door.isSolid(), !open);
        EXPECT_NEAR(door.heading().inDegrees(), open ? 90 : 0, 1e-9);
    }
}

}  // namespace
