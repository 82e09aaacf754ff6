#include <gmock/gmock.h>

#include "kinds/program/comparison.h"
#include "sandbox/process.h"
#include "support/files.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

Tolerance like_diff_with(const Words& options) {
    DiffOptions read;
    for (const std::string& option : options) EXPECT_TRUE(read.take(option));
    return {.like_diff = read};
}

TEST(LikeDiff, AgreesWithDiffItself) {
    const Words texts = {"",        "\n",         "a b\nc\n",  "a b\nc",    "a b \nc\n",  "a b\nc\n\n",
                         "ab\nc\n", "a\t b\nc\n", " a b\nc\n", "A b\nc\n",  "a b\n\nc\n", "a b\n \nc\n",
                         "a b c\n", "a b\nc ",    "a b\nd\n",  "a b\nc\n ", "\na b\nc\n"};
    const ScratchFolder folder;
    for (const Words& options : std::vector<Words>{{}, {"-Z"}, {"-b"}, {"-w"}, {"-i"}, {"-B"}, {"-wB"}}) {
        for (const std::string expected : {"a b\nc\n", ""}) {
            write_file(folder.path() / "expected", expected);
            for (const std::string& got : texts) {
                const Words command = Words{"/usr/bin/diff"} + options + Words{"expected", "-"};
                EXPECT_EQ(!first_difference(expected, got, like_diff_with(options)),
                          run({.command = command, .folder = folder.path()}, ample_budget, got).succeeded())
                    << testing::PrintToString(command + Words{expected, got});
            }
        }
    }
}

TEST(LikeDiff, OverlooksHowAFileWasSaved) {
    EXPECT_FALSE(first_difference("\xEF\xBB\xBFone\r\ntwo\r\n", "one\ntwo\n", like_diff_with({})));
}

TEST(LikeDiff, ShowsWhatCannotBeSeen) {
    const auto shown = [](std::string_view got) {
        const Difference difference = first_difference("a\nb\n", got, like_diff_with({})).value();
        return std::to_string(difference.line) + "\n" + difference.shown;
    };
    EXPECT_EQ(shown("a\nb \n"), "2\n   after: a\nexpected: b\n     got: b·");
    EXPECT_EQ(shown("a\nb"), "2\nexpected: 1 line break at the end\n     got: 0 line breaks at the end");
    EXPECT_EQ(shown("a\nb\n\n"), "3\nexpected: 1 line break at the end\n     got: 2 line breaks at the end");
    EXPECT_EQ(shown("a\n"), "2\n   after: a\nexpected: b\n     got: (nothing more)");
}

TEST(LikeDiff, KnowsOnlyTheOptionsAboutSpacesAndCase) {
    EXPECT_EQ(like_diff_with({"--ignore-all-space", "-ZB"}).like_diff.value().command(), "diff -w -B");
    for (const char* option : {"-u", "-wq", "--brief", "w", "-"}) EXPECT_FALSE(DiffOptions().take(option));
}

}  // namespace
}  // namespace grader
