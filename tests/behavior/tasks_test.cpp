#include "support/common.hpp"

namespace {

class Errand : public Mission {
public:
    explicit Errand(std::function<void(Errand&)> onNext) : onNext_(std::move(onNext)) {}
    [[nodiscard]] std::string doing() const override { return "running an errand"; }
    using Mission::start;

protected:
    void next() override { onNext_(*this); }

private:
    std::function<void(Errand&)> onNext_;
};

class Annals : public Responsibility<Annals> {
public:
    void attached() override { agency().listen<&Annals::onEnded>(*this); }

    std::vector<std::string> entries;

private:
    void onEnded(const TaskEnded& ended) {
        entries.push_back(ended.task.doing() + ": " + std::string(enumName(ended.task.status())));
    }
};

class Tasks : public testing::Test {
protected:
    ~Tasks() override { EXPECT_EQ(playground.faultCount(), 0); }

    Playground playground{1};
    Sprite& agent = addSprite(playground, {});
    Agency& agency = agent.agency();
    std::vector<std::string>& chronicle = agency.install<Annals>().entries;
};

TEST_F(Tasks, AMissionThatReplacesItselfFinishesSafelyAndItsSuccessorRunsNextTick) {
    Tick replacedAt = 0;
    Tick successorRanAt = 0;
    agency.install<Errand>([&, witness = std::string(100, 'x')](Errand& self) {
        agency.install<Errand>([&](Errand& successor) {
            successorRanAt = playground.now();
            successor.succeed();
        });
        self.start<Wait>(10s);  // Too late, and so ignored.
        EXPECT_EQ(witness, std::string(100, 'x'));
        EXPECT_EQ(self.status(), TaskStatus::discarded);
        replacedAt = playground.now();
    });
    runTicks(playground, 5);
    EXPECT_EQ(replacedAt, 1);
    EXPECT_EQ(successorRanAt, 2);
}

TEST_F(Tasks, AFinishedMissionLeavesAnIdleActivityThatCostsNothingUntilThereIsWork) {
    agency.install<Patrol>(std::vector<Vec2>{{1, 0}}, Patrol::Options{.laps = 1});
    runTicks(playground, 100);
    EXPECT_THAT(chronicle,
                ElementsAre("going to (1, 0): succeeded", "heading for (1, 0): succeeded"));
    EXPECT_EQ(agency.find<Mission>(), nullptr);
    EXPECT_NE(agency.find<Idle>(), nullptr);
    EXPECT_FALSE(agency.hasWork());

    agency.install<Quest>().addGoal<ReachGoal>(Vec2{3, 0});
    EXPECT_TRUE(runUntil(playground, [&] { return agency.find<Quest>() == nullptr; }));
    EXPECT_THAT(agent.place(), isNear({3, 0}, 0.1));
}

TEST_F(Tasks, AFailedActivityFailsItsMissionWithTheReason) {
    Sprite& mark = addSprite(playground, {50, 0}, "mark");
    const Task& errand = agency.install<Errand>([&](Errand& self) { self.start<GoTo>(mark); });
    runTicks(playground, 5);
    mark.remove();
    const Deferral keepToLookAt;
    playground.tick();
    EXPECT_EQ(errand.status(), TaskStatus::failed);
    EXPECT_EQ(errand.failure(), "the destination is gone");
}

TEST_F(Tasks, EachLevelCanBeInterruptedAndResumesWhereItWas) {
    const Quest& quest = agency.install<Quest>().addGoal<ReachGoal>(Vec2{30, 0});
    runTicks(playground, 10);
    const Task* mission = agency.find<Mission>();
    const Task* activity = agency.find<Activity>();
    const std::array<std::function<void()>, 3> interruptions{
        [&] { interrupt<Wait>(agent, 1s); },
        [&] { interrupt<Patrol>(agent, std::vector<Vec2>{{0, 2}}, Patrol::Options{.laps = 1}); },
        [&] { interrupt<Quest>(agent).addGoal<ReachGoal>(Vec2{0, -2}); },
    };
    for (std::size_t level = 0; level < 3; ++level) {
        interruptions.at(level)();
        EXPECT_EQ(activity->status(), TaskStatus::interrupted);
        EXPECT_EQ(mission->status() == TaskStatus::interrupted, level >= 1);
        EXPECT_EQ(quest.status() == TaskStatus::interrupted, level >= 2);
        ASSERT_TRUE(runUntil(playground, [&] { return agency.find<Activity>() == activity; }));
        EXPECT_EQ(agency.find<Mission>(), mission);
        EXPECT_EQ(agency.find<Quest>(), &quest);
    }
    EXPECT_TRUE(runUntil(playground, [&] { return agent.place().x > 29; }));
}

TEST_F(Tasks, WhatReplacesAnInterruptionStillResumesWhatWasInterrupted) {
    const Task& steered = agency.install<Steered>();
    interrupt<Wander>(agent);
    agency.install<Errand>([](Errand& self) { self.fail("no"); });
    runTicks(playground, 2);
    EXPECT_EQ(agency.find<Activity>(), &steered);
}

TEST_F(Tasks, DiscardingAQuestDiscardsItsMissionEvenOneThatIsSetAside) {
    agency.install<Quest>().addGoal<ReachGoal>(Vec2{30, 0});
    runTicks(playground, 10);
    interrupt<Wander>(agent, 1.0, 1);
    agency.get<Quest>().discard();
    EXPECT_NE(agency.find<Wander>(), nullptr) << "the interruption was not the quest's";
    runTicks(playground, 1200);
    EXPECT_THAT(chronicle, testing::IsSupersetOf({"making for (30, 0): discarded",
                                                  "heading for (30, 0): discarded",
                                                  "going to (30, 0): discarded"}));
    EXPECT_LT(agent.place().x, 2);
}

TEST_F(Tasks, AMissionCannotCutShortAnActivityThatInterruptedIt) {
    auto& errand = agency.install<Errand>([](Errand& self) { self.start<Wait>(100s); });
    runTicks(playground, 2);
    interrupt<Wait>(agent, 1s);
    errand.start<GoTo>(Vec2{1, 0});
    runTicks(playground, 59);
    EXPECT_EQ(agent.place(), Vec2{});
    runTicks(playground, 60);
    EXPECT_THAT(agent.place(), isNear({1, 0}, 0.06));
}

TEST_F(Tasks, AQuestTakesOverFromAnEndlessMissionAndFailsWhereThereIsNoWay) {
    addWall(playground, {9, 0}, {3, 3});
    agency.install<Wander>();
    agency.install<Quest>().addGoal<ReachGoal>(Vec2{9, 0});
    ASSERT_TRUE(runUntil(playground, [&] { return agency.find<Quest>() == nullptr; }));
    EXPECT_THAT(chronicle,
                testing::IsSupersetOf({"wandering: discarded", "making for (9, 0): failed"}));
}

TEST_F(Tasks, OneEndedBetweenTicksLastsUntilTheNextIsOver) {
    auto token = std::make_shared<int>();
    auto& errand = agency.install<Errand>([token](Errand& /*self*/) {});
    errand.fail("changed its mind");
    ASSERT_EQ(token.use_count(), 2);
    EXPECT_EQ(errand.failure(), "changed its mind");
    playground.tick();
    EXPECT_EQ(token.use_count(), 1);
}

TEST_F(Tasks, InterruptionsHaveALimit) {
    agency.install<Wander>();
    for (int i = 0; i < Task::maxInterruptions; ++i) interrupt<Wander>(agent);
    EXPECT_THAT(errorOf([&] { interrupt<Wander>(agent); }), HasSubstr("32 interruptions"));
}

TEST_F(Tasks, EachSaysWhatItIsDoingAndWhy) {
    addSprite(playground, {9, 0}, "acorn");
    agency.install<Quest>("winter is near")
        .addGoal<GatherGoal>("acorn", 2, addSprite(playground, {0, 3}, "larder"));
    runTicks(playground, 5);
    EXPECT_EQ(agency.get<Quest>().explain(),
              "It is stocking the larder (0 of 2), because winter is near.");
    EXPECT_EQ(agency.get<Mission>().explain(),
              "It is fetching the acorn, because it is stocking the larder (0 of 2).");
    EXPECT_EQ(agency.get<Activity>().explain(),
              "It is going to the acorn, because it is fetching the acorn.");
}

}  // namespace
