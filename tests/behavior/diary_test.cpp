#include "support/busy_scene.hpp"
#include "support/common.hpp"

#include <errant/playground/task_diary.hpp>

namespace {

std::vector<std::string> diaryLinesOf(const Sprite& sprite) {
    std::vector<std::string> lines;
    for (const TaskDiary::Entry& entry : TaskDiary::of(sprite))
        lines.push_back(std::to_string(entry.at) + " " + *entry.text);
    return lines;
}

class HoldTongue : public Mission {
public:
    [[nodiscard]] std::string doing() const override { throw Error("it will not say"); }
    void next() override { start<Wait>(1s); }
};

class TaskDiaries : public testing::Test {
protected:
    TaskDiaries() { playground.setKeepsDiaries(true); }
    ~TaskDiaries() override { EXPECT_EQ(playground.faultCount(), 0); }

    TypeRegistry types = standardTypes();
    Playground playground{1};
    Sprite& agent = addSprite(playground, {}, "gnome");
};

TEST_F(TaskDiaries, SayWhenAndWhyAJourneyGaveUpAtADoorThatClosed) {
    Cartographer::of(playground);
    addWall(playground, {11, 0}, {0.5, 6});
    for (const double side : {-1, 1}) {
        addWall(playground, {8, side * 3}, {6, 0.5});
        addWall(playground, {5, side * 2}, {0.5, 2});
    }
    runTicks(playground, 5);
    agent.agency().install<Journey>(Vec2{9, 0});
    runTicks(playground, 30);
    addWall(playground, {5, 0}, {0.5, 2}).setName("door");
    ASSERT_TRUE(runUntil(playground, [&] { return agent.agency().find<Journey>() == nullptr; }));
    const std::string reason = "journey gave up: it found no way to (9, 0)";
    EXPECT_THAT(diaryLinesOf(agent),
                ElementsAre("5 journey began", std::to_string(playground.now()) + " " + reason));
    EXPECT_THAT(stateAsJson(playground, types), HasSubstr(reason));
}

TEST_F(TaskDiaries, TellOfInterruptionsReasonsAndReplacements) {
    Sprite& wolf = addSprite(playground, {1, 0}, "wolf");
    agent.agency().install<Wander>(3.0);
    playground.tick();
    auto& flight = interrupt<Flee>(agent, wolf);
    flight.setReason("it is afraid");
    flight.succeed();
    agent.agency().install<Follow>(wolf);
    std::vector<std::string> lines = diaryLinesOf(agent);
    std::erase_if(lines, [](const std::string& line) {
        return line.ends_with("began") || line.contains("as part of");
    });
    using testing::StartsWith;
    EXPECT_THAT(lines,
                ElementsAre(StartsWith("0 wander began: "),
                            testing::AllOf(StartsWith("1 flee began: "), HasSubstr("wolf"),
                                           HasSubstr("which interrupts wander")),
                            "1 flee: because it is afraid", "1 flee succeeded",
                            StartsWith("1 wander resumed: "), "1 wander was replaced by follow",
                            StartsWith("1 follow began: ")));
}

TEST_F(TaskDiaries, NameTheClassOfATaskThatCannotSayWhatItDoes) {
    agent.agency().install<HoldTongue>();
    playground.tick();
    EXPECT_THAT(diaryLinesOf(agent), ElementsAre("0 hold tongue began: hold tongue",
                                                 HasSubstr("wait began, as part of hold tongue")));
}

TEST_F(TaskDiaries, KeepTheLatestEntriesAndLetNoRoutinePushOutTheRest) {
    agent.agency().install<Patrol>(std::vector<Vec2>{{0.5, 0}, {0, 0}});
    runTicks(playground, 600);
    EXPECT_EQ(TaskDiary::of(agent).size(), 1 + TaskDiary::mostRoutine);
    EXPECT_THAT(diaryLinesOf(agent).front(), HasSubstr("0 patrol began"));
    EXPECT_GT(Tick{TaskDiary::of(agent).back().at}, 500);

    for (int i = 1; i <= 25; ++i) TaskDiary::note(agent, "note " + std::to_string(i));
    const std::vector<std::string> lines = diaryLinesOf(agent);
    ASSERT_EQ(lines.size(), TaskDiary::mostEntries);
    EXPECT_EQ(lines.front(), "600 note 16");
    EXPECT_EQ(lines.back(), "600 note 25");
}

TEST_F(TaskDiaries, SurviveASaveAndGoOnAsIfThereHadBeenNone) {
    agent.agency().install<Patrol>(std::vector<Vec2>{{0.5, 0}, {0, 0}});
    runTicks(playground, 100);
    const auto loaded = unpackSave(packSave(playground, types), types);
    const auto& twin = dynamic_cast<Sprite&>(*loaded->morphWithId(agent.id()));
    const std::vector<std::string> saved = diaryLinesOf(agent);
    EXPECT_EQ(diaryLinesOf(twin), saved);
    runTicks(playground, 200);
    runTicks(*loaded, 200);
    EXPECT_NE(diaryLinesOf(twin), saved);
    EXPECT_EQ(diaryLinesOf(twin), diaryLinesOf(agent));
}

TEST_F(TaskDiaries, AreWrittenOnlyWhereTheyAreKeptAndChangeNoHash) {
    Playground without(1);
    addSprite(without, {}, "gnome");
    for (Playground* each : {&playground, &without}) {
        buildBusyScene(*each);
        playBusyScene(*each, 300);
    }
    EXPECT_EQ(stateHash(playground, types), stateHash(without, types));
    EXPECT_THAT(stateAsJson(playground, types), HasSubstr("flee began"));
    EXPECT_THAT(stateAsJson(without, types), testing::Not(HasSubstr("diary")));
}

}  // namespace
