#pragma once

#include "support/common.hpp"
#include "support/own_folder.hpp"
#include "support/process.hpp"

#include <thread>

/// Gives each test a folder for settings, so that one's F6 does not turn another down.
class SettingsApart : public testing::EmptyTestEventListener {
    void OnTestStart(const testing::TestInfo& /*test*/) override {
        folder_.emplace("XDG_CONFIG_HOME");
    }
    void OnTestEnd(const testing::TestInfo& /*test*/) override { folder_.reset(); }

    std::optional<OwnFolder> folder_;
};

inline const bool areSettingsApart = [] {
    testing::UnitTest::GetInstance()->listeners().Append(new SettingsApart);
    return true;
}();

/// Runs xdotool, and returns what it printed.
inline std::string xdotool(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "xdotool");
    const Finished finished = run(arguments);
    EXPECT_EQ(finished.status, 0) << arguments[1] << ": " << finished.err;
    return finished.out.substr(0, finished.out.find('\n'));
}

/// Waits for the window with this title, puts it in the corner, and gives it the keyboard.
inline std::string takeWindow(const std::string& title) {
    std::string id = xdotool({"search", "--sync", "--onlyvisible", "--name", title});
    xdotool({"windowmove", id, "0", "0", "windowfocus", "--sync", id});
    return id;
}

/// Tries until `done`, for up to a minute.
inline bool eventually(const std::function<bool()>& done) {
    for (int tries = 0; tries < 6000; ++tries) {
        if (done()) return true;
        std::this_thread::sleep_for(10ms);
    }
    return false;
}
