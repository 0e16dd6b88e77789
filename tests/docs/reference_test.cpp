#include "support/process.hpp"

#include <gmock/gmock.h>

namespace {

std::string printedReference(std::vector<std::string> options = {}) {
    options.insert(options.begin(), {support::example("errant"), "reference"});
    const support::Finished finished = support::run(std::move(options));
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished.out;
}

TEST(TheReference, IsCurrent) {
    EXPECT_TRUE(printedReference() == support::contentsOf(ERRANT_SOURCE_DIR "/docs/reference.md"))
        << "docs/reference.md is out of date. Run: ./run errant reference > docs/reference.md";
}

TEST(TheReference, GivesTypesRangesChoicesAndDefaults) {
    EXPECT_THAT(
        printedReference(),
        testing::AllOf(
            testing::HasSubstr("### Hearing\n\n- **`acuity`**: number from 0 to 4 = `1`\n"),
            testing::HasSubstr(
                "- **`gender`**: one of `neuter`, `male`, `female` = `\"neuter\"`\n"),
            testing::HasSubstr("### Slot\n\nIt repeats, once for each `name`.\n\n- **`name`**"),
            testing::HasSubstr("- `arc`: angle = `100`\n"),
            testing::HasSubstr(R"(list of text = `["hand","off hand",)")));
}

TEST(TheReference, CoversThePluginsThatAreNamed) {
    EXPECT_THAT(printedReference({"--plugin", support::example("explosive.so")}),
                testing::HasSubstr("\n### Explosive\n\n- **`"));
}

}  // namespace
