#include "support/process.hpp"
#include "tools/toolbar.hpp"
#include "tools/workbench.hpp"

#include <errant/combat.hpp>

namespace {

constexpr auto monkeysContent = R"([
    {"Id": "Ferny", "Components": [{"Turf": {}}, {"Biome": {"spawners": {"caps": {"spawn": "Glowcap", "density": 300}}}}]},
    {"Id": "Goblin", "Patch": true, "Components": [{"Kit": {"list": [1]}}, {"HitPoints": 6}, {"Sight": 6},
        {"Factions": {"names": "Goblins", "foes": "Vermin"}}, {"Hunt": {}}]},
    {"Id": "Land", "Class": "RegionMap", "BaseTemplates": ["Ferny"], "Components": [{"Near": 10}, {"Far": 16},
        {"Subdivision": 12}, {"Biome": {"spawners": {"caps": {"density": 60}, "rats": {"spawn": "Rat", "density": 30}}}}]},
    {"Id": "Pest", "Patch": true, "Components": [{"HitPoints": 3}]}
])";

/// Clicks, drags and types at random, though mostly where there is something to hit. It records the
/// game as `Game` does.
class Monkey {
public:
    Monkey(std::uint64_t seed, const std::shared_ptr<const Content>& content)
        : random_(seed), tools_(addTools(seed, content)) {
        world_.add<Pinned>(Vec2{0.5, 0.3}).add<RowLayout>().add<Button>("Hello");
        tools_.open();
    }

    void play(int events) {
        for (int tidiedAt = 0; events_ < events;) {
            act();
            world_.tick();
            if (random_.chance(0.03)) frameOf(world_);
            if (events_ < tidiedAt + 400 && tools_.isOpen()) continue;
            tidiedAt = events_;
            tools_.close();
            tools_.open();
            for (Morph* each : tools_.submorphs()) each->setVisible(true);
            shownWithin<tools::Toolbar>(tools_)->arrangePanels();
        }
        tools_.close();
        tools_.playground().tick();
    }

    void expectTheRecordingToReplay() {
        ASSERT_TRUE(recorder_->finish());
        const Recording recording = Recording::load("monkey.rec", contentTypes());
        const auto replayed = recording.stateAt(recording.firstTick());
        const Playback playback(*replayed, recording);
        while (!playback.isOver()) replayed->tick();
        EXPECT_EQ(firstDifference(*replayed, tools_.playground(), contentTypes()), "");
        EXPECT_EQ(tools_.fault(), "");
    }

    int edits = 0;
    int rewinds = 0;

private:
    Tools& addTools(std::uint64_t seed, const std::shared_ptr<const Content>& content) {
        auto& playground = world_.add<Playground>(seed);
        startIn(playground, content);
        if (seed % 3 == 1) playground.spawn("Land", {});
        if (seed % 3 == 2) {
            playground.agency().install<PlayerView>();
            playground.agency().install<InterruptedTime>();
        }
        recorder_ = std::make_unique<Recorder>(playground, "monkey.rec", contentTypes());
        const auto show = [this](std::unique_ptr<Playground> rewound) {
            if (!std::exchange(isRewound_, true)) recorder_->catchUp();
            tools_.playground().remove();
            world_.adopt(std::move(rewound)).goBehind();
            ++rewinds;
        };
        const auto goOn = [this](bool isChanged) {
            edits += isChanged ? 1 : 0;
            if (std::exchange(isRewound_, false))
                recorder_ = std::make_unique<Recorder>(tools_.playground(), std::move(*recorder_));
        };
        return world_.add<Tools>(world_, playground,
                                 Tools::Options{.folder = "", .show = show, .goesOn = goOn});
    }

    template <class T>
    const T& oneOf(const std::vector<T>& all) {
        return all.at(random_.bits() % all.size());
    }
    Vec2 anywhereIn(const Rect& area) {
        return {area.min.x + area.size().x * random_.unit(),
                area.min.y + area.size().y * random_.unit()};
    }
    Vec2 target() {
        const auto* halo = shownWithin<tools::Halo>(tools_);
        const auto grip = static_cast<tools::Halo::Grip>(random_.bits() % 8);
        const double roll = random_.unit();
        if (roll < 0.15 && halo != nullptr && halo->pointOf(grip)) return *halo->pointOf(grip);
        const auto* menu = shownWithin<Menu>(tools_);
        if (menu != nullptr && roll < 0.9) return anywhereIn(menu->bounds());
        if (roll < 0.4) return anywhereIn({{-20, -20}, {1300, 740}});
        std::vector<Morph*> all;
        tools_.forEachWithin([&](Morph& each) {
            const bool isOfInspector = each.owner()->name() == "Inspector";
            if (each.size() != Vec2{} && (isOfInspector || roll > 0.7)) all.push_back(&each);
            if (isOfInspector && detail::isKindOf<TreeView>(each)) all.insert(all.end(), 5, &each);
        });
        if (all.empty()) return {};
        const Morph& morph = *oneOf(all);
        return Rect::around({}, 5000).nearestTo(
            morph.transformTo(world_).apply(anywhereIn(morph.localBounds())));
    }
    void feed(const Event& event) {
        world_.hand().feed(event);
        ++events_;
    }
    void stroke(Key key, bool control = false) {
        feed({.kind = EventKind::keyDown,
              .key = key,
              .shift = random_.chance(0.1),
              .control = control});
        if (random_.chance(0.98)) feed({.kind = EventKind::keyUp, .key = key});
    }

