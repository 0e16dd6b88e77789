#include "persistence/container.hpp"
#include "support/busy_scene.hpp"
#include "support/common.hpp"
#include "support/process.hpp"

#include <nlohmann/json.hpp>

namespace {

class Saves : public testing::Test {
protected:
    [[nodiscard]] std::unique_ptr<Playground> reloaded() {
        return unpackSave(packSave(playground, types), types);
    }
    [[nodiscard]] std::string faultIn(std::string_view file) const {
        writeFile(path, file);
        return errorOf([&] { loadGame(path, types); });
    }
    static std::string fileOf(std::string_view snapshot) {
        const std::string frame = packFrame(snapshot);
        return makeHeader(FileKind::save, frame.size()) + frame;
    }

    Scratch scratch;
    std::string path = scratch / "run.save";
    TypeRegistry types = standardTypes();
    Playground playground{3};
};

TEST_F(Saves, TakenAtAnyMomentGoOnAsARunThatNeverSaved) {
    buildBusyScene(playground);
    std::vector<std::pair<Tick, std::string>> saves;
    std::vector<std::uint64_t> hashes;
    for (; playground.now() < 1600; playBusyScene(playground, 1)) {
        hashes.push_back(stateHash(playground, types));
        if (playground.now() < 600 && playground.now() % 41 == 0)
            saves.emplace_back(playground.now(), packSave(playground, types));
    }
    for (const auto& [tick, file] : saves) {
        const auto loaded = unpackSave(file, types);
        for (const std::uint64_t hash :
             std::span(hashes).subspan(static_cast<std::size_t>(tick), 1000)) {
            ASSERT_EQ(stateHash(*loaded, types), hash)
                << "saved at " << tick << ", differs at " << loaded->now();
            playBusyScene(*loaded, 1);
        }
    }
    EXPECT_EQ(playground.faultCount(), 0);
}

TEST_F(Saves, OfManyFramesLoadWhole) {
    for (int i = 0; i < 5000; ++i) addSprite(playground, {0.1 * i, 0});
    ASSERT_GT(takeSnapshot(playground, types).size(), 1'500'000);
    EXPECT_EQ(stateHash(*reloaded(), types), stateHash(playground, types));
}

TEST_F(Saves, AreCborInAZstdFrameWithNamesForTypesAndEnums) {
    buildBusyScene(playground);
    const std::string file = packSave(playground, types);
    EXPECT_EQ(file.substr(0, 12), std::string("ErrantSV\2\0\0\0", 12));
    const auto state = nlohmann::json::from_cbor(FrameReader(file, FileKind::save).next());
    EXPECT_EQ(state["root"]["submorphs"][1]["components"][0]["class"], "Quest");
    EXPECT_EQ(state["root"]["submorphs"][2]["schedule"]["tweens"][0]["easing"], "inOut");
}

class Nesting : public Sprite {
public:
    Nesting() : egg(add<Sprite>()), speed(agency().install<Speed>(1.0)) {}
    void justAdded() override { add<Morph>(); }

