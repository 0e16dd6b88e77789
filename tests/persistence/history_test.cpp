#include "support/busy_scene.hpp"
#include "support/content.hpp"

#include <errant/persistence/history.hpp>

namespace {

class ShoveHero : public Command {
public:
    enum class Then : std::uint8_t { nothing, throws, postsAnother };

    explicit ShoveHero(Then then = Then::nothing) : then_(then) {}
    void applyTo(Playground& playground) override {
        playground.hero()->moveBy({0, playground.random().between(0.01, 0.02)});
        if (then_ == Then::throws) throw Error("it went only half way");
        if (then_ == Then::postsAnother) playground.post<ShoveHero>();
    }
    void describe(Fields& fields) override { fields("then", then_); }

private:
    Then then_;
};

class NeverDefinedShove : public ShoveHero {};
class NeverDefinedSprite : public Sprite {};

// Its author forgot to describe its count.
class ForgetfulGambler : public Sprite {
    void step(Seconds /*dt*/) override {
        if (++steps_ == 30) playground().random().bits();
    }
    int steps_ = 0;
};

class PlayedGame : public testing::Test {
protected:
    PlayedGame() {
        types.define<ShoveHero>("ShoveHero");
        types.define<ForgetfulGambler>("ForgetfulGambler");
        game->setTypes(types);
        buildBusyScene(*game);
        hashes[0] = hash();
    }

    std::uint64_t hash() { return stateHash(*game, types); }
    void shove(ShoveHero::Then then = ShoveHero::Then::nothing) {
        ShoveHero command(then);
        game->perform(command);
    }
    /// With keys, posted commands and performed ones, some of them on the second.
    void playTo(Tick last) {
        while (game->now() < last) {
            if (game->now() % 17 == 0) game->post<ShoveHero>();
            playBusyScene(*game, 1);
            if (game->now() % 30 == 0) shove();
            hashes[game->now()] = hash();
        }
    }
    void floodWithCommands(Tick ticks) {
        for (; ticks > 0; --ticks) {
            for (int i = 0; i < 10; ++i) game->post<ShoveHero>();
            game->tick();
        }
    }
    void reload(const std::string& id) {
        game->setContent(Content::fromText(R"([{"Id": ")" + id + R"("}])", types));
    }
    std::uint64_t hashAtTheEndOfTheRecording() {
        const Recording recording = Recording::load(path, types);
        return stateHash(*recording.stateAt(recording.lastTick()), types);
    }

