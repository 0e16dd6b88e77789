#include "support/busy_scene.hpp"
#include "support/common.hpp"
#include "support/process.hpp"

namespace {

class Nudge : public Command {
public:
    explicit Nudge(Handle<Sprite> sprite = {}) : sprite_(sprite) {}
    void applyTo(Playground& /*playground*/) override { sprite_->moveBy({1, 0}); }
    void describe(Fields& fields) override { fields("sprite", sprite_); }

private:
    Handle<Sprite> sprite_;
};

class Fidget : public Sprite {
    void step(Seconds /*dt*/) override { playground().post<Nudge>(*this); }
    [[nodiscard]] bool wantsGrab() const override { return true; }
};

// Its author forgot to describe how long it has fasted.
class Appetite : public Responsibility<Appetite> {
public:
    void step(Seconds /*dt*/) override { meals_ += ++fasted_ % 200 == 0 ? 1 : 0; }
    void describe(Fields& fields) override { fields("meals", meals_); }

private:
    int fasted_ = 0;
    int meals_ = 0;
};

class Recordings : public testing::Test {
protected:
    Recordings() {
        types.define<Nudge>("Nudge");
        types.define<Fidget>("Fidget");
        types.define<Appetite>("Appetite");
        buildBusyScene(playground);
    }
    [[nodiscard]] std::uint64_t replayedHash() const {
        const Recording recording = Recording::load(path, types);
        return stateHash(*recording.stateAt(recording.lastTick()), types);
    }

    Scratch scratch;
    std::string path = scratch / "run.recording";
    TypeRegistry types = standardTypes();
    World world;
    Playground& playground = world.add<Playground>(5U);
};

TEST_F(Recordings, HoldKeysDragsAndCommandsButNotThoseThatTheGamePostsItself) {
    const Sprite& fidget = playground.add<Fidget>();
    playground.hero()->setPosition({0, 5});
    playground.post<Nudge>(*playground.hero());
    Recorder recorder(playground, path, types);
    const SaveVerifier verifier(playground, types);
    world.hand().feed(
        {.kind = EventKind::pointerDown, .position = {640, 360}, .key = Key::mouseLeft});
    world.hand().feed(
        {.kind = EventKind::pointerUp, .position = {640, 560}, .key = Key::mouseLeft});
    world.hand().feed({.kind = EventKind::keyDown, .key = Key::up});
    runTicks(world, 37);
    world.resize({300, 300});
    tap(world, Key::up);
    runTicks(world, 50);
    EXPECT_TRUE(recorder.finish());
    EXPECT_THAT(fidget.place(), isNear({86, 5}));
    EXPECT_EQ(replayedHash(), stateHash(playground, types));
}

TEST_F(Recordings, SeekToAnyTickBackwardsOrForwards) {
    std::vector<std::pair<Tick, std::uint64_t>> marks;
    {
        const Recorder recorder(playground, path, types);
        for (const Tick tick : {0, 1, 77, 3599, 3600, 3601, 3700}) {
            playBusyScene(playground, tick - playground.now());
            marks.emplace(marks.begin(), tick, stateHash(playground, types));
        }
    }
    const Recording recording = Recording::load(path, types);
    for (const auto& [tick, hash] : marks)
        EXPECT_EQ(stateHash(*recording.stateAt(tick), types), hash) << tick;
    EXPECT_THAT(errorOf([&] { static_cast<void>(recording.stateAt(3701)); }),
                HasSubstr("has ticks 0 to 3700"));
}

TEST_F(Recordings, IgnoreThePlayerUntilTheyEnd) {
    {
        const Recorder recorder(playground, path, types);
        runTicks(playground, 10);
    }
    const Recording recording = Recording::load(path, types);
    const auto watched = recording.stateAt(0);
    const Playback playback(*watched, recording);
    for (int i = 0; i < 12; ++i) {
        watched->post<Nudge>(*watched->hero());
        watched->tick();
    }
    EXPECT_EQ(watched->hero()->place(), (Vec2{2, 0}));
}

TEST_F(Recordings, ThatDivergeNameTheFirstCheckThatDiffers) {
    Recorder recorder(playground, path, types);
    runTicks(playground, 130);
    playground.hero()->setName("changed behind the recorder's back");
    runTicks(playground, 200);
    recorder.finish();
    EXPECT_THAT(errorOf([&] { static_cast<void>(replayedHash()); }),
                HasSubstr("diverged at tick 180,"));
}

TEST_F(Recordings, AreGoodToTheLastSecondAfterACrashButNotAfterDamage) {
    const Recorder recorder(playground, path, types);
    playBusyScene(playground, 150);
    const std::string leftByACrash = contentsOf(path);
    EXPECT_EQ(Recording::unpack(leftByACrash, types).lastTick(), 120);
    EXPECT_EQ(Recording::unpack(leftByACrash + "\x28\xb5 half a frame", types).lastTick(), 120);
    for (std::size_t size = 1; size < leftByACrash.size(); ++size) {
        ASSERT_THAT(errorOf([&] { Recording::unpack(leftByACrash.substr(0, size), types); }),
                    HasSubstr("cut short"))
            << size;
    }
    std::string damaged = leftByACrash;
    damaged[damaged.size() - 20] ^= 4;
    EXPECT_THAT(errorOf([&] { Recording::unpack(damaged, types); }), HasSubstr("damaged"));
}

class GreedyAppetite : public Appetite {
    void describe(Fields& fields) override {
        Appetite::describe(fields);
        fields("greed", greed_);
    }
    int greed_ = 0;
};

TEST_F(Recordings, StillReplayOnceTheGameHasGainedAField) {
    playground.hero()->agency().install<Appetite>();
    Recorder recorder(playground, path, types);
    playBusyScene(playground, 130);
    recorder.finish();
    TypeRegistry later = standardTypes();
    later.define<GreedyAppetite>("Appetite");
    EXPECT_EQ(Recording::load(path, later).stateAt(130)->hero()->place(),
              playground.hero()->place());
}

TEST_F(Recordings, TheVerifierNamesTheMorphComponentAndFieldThatFirstDiffer) {
    const SaveVerifier verifier(playground, types);
    playBusyScene(playground, 300);
    playground.post<Nudge>(*playground.hero());
    playground.tick();

    Playground forgetful;
    addSprite(forgetful, {});
    addSprite(forgetful, {}, "Odo").agency().install<Appetite>();
    const SaveVerifier watching(forgetful, types);
    EXPECT_THAT(errorOf([&] { runTicks(forgetful, 300); }),
                testing::AllOf(HasSubstr("at tick 200"),
                               HasSubstr("in Sprite \"Odo\" (id 3), component Appetite, the field "
                                         "\"meals\" is 1, against 0")));
}

TEST_F(Recordings, AVerifierThatComparesSeldomFindsTheSameFaultLaterOrAtTheEnd) {
    const SaveVerifier verifier(playground, types, 70);
    playBusyScene(playground, 300);
    verifier.check();

    Playground forgetful;
    addSprite(forgetful, {}, "Odo").agency().install<Appetite>();
    const SaveVerifier watching(forgetful, types, 130);
    runTicks(forgetful, 210);
    EXPECT_THAT(errorOf([&] { watching.check(); }), HasSubstr("the field \"meals\""));
    EXPECT_THAT(errorOf([&] { runTicks(forgetful, 300); }), HasSubstr("at tick 260"));
}

}  // namespace