    Sprite& egg;
    Speed& speed;
};

TEST_F(Saves, FillInWhatAConstructorMakesAndDoubleNothing) {
    types.define<Nesting>("Nest");
    auto& nest = playground.add<Nesting>();
    nest.egg.setName("speckled");
    nest.speed.set(4);
    const auto loaded = reloaded();
    const auto& again = dynamic_cast<Nesting&>(*loaded->firstSubmorph());
    EXPECT_EQ(again.submorphs().size(), 2);
    EXPECT_EQ(again.egg.name(), "speckled");
    EXPECT_EQ(&again.speed, again.agency().find<Speed>());
    EXPECT_EQ(Speed::of(again), 4);
}

struct Twins : Sprite {
    Handle<Sprite> first = add<Sprite>();
    Handle<Sprite> second = add<Sprite>();
    Handle<Sprite> third = add<Sprite>();
};

TEST_F(Saves, TellApartAConstructorsPartsThoughTheyWereReorderedOrRemoved) {
    types.define<Twins>("Twins");
    auto& twins = playground.add<Twins>();
    twins.second->setName("second");
    twins.second->comeToFront();
    twins.first->remove();
    twins.add<Sprite>().goBehind();
    const auto loaded = unpackSave(packSave(*reloaded(), types), types);
    const auto& again = dynamic_cast<Twins&>(*loaded->firstSubmorph());
    EXPECT_FALSE(again.first);
    EXPECT_EQ(again.second->name(), "second");
    EXPECT_EQ(again.third->id(), twins.third->id());
}

struct Brittle : Sprite {
    void onAlarm(std::string_view name) override {
        if (name == "break") throw Error("oops");
        moveBy({1, 0});
    }
};

TEST_F(Saves, KeepAMorphStoppedUntilItIsRestarted) {
    types.define<Brittle>("Brittle");
    auto& brittle = playground.add<Brittle>();
    brittle.setAlarm("break", 0s);
    brittle.setAlarm("move", 100ms);
    playground.tick();
    const auto loaded = reloaded();
    Morph& again = *loaded->firstSubmorph();
    runTicks(*loaded, 20);
    EXPECT_EQ(again.fault(), "oops");
    EXPECT_EQ(again.position(), Vec2{});
    again.restart();
    loaded->tick();
    EXPECT_EQ(again.position(), (Vec2{1, 0}));
}

class Shuffler : public Morph {
    void layOut() override { moveBy({1, 0}); }
};

TEST_F(Saves, LayOutOnlyWhatWasWaitingToBe) {
    types.define<Shuffler>("Shuffler");
    playground.add<Shuffler>();
    for (int i = 0; i < 2; ++i) {
        const auto loaded = reloaded();
        loaded->tick();
        playground.tick();
        EXPECT_EQ(loaded->firstSubmorph()->position(), (Vec2{1, 0}));
    }
}

TEST_F(Saves, MadeWithKeysDownCanLetThemGo) {
    playground.deliver(playground, {.kind = EventKind::action, .text = "left"});
    playground.tick();
    playground.deliver(playground, {.kind = EventKind::action, .text = "up"});
    const auto loaded = reloaded();
    loaded->releaseControls();
    loaded->tick();
    EXPECT_EQ(loaded->controls().direction(), Vec2{});
}

class Stranger : public Sprite {};
class Quirk : public Wander {};
class Forgetful : public Sprite {
    void describe(Fields& /*fields*/) override {}
};
struct Fussy : Sprite {
    explicit Fussy(int /*need*/) {}
};

TEST_F(Saves, ThatCouldNotBeLoadedWholeAreRefusedAndTheLastIsKept) {
    types.define<Forgetful>("Forgetful");
    types.define<Fussy>("Fussy");
    saveGame(playground, path, types);
    const std::string last = contentsOf(path);
    const auto refusal = [&](Morph& culprit) {
        std::string message = errorOf([&] { saveGame(playground, path, types); });
        culprit.remove();
        return message;
    };
    EXPECT_THAT(refusal(playground.add<Stranger>()),
                HasSubstr("game.define<Stranger>(\"Stranger\");"));
    EXPECT_THAT(refusal(addSprite(playground, {}).agency().install<Quirk>().sprite()),
                HasSubstr("game.define<Quirk>(\"Quirk\");"));
    EXPECT_THAT(refusal(playground.add<Forgetful>()),
                HasSubstr("must first call that of its base"));
    EXPECT_THAT(refusal(playground.add<Fussy>(1)), HasSubstr("default constructor"));
    EXPECT_THAT(refusal(playground.add<Button>("Go", [] {})),
                HasSubstr("function cannot be saved"));
    const auto nowhere = create<Sprite>();
    EXPECT_THAT(refusal(addSprite(playground, {}).agency().install<Follow>(*nowhere).sprite()),
                HasSubstr("in no playground"));
    EXPECT_EQ(contentsOf(path), last);
}

TEST_F(Saves, ThatAreCutShortOrHaveABitChangedAreRefusedByName) {
    buildBusyScene(playground);
    const std::string file = packSave(playground, types);
    const std::uint64_t hash = stateHash(playground, types);
    for (std::size_t i = 0; i < file.size(); ++i) {
        ASSERT_THAT(errorOf([&] { unpackSave(file.substr(0, i), types); }),
                    HasSubstr(i > 0 ? "cut short" : "empty"))
            << i;
        std::string flipped = file;
        flipped[i] = static_cast<char>(flipped[i] ^ (1 << (i % 8)));
        // A few bits of a zstd frame mean nothing.
        errorOf([&] { EXPECT_EQ(stateHash(*unpackSave(flipped, types), types), hash) << i; });
    }
    EXPECT_THAT(faultIn(file.substr(0, 100)),
                HasSubstr("cannot load " + path + ": it is cut short"));
    EXPECT_THAT(faultIn(file + "\n"), HasSubstr("after its end"));
}

TEST_F(Saves, ThatAreForeignNewerHugeOrTooDeepAreRefusedWithTheCause) {
    const std::string newer = makeHeader(FileKind::save, 0, formatVersion + 1);
    EXPECT_THAT(faultIn(newer), HasSubstr("version 3, from a newer Errant"));
    EXPECT_THAT(faultIn(""), HasSubstr("empty"));
    EXPECT_THAT(faultIn("{\"hello\": 1}"), HasSubstr("not an Errant save"));
    EXPECT_THAT(faultIn(makeHeader(FileKind::recording, 0)), HasSubstr("a recording, not a save"));
    EXPECT_THAT(faultIn(makeHeader(FileKind::save, maxStoredSize + 1)),
                HasSubstr("the limit is 1 GiB"));
    EXPECT_THAT(faultIn(fileOf("\xbf\x64root" + std::string(1'000'000, '\x81'))),
                HasSubstr("nested more than 1000 deep"));
    EXPECT_THAT(errorOf([&] { loadGame(scratch / "none", types); }), HasSubstr("No such file"));
    EXPECT_THAT(errorOf([&] { loadGame("/dev/zero", types); }), HasSubstr("not an Errant save"));
    EXPECT_THAT(errorOf([&] { loadGame("/", types); }), HasSubstr("Is a directory"));
}

// Three releases of one game.

struct OldArcher : Sprite {
    void describe(Fields& fields) override {
        Sprite::describe(fields);
        fields("hp", hp);
        fields("mana", mana);
        fields("range", rangeInFeet);
    }
    int hp = 7;
    std::vector<int> mana{1, 2};
    double rangeInFeet = 100;
};

struct CarelessArcher : Sprite {
    void describe(Fields& fields) override {
        Sprite::describe(fields);
        fields("hp", hp);
    }
    int hp = 0;
};

struct NewArcher : Sprite {
    void describe(Fields& fields) override {
        fields("arrows", arrows);
        Sprite::describe(fields);
        const int version = fields.version("archerVersion", 2);
        if (fields("range", range) && version < 2) range *= 0.3;
        if (version < 2) {
            agency().ensure<Solid>();
            add<Label>("new");
        }
        fields("health", health);
        fields.formerly("hp", health);
        fields.retired("mana");
    }
    int arrows = 12;
    double health = 0;
    double range = 0;
};

TEST_F(Saves, FollowAGameThatAddsRenamesRetiresAndMigratesItsFields) {
    types.define<OldArcher>("Bowman");
    playground.add<OldArcher>().setPosition({1, 2});
    const std::string old = packSave(playground, types);

    TypeRegistry later = standardTypes();
    later.define<NewArcher>("Archer");
    EXPECT_THAT(errorOf([&] { unpackSave(old, later); }),
                HasSubstr("submorphs[0].class: this program defines no type \"Bowman\""));
    later.rename("Bowman", "Archer");
    const auto migrated = unpackSave(packSave(*unpackSave(old, later), later), later);
    auto& archer = dynamic_cast<NewArcher&>(*migrated->firstSubmorph());
    EXPECT_EQ(archer.position(), (Vec2{1, 2}));
    EXPECT_EQ(archer.arrows, 12);
    EXPECT_EQ(archer.submorphs().size(), 1);
    EXPECT_EQ(migrated->space().solidsAround(Rect::around({}, 9)).size(), 1);
    EXPECT_EQ(archer.health, 7);
    EXPECT_EQ(archer.range, 30);
    archer.tween("range", 50.0, 0s);
    migrated->tick();
    EXPECT_EQ(archer.range, 50);

    TypeRegistry careless = standardTypes();
    careless.define<CarelessArcher>("Bowman");
    EXPECT_THAT(errorOf([&] { unpackSave(old, careless); }), HasSubstr("fields.retired(\"mana\")"));
}

class Subtrees : public Saves {
protected:
    Subtrees() {
        rider.agency().install<Follow>(leader);
        cart.agency().install<Follow>(rider);
        cart.setAlarm("creak", 1s);
    }
    static std::string doingOf(const Morph& morph) { return morph.agency().get<Mission>().doing(); }