    void act() {
        using enum Key;
        // With no slash, a file that it saves stays in the working folder.
        static const std::vector<std::string> words{
            "0",   "1",   "2",      "3",         "-1",     "0.5",  "40",        "1e999",
            "nan", "",    "none",   "hero",      "#60",    "1, 2", "#ff000080", "2d6",
            "Rat", "gob", "Wander", "ReachGoal", "é☃\xff", "true", "a.json"};
        static const std::vector<Key> keys{up,     down,   down,  left,      right,    enter, enter,
                                           escape, tab,    erase, backspace, insert,   f2,    space,
                                           comma,  period, home,  end,       pageDown, w};
        const double roll = random_.unit();
        if (roll < 0.6) {
            const Key button =
                oneOf<Key>({mouseLeft, mouseLeft, mouseLeft, mouseLeft, mouseLeft, mouseLeft,
                            mouseLeft, mouseLeft, mouseRight, mouseMiddle});
            Vec2 point = target();
            feed({.kind = EventKind::pointerDown, .position = point, .key = button});
            for (int moves = roll < 0.15 ? 2 : 0; moves > 0; --moves) {
                point += anywhereIn(Rect::around({}, 200));
                feed({.kind = EventKind::pointerMove, .position = point});
                if (random_.chance(0.1)) stroke(oneOf(keys));
                world_.tick();
            }
            if (random_.chance(0.98))
                feed({.kind = EventKind::pointerUp, .position = point, .key = button});
        } else if (roll < 0.73) {
            feed({.kind = EventKind::text, .text = oneOf(words)});
            stroke(enter);
        } else if (roll < 0.92) {
            stroke(oneOf(keys));
        } else if (roll < 0.96) {
            stroke(oneOf<Key>({z, z, z, y, y, d, f, a, c, v, x, s}), true);
        } else if (roll < 0.995) {
            feed({.kind = EventKind::wheel,
                  .position = target(),
                  .strength = random_.between(-3.0, 3.0)});
        } else {
            feed({.kind = EventKind::focusLost});
            world_.resize(random_.chance(0.2) ? Vec2{200, 120} : Vec2{1280, 720});
            frameOf(world_);
            world_.resize({1280, 720});
        }
    }

    Random random_;
    World world_;
    std::unique_ptr<Recorder> recorder_;
    Tools& tools_;
    int events_ = 0;
    bool isRewound_ = false;
};

class RandomInput : public testing::TestWithParam<int> {
protected:
    RandomInput() {
        std::filesystem::current_path(scratch / "");
        setLogLevel(LogLevel::off);
    }
    ~RandomInput() override {
        setLogLevel(LogLevel::info);
        std::filesystem::current_path(formerFolder);
    }

    Scratch scratch;
    std::filesystem::path formerFolder = std::filesystem::current_path();
};

// Each has a quarter of the 100,000 events. ERRANT_MONKEY_SEED starts them elsewhere.
TEST_P(RandomInput, LeavesTheToolsWorkingAndTheRecordingRight) {
    if (areTestsBrief() && GetParam() > 0) GTEST_SKIP() << "This is left to ./run test --long";
    const char* first = std::getenv("ERRANT_MONKEY_SEED");  // NOLINT(concurrency-mt-unsafe)
    const auto content =
        cellarContent({writeFolder(scratch / "mod", {{"more.json", monkeysContent}})});
    int edits = 0;
    int rewinds = 0;
    for (int game = 0; game < 5; ++game) {
        const int seed = (first != nullptr ? std::stoi(first) : 0) + 5 * GetParam() + game;
        SCOPED_TRACE("seed " + std::to_string(seed));
        Monkey monkey(static_cast<std::uint64_t>(seed), content);
        monkey.play(5000);
        monkey.expectTheRecordingToReplay();
        edits += monkey.edits;
        rewinds += monkey.rewinds;
    }
    EXPECT_GT(edits, 200);
    EXPECT_GT(rewinds, 20);
}

INSTANTIATE_TEST_SUITE_P(OverTheTools, RandomInput, testing::Range(0, 4));

}  // namespace
