#include "support/process.hpp"

#include <gtest/gtest.h>

namespace {

TEST(Docs, LinkOnlyToFilesThatExist) {
    std::vector<std::filesystem::path> pages{ERRANT_SOURCE_DIR "/README.md"};
    for (const auto& entry : std::filesystem::directory_iterator(ERRANT_SOURCE_DIR "/docs")) {
        if (entry.path().extension() == ".md") pages.push_back(entry);
    }
    int links = 0;
    for (const std::filesystem::path& page : pages) {
        const std::string text = support::contentsOf(page);
        for (std::size_t at = text.find("]("); at != std::string::npos;
             at = text.find("](", at + 1)) {
            const std::string target = text.substr(at + 2, text.find_first_of(")#", at) - at - 2);
            if (target.contains(' ')) continue;  // a lambda
            ++links;
            EXPECT_TRUE(exists(page.parent_path() / target)) << page << " links to " << target;
        }
    }
    EXPECT_GT(links, 10);
}

}  // namespace
