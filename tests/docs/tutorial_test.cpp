// Follows docs/tutorial.md, with the program that its C++ blocks make.

#include "support/content.hpp"

namespace {

class TheTutorial : public testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(built_)) GTEST_SKIP() << "this build leaves out the docs";
        ASSERT_EQ(support::run({support::example("errant"), "new", folder_}).status, 0);
        // A game looks for its assets beside its program.
        std::filesystem::copy(built_, folder_ + "/barrow");
    }

    // Puts the next JSON block in the file that was last named before it. False after the last.
    bool takeStep() {
        constexpr std::string_view fence = "```json\n";
        constexpr std::string_view stock = R"("stock": {)";
        at_ = page_.find(fence, at_);
        if (at_ == std::string::npos) return false;
        const std::size_t name = page_.rfind("`assets/content/", at_) + 1;
        const std::string path = folder_ + "/" + page_.substr(name, page_.find('`', name) - name);
        at_ += fence.size();
        std::string json = page_.substr(at_, page_.find("```", at_) - at_);
        if (json.starts_with('"')) {
            const std::string line = std::exchange(json, support::contentsOf(path));
            json.insert(json.find(stock) + stock.size(), line);
        }
        errant::writeFile(path, json);
        return true;
    }

    support::Finished play(std::vector<std::string> options) {
        options.insert(options.begin(), {folder_ + "/barrow", "--headless", "--seed=1"});
        return support::run(std::move(options));
    }

    // The log of the finished game, in a map of the hero and one other placement. The hero has
    // these components too, and does not wait for the keys.
    std::string logOfMeeting(const nlohmann::json& components, const nlohmann::json& other) {
        while (takeStep()) {
        }
        nlohmann::json mod = R"([
            {"Id": "Hero", "Patch": true, "Remove": "Steered"},
            {"Id": "Meeting", "Components": [{"PredefinedMap": {"place": ["Hero"]}}]}])"_json;
        mod[0]["Components"] = components;
        mod[1]["Components"][0]["PredefinedMap"]["place"].push_back(other);
        return play({"--mods", support::writeFolder(scratch_ / "mod", {{"a.json", mod.dump()}}),
                     "--map=Meeting", "--ticks=3600"})
            .err;
    }

private:
    support::Scratch scratch_;
    std::string folder_ = scratch_ / "barrow";
    std::string built_ = ERRANT_BIN_DIR "/../tests/docs/errant_tutorial";
    std::string page_ = support::contentsOf(ERRANT_SOURCE_DIR "/docs/tutorial.md");
    std::size_t at_ = 0;
};

TEST_F(TheTutorial, PlaysAndSavesAfterEachStep) {
    int steps = 0;
    for (; takeStep(); ++steps) {
        EXPECT_EQ(play({"--check"}).status, 0) << steps;
        const support::Finished played = play({"--autoplay", "--ticks=120", "--verify-saves"});
        EXPECT_EQ(played.status, 0) << played.err;
    }
    EXPECT_EQ(steps, 8);
}

TEST_F(TheTutorial, IsWonByKillingTheKingAndTakingHisCrown) {
    const nlohmann::json champion = R"([
        {"HitPoints": 500},
        {"Quest": {"goals": [{"DefeatGoal": "King"}, {"FetchGoal": "Crown"}]}}])"_json;
    EXPECT_THAT(logOfMeeting(champion, R"({"entity": "King", "at": [3, 0]})"_json),
                testing::HasSubstr("the game is won: Crowned"));
}

TEST_F(TheTutorial, IsLostByStandingOnATrap) {
    EXPECT_THAT(logOfMeeting(nlohmann::json::array(), "Trap"),
                testing::HasSubstr("The spike trap was the end of you"));
}

}  // namespace