    Sprite& leader = addSprite(playground, {50, 0}, "Leader");
    Sprite& cart = addSprite(playground, {0, 0});
    Sprite& rider = addSprite(cart, {0, 1}, "Rider");
};

TEST_F(Subtrees, ACopyHasLinksOfItsOwnWithinAndTheSameOnesToTheOutside) {
    const Sprite& copy = duplicate(cart, types);
    copy.firstSubmorph()->setName("Copy");
    leader.setName("Chief");
    EXPECT_EQ(doingOf(copy), "following Copy");
    EXPECT_EQ(doingOf(cart), "following Rider");
    EXPECT_EQ(doingOf(*copy.firstSubmorph()), "following Chief");
    EXPECT_GT(copy.id(), rider.id());
    EXPECT_EQ(playground.space().inRadius({0, 1}, 0.1).size(), 2);
}

TEST_F(Subtrees, OneRemovedAndRestoredAsTheOriginalLeavesNoTrace) {
    runTicks(playground, 20);
    const auto untouched = reloaded();
    const std::string bytes = takeSubtree(cart, types);
    EXPECT_THAT(errorOf([&] { restoreSubtree(bytes, playground, types, RestoreAs::original); }),
                HasSubstr("removed from"));
    cart.remove();
    restoreSubtree(bytes, playground, types, RestoreAs::original);
    for (int i = 0; i < 100; ++i) {
        playground.tick();
        untouched->tick();
        ASSERT_EQ(firstDifference(playground, *untouched, types), "");
    }
}

TEST_F(Subtrees, InAnotherGameLinksToTheOutsideAreNull) {
    Playground other(4);
    addSprite(other, {}, "Namesake");
    const Morph& copy = restoreSubtree(takeSubtree(cart, types), other, types);
    EXPECT_EQ(doingOf(*copy.firstSubmorph()), "following something that is gone");
}

TEST(Version1, ItsSaveStillOpensWholeAndPlaysOn) {
    const TypeRegistry types = standardTypes();
    const auto playground =
        loadGame(ERRANT_SOURCE_DIR "/tests/persistence/version1/busy.save", types);
    EXPECT_EQ(playground->now(), 110);
    EXPECT_EQ(playground->morphCount(), 11);
    EXPECT_THAT(playground->hero()->place(), isNear({3, 0}));
    const Agency& gnome = playground->submorphs()[1]->agency();
    EXPECT_EQ(gnome.get<Mission>().explain(),
              "It is fleeing the hero, because the hero came too near.");
    EXPECT_THAT(gnome.get<Mission>().suspended().at(0)->doing(), HasSubstr("acorn"));
    EXPECT_EQ(dynamic_cast<Sprite&>(*playground->submorphs()[2]).look().parts().size(), 5);

    playground->hero()->setPosition({-20, 0});
    EXPECT_TRUE(runUntil(*playground, [&] { return gnome.find<Quest>() == nullptr; }));
    EXPECT_EQ(playground->submorphs()[2]->submorphs().size(), 2);
}

// A hero who is steered 3 m to the right, and a crate that is dropped at (5, 5).
TEST(Version1, ItsRecordingStillReplays) {
    const TypeRegistry types = standardTypes();
    const Recording recording =
        Recording::load(ERRANT_SOURCE_DIR "/tests/persistence/version1/walk.recording", types);
    ASSERT_EQ(recording.lastTick(), 400);
    const auto playground = recording.stateAt(400);
    EXPECT_THAT(playground->hero()->place(), isNear({3, 0}));
    EXPECT_EQ(playground->submorphs().at(1)->position(), (Vec2{5, 5}));
}

}  // namespace
