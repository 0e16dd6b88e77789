#include "support/process.hpp"

#include <gtest/gtest.h>

#include <map>
#include <sstream>

namespace {

namespace fs = std::filesystem;

struct Inclusion {
    fs::path file;
    std::string module;
    std::string included;
};

std::vector<Inclusion> inclusionsUnder(const fs::path& root) {
    std::vector<Inclusion> all;
    for (const auto& entry : fs::recursive_directory_iterator(root)) {
        const fs::path relative = entry.path().lexically_relative(root);
        if (!relative.has_parent_path() || !relative.extension().string().ends_with("pp")) continue;
        std::istringstream text(support::contentsOf(entry));
        for (std::string line; std::getline(text, line);) {
            if (line.starts_with("#include "))
                all.push_back({entry, *relative.begin(), line.substr(9)});
        }
    }
    return all;
}

std::vector<Inclusion> allInclusions() {
    std::vector<Inclusion> all = inclusionsUnder(ERRANT_SOURCE_DIR "/src");
    for (Inclusion& each : inclusionsUnder(ERRANT_SOURCE_DIR "/include/errant"))
        all.push_back(std::move(each));
    return all;
}

TEST(Modules, IncludeOnlyThoseOnEarlierRows) {
    const std::map<std::string, int> rows{
        {"core", 1},       {"geometry", 2},   {"agency", 2},   {"graphics", 3}, {"morphic", 4},
        {"playground", 5}, {"widgets", 5},    {"platform", 5}, {"behavior", 6}, {"persistence", 6},
        {"content", 6},    {"navigation", 3}, {"motion", 7},   {"senses", 6},   {"turns", 8},
        {"regions", 8},    {"combat", 8},     {"magic", 9},    {"hud", 10},     {"sound", 2},
        {"ambience", 9},   {"tools", 9},      {"story", 9},    {"app", 11}};
    int crossings = 0;
    for (const auto& [file, module, included] : allInclusions()) {
        ASSERT_TRUE(rows.contains(module)) << module << " has no row";
        if (!included.starts_with("<errant/") && !included.starts_with('"')) continue;
        const std::string path = included.substr(included.starts_with('"') ? 1 : 8);
        const std::string other = path.substr(0, path.find('/'));
        // The headers that belong to no module, such as errant.hpp, are above them all.
        if (other == module || (other == path && module == "app")) continue;
        ++crossings;
        EXPECT_TRUE(rows.contains(other) && rows.at(other) < rows.at(module))
            << file << " includes " << included;
    }
    EXPECT_GT(crossings, 50);
}

TEST(Modules, OnlyThePlatformTouchesTheDisplayAndTheAudioDevice) {
    int found = 0;
    for (const auto& [file, module, included] : allInclusions()) {
        if (!included.starts_with("<SFML") && !included.starts_with("<X11") &&
            !included.starts_with("<RtAudio"))
            continue;
        ++found;
        EXPECT_EQ(module, "platform") << file;
    }
    EXPECT_GT(found, 0);
}

TEST(Modules, PublicHeadersNeedOnlyTheStandardLibrary) {
    for (const auto& [file, module, included] :
         inclusionsUnder(ERRANT_SOURCE_DIR "/include/errant")) {
        EXPECT_TRUE(included.starts_with("<errant/") || included == "<bits/chrono.h>" ||
                    included.find_first_of("./") == std::string::npos)
            << file << " includes " << included;
    }
}

}  // namespace
