#include "platform/desktop.hpp"
#include "support/content.hpp"

#include <csignal>

namespace {

TEST(TheTavernInAWindow, IsContinuedInMidConversationAndADeathErasesItsSave) {
    const OwnFolder data("XDG_DATA_HOME");
    const std::string mod = writeFolder(data / "mod", {{"bite.json", R"([
        {"Id": "Dog", "Components": [{"Dialogue": {"lines": {"start": {"says": "Grr.", "choices": {"text": "Pat", "do": {"Harm": 999}}}}}}]},
        {"Id": "Inn", "Patch": true, "Components": [{"PredefinedMap": {"groups": {"dog": {"place": {"entity": "Dog", "at": [0, 3.4]}}}}}]}])"}});
    const std::vector<std::string> command{example("tavern"), "--mute",     "--size=320x200",
                                           "--seed=1",        "--mods",     mod,
                                           "--dump",          data / "dump"};
    const std::string autosave = data / "The Tavern/saves/autosave.save";

    ASSERT_TRUE(eventually([&] {
        Process first(command);
        takeWindow("^The Tavern$");
        xdotool({"key", "--delay", "700", "Return", "e", "Shift_L", "Shift_L"});
        first.signal(SIGTERM);
        const bool isTalking =
            first.wait().status == 0 && contentsOf(data / "dump").contains("\"Conversation\"");
        if (!isTalking) std::filesystem::remove(autosave);
        return isTalking;
    }));
    ASSERT_TRUE(std::filesystem::exists(autosave));

    Process second(command);
    takeWindow("^The Tavern$");
    xdotool({"key", "Return"});
    EXPECT_TRUE(eventually([&] {
        xdotool({"key", "1"});
        return second.errSoFar().contains("You have died");
    }));
    second.signal(SIGTERM);
    EXPECT_EQ(second.wait().status, 0);
    EXPECT_FALSE(std::filesystem::exists(autosave));
}

}  // namespace