    Scratch scratch;
    std::string path = scratch / "run.recording";
    TypeRegistry types = standardTypes();
    std::unique_ptr<Playground> game = std::make_unique<Playground>(5U);
    std::map<Tick, std::uint64_t> hashes;
};

// How often snapshots are taken depends on the clock, unless it is never or at every chance.
constexpr History::Options fewSnapshots{.share = 0};
constexpr History::Options manySnapshots{.share = 1e9};

using Histories = PlayedGame;

TEST_F(Histories, BringBackAnyTickAsItWas) {
    History history(*game, fewSnapshots);
    playTo(70);
    history.options() = manySnapshots;
    playTo(150);
    for (const Tick tick : {149, 0, 1, 60, 30, 41, 78, 150, 120, 18}) {
        game = history.rewindTo(tick);
        EXPECT_EQ(hash(), hashes[tick]) << tick;
        EXPECT_EQ(history.isReplaying(), tick < 150) << tick;
    }
    EXPECT_EQ(history.trouble(), "");
    EXPECT_EQ(errorOf([&] { history.seek(151); }), "ticks 0 to 150 are kept, and not 151");
}

TEST_F(Histories, SeekALittleAtATimeAndGoForwardsInTheSamePlayground) {
    History history(*game, fewSnapshots);
    playTo(100);
    history.seek(90);
    EXPECT_FALSE(history.pursue(0s));
    history.seek(35);
    std::unique_ptr<Playground> found;
    while (history.sought()) found = history.pursue(0s);
    ASSERT_TRUE(found);
    game = std::move(found);
    EXPECT_EQ(hash(), hashes[35]);

    history.seek(38);
    while (history.sought()) EXPECT_FALSE(history.pursue(0s));
    EXPECT_EQ(hash(), hashes[38]);
}

TEST_F(Histories, ReplayToThePresentWithoutThePlayerAndThenPause) {
    History history(*game);
    playTo(120);
    game = history.rewindTo(20);
    while (history.isReplaying()) {
        EXPECT_FALSE(game->isPaused());
        game->post<ShoveHero>();
        game->tick();
        ASSERT_EQ(hash(), hashes[game->now()]) << game->now();
    }
    EXPECT_EQ(game->now(), 120);
    EXPECT_TRUE(game->isPaused());
    game->tick();
    EXPECT_EQ(history.lastTick(), 121);
}

TEST_F(Histories, BranchWhenTheGamePlaysOnWithNoKeyStillHeld) {
    History history(*game, manySnapshots);
    playTo(150);
    const std::uint64_t former = hashes[95];
    game = history.rewindTo(50);
    ASSERT_TRUE(game->controls().isHeld("right"));
    history.playOn();
    EXPECT_EQ(history.lastTick(), 50);
    playTo(99);
    EXPECT_FALSE(game->controls().isHeld("right"));
    EXPECT_NE(hashes[95], former);
    for (const Tick tick : {95, 45, 51}) {
        game = history.rewindTo(tick);
        EXPECT_EQ(hash(), hashes[tick]) << tick;
    }
}

TEST_F(Histories, BranchAndStopSeekingWhenACommandIsPerformed) {
    History history(*game, fewSnapshots);
    playTo(100);
    game = history.rewindTo(35);
    history.seek(20);
    EXPECT_FALSE(history.pursue(0s));
    shove();
    const std::uint64_t shoved = hash();
    EXPECT_FALSE(history.sought());
    EXPECT_FALSE(history.pursue(1000s));
    EXPECT_FALSE(history.isReplaying());
    EXPECT_EQ(history.lastTick(), 35);
    runTicks(*game, 10);
    game = history.rewindTo(35);
    EXPECT_EQ(hash(), shoved);
}

TEST_F(Histories, GiveEachTickItsContentAndABranchTheLatest) {
    reload("Old");
    History history(*game);
    playTo(20);
    reload("New");
    playTo(40);
    game = history.rewindTo(19);
    EXPECT_TRUE(game->content()->has("Old"));
    game->tick();
    EXPECT_TRUE(game->content()->has("New"));
    game = history.rewindTo(10);
    history.playOn();
    EXPECT_TRUE(game->content()->has("New"));
    game = history.rewindTo(5);
    reload("Newest");
    EXPECT_EQ(history.lastTick(), 5);
    EXPECT_TRUE(history.rewindTo(5)->content()->has("Newest"));
}

TEST_F(Histories, KeepTheirSpanAndLittleMore) {
    History history(*game, {.span = 1s, .share = 1e9});
    playTo(200);
    EXPECT_THAT(history.firstTick(), testing::AllOf(testing::Le(140), testing::Gt(100)));
    game = history.rewindTo(history.firstTick());
    EXPECT_EQ(hash(), hashes[history.firstTick()]);
    EXPECT_THAT(errorOf([&] { history.seek(100); }), HasSubstr("and not 100"));
}

TEST_F(Histories, KeepWithinTheirMemory) {
    constexpr std::size_t most = 40'000;
    for (const double share : {0.0, 1e9}) {
        History history(*game, {.mostBytes = most, .share = share});
        const Tick began = game->now();
        for (int i = 0; i < 25; ++i) {
            floodWithCommands(13);
            ASSERT_LE(history.bytes(), most) << share;
        }
        EXPECT_GT(history.firstTick(), began);
        EXPECT_EQ(stateHash(*history.rewindTo(game->now()), types), hash());
    }
}

TEST_F(Histories, OfAGameThatCannotBeSavedSayWhyUntilItCan) {
    Sprite& stranger = game->add<NeverDefinedSprite>();
    History history(*game, manySnapshots);
    runTicks(*game, 30);
    EXPECT_THAT(history.trouble(), HasSubstr("NeverDefinedSprite"));
    EXPECT_THAT(errorOf([&] { history.seek(30); }), HasSubstr("no past is kept"));
    stranger.remove();
    playTo(200);
    EXPECT_EQ(history.trouble(), "");
    EXPECT_EQ(stateHash(*history.rewindTo(195), types), hashes[195]);
}

TEST_F(Histories, OfAGameThatCanNoLongerBeSavedStillKeepWithinTheirMemory) {
    const History history(*game, {.mostBytes = 40'000});
    game->add<NeverDefinedSprite>();
    floodWithCommands(400);
    EXPECT_LE(history.bytes(), 40'000U);
    EXPECT_THAT(history.trouble(), HasSubstr("NeverDefinedSprite"));
}

TEST_F(Histories, AreLostToACommandThatCannotBeSavedOrASnapshotThatIsTooLarge) {
    const History history(*game);
    game->post<NeverDefinedShove>();
    game->tick();
    EXPECT_THAT(history.trouble(), HasSubstr("NeverDefinedShove"));
    EXPECT_EQ(history.bytes(), 0U);
    EXPECT_THAT(History(*game, {.mostBytes = 100}).trouble(), HasSubstr("over half of the 100"));
}

TEST_F(Histories, SayWhenThePastComesOutDifferently) {
    game->add<ForgetfulGambler>();
    runTicks(*game, 40);
    History history(*game, fewSnapshots);
    runTicks(*game, 90);
    game = history.rewindTo(125);
    EXPECT_THAT(history.trouble(), HasSubstr("came out differently"));
}

TEST_F(Histories, ExportAStretchAsARecordingWhileTheGameGoesOn) {
    History history(*game, fewSnapshots);
    playTo(130);
    for (const auto& [from, to] : {std::pair<Tick, Tick>{30, 120}, {0, 61}, {77, 77}}) {
        History::Export job = history.startExport(path, from, to);
        for (double before = 0; !job.advance(0s); game->tick())
            EXPECT_GE(job.progress(), std::exchange(before, job.progress()));
        EXPECT_EQ(job.progress(), 1);
        EXPECT_EQ(Recording::load(path, types).firstTick(), from);
        EXPECT_EQ(hashAtTheEndOfTheRecording(), hashes[to]) << to;
    }
    EXPECT_THAT(errorOf([&] { static_cast<void>(history.startExport(path, 9, 8)); }),
                HasSubstr("cannot end before"));
    EXPECT_THAT(errorOf([&] { history.startExport(path + "/below", 0, 0).advance(1s); }),
                HasSubstr("cannot record to"));
}

using PerformedCommands = PlayedGame;

TEST_F(PerformedCommands, AreInARecordingEvenIfTheyThrow) {
    Recorder recorder(*game, path, types);
    shove();
    hashes[0] = hash();
    playTo(65);
    EXPECT_EQ(errorOf([&] { shove(ShoveHero::Then::throws); }), "it went only half way");
    reload("New");
    shove(ShoveHero::Then::postsAnother);
    hashes[65] = hash();
    playTo(90);
    ASSERT_TRUE(recorder.finish());
    const Recording recording = Recording::load(path, types);
    for (const Tick tick : {0, 30, 60, 65, 66, 90})
        EXPECT_EQ(stateHash(*recording.stateAt(tick), types), hashes[tick]) << tick;
}

TEST_F(PerformedCommands, AreFollowedByTheSaveVerifier) {
    const SaveVerifier verifier(*game, types);
    for (const auto then :
         {ShoveHero::Then::nothing, ShoveHero::Then::throws, ShoveHero::Then::postsAnother}) {
        errorOf([&] { shove(then); });
        EXPECT_NO_THROW(runTicks(*game, 3));
    }
    game->hero()->moveBy({1, 0});
    EXPECT_THAT(errorOf([&] { game->tick(); }), HasSubstr("differs from a twin"));
}

TEST_F(PerformedCommands, AreRefusedWithinATick) {
    std::string refusal;
    game->add<Stepper>().onStep = [&] {
        refusal = errorOf([&] { shove(); });
    };
    game->tick();
    EXPECT_THAT(refusal, HasSubstr("only between ticks"));
}

class RewoundRecordings : public PlayedGame {
protected:
    void rewindTo(Tick tick) {
        recorder->catchUp();
        game = history.rewindTo(tick);
        recorder = std::make_unique<Recorder>(*game, std::move(*recorder));
    }

    History history{*game};
    std::unique_ptr<Recorder> recorder = std::make_unique<Recorder>(*game, path, types);
};

TEST_F(RewoundRecordings, HoldTheBranchThatWasPlayedLast) {
    playTo(200);
    for (const Tick tick : {130, 120, 90, 0}) {
        rewindTo(tick);
        shove();
        playTo(tick + 70);
        recorder->catchUp();
        EXPECT_EQ(hashAtTheEndOfTheRecording(), hash()) << tick;
    }
    EXPECT_TRUE(recorder->finish());
}

TEST_F(RewoundRecordings, HoldWhatIsReplayedAfterTheRewind) {
    playTo(130);
    rewindTo(25);
    while (history.isReplaying()) game->tick();
    playTo(140);
    EXPECT_TRUE(recorder->finish());
    EXPECT_EQ(hashAtTheEndOfTheRecording(), hash());
}

TEST_F(RewoundRecordings, EndEarlyAndStayGoodIfTheGameSkipsAheadOfThem) {
    playTo(200);
    rewindTo(25);
    rewindTo(190);
    runTicks(*game, 5);
    EXPECT_FALSE(recorder->finish());
    EXPECT_EQ(hashAtTheEndOfTheRecording(), hashes[25]);
}

TEST_F(RewoundRecordings, EndEarlyIfTheGameGoesBackToBeforeThem) {
    playTo(20);
    recorder.reset();
    recorder = std::make_unique<Recorder>(*game, path, types);
    playTo(40);
    rewindTo(10);
    EXPECT_FALSE(recorder->finish());
    EXPECT_EQ(hashAtTheEndOfTheRecording(), hashes[40]);
}

}  // namespace
