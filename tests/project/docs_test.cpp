#include "support/process.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>
#include <sstream>

namespace {

struct ManualPage {
    std::set<std::string> anchors;
    std::vector<std::string> links;
};

// As GitHub makes it, but for the number that a repeated heading gets.
std::string anchorOfHeading(std::string_view heading) {
    std::string anchor;
    for (const char letter : heading.substr(heading.find(' ') + 1)) {
        const auto byte = static_cast<unsigned char>(letter);
        if (letter == ' ') anchor += '-';
        if (std::isalnum(byte) != 0 || letter == '-' || letter == '_')
            anchor += static_cast<char>(std::tolower(byte));
    }
    return anchor;
}

ManualPage readManualPage(const std::filesystem::path& path) {
    ManualPage page;
    std::istringstream text(support::contentsOf(path));
    bool isInCode = false;
    for (std::string line; std::getline(text, line);) {
        if (line.starts_with("```")) isInCode = !isInCode;
        if (isInCode) continue;
        if (line.starts_with('#')) {
            EXPECT_TRUE(page.anchors.insert(anchorOfHeading(line)).second)
                << path << " has two headings like " << line;
        }
        for (std::size_t at = line.find("]("); at != std::string::npos;
             at = line.find("](", at + 1))
            page.links.push_back(line.substr(at + 2, line.find(')', at) - at - 2));
    }
    return page;
}

std::map<std::filesystem::path, ManualPage> readManual() {
    const std::filesystem::path root = ERRANT_SOURCE_DIR;
    std::map<std::filesystem::path, ManualPage> pages;
    pages[root / "README.md"] = readManualPage(root / "README.md");
    for (const auto& entry : std::filesystem::directory_iterator(root / "docs")) {
        if (entry.path().extension() == ".md") pages[entry] = readManualPage(entry);
    }
    return pages;
}

TEST(Docs, LinkOnlyToFilesAndHeadingsThatExist) {
    const auto pages = readManual();
    int anchors = 0;
    for (const auto& [path, page] : pages) {
        for (const std::string& link : page.links) {
            const std::size_t mark = link.find('#');
            const std::filesystem::path file =
                mark == 0 ? path : (path.parent_path() / link.substr(0, mark)).lexically_normal();
            EXPECT_TRUE(exists(file)) << path << " links to " << link;
            if (mark == std::string::npos) continue;
            ++anchors;
            EXPECT_TRUE(pages.contains(file) &&
                        pages.at(file).anchors.contains(link.substr(mark + 1)))
                << path << " links to " << link << ", and there is no such heading";
        }
    }
    EXPECT_GT(anchors, 100);
}

TEST(Docs, AreAllInTheTableOfTheReadme) {
    const std::string readme = support::contentsOf(ERRANT_SOURCE_DIR "/README.md");
    const std::string table = readme.substr(readme.find("## The manual"));
    for (const auto& [path, page] : readManual()) {
        const std::string name = path.filename();
        EXPECT_TRUE(name == "README.md" || table.contains("(docs/" + name + ")")) << name;
    }
}

}  // namespace
