#include "desk/same_code.h"

#include "desk/sitting.h"

namespace grader {
namespace {

constexpr const char* some_functions = R"(#include <vector>
#define LIMIT 8
int helper(int n) { return n + LIMIT; }
int other() { return 1; }
int answer(int n) {
    return helper(n);  // Why.
}
)";

bool is_same_after(const std::string& from, const std::string& to, bool with_layout = false) {
    const auto digest = [&](const std::string& text) {
        const auto line =
            1 + std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(text.find("int answer")),
                           '\n');
        return digest_of_code({{"a.h", text}}, {{"a.h", static_cast<int>(line)}}, with_layout);
    };
    return digest(some_functions) == digest(replaced(some_functions, from, to));
}

}  // namespace

TEST(SameCode, IsTheFunctionAndAllThatItCanReach) {
    EXPECT_TRUE(is_same_after("return 1;", "\n\nreturn 2;"));
    EXPECT_TRUE(is_same_after("int other()", "std::pair<int, int> more() { return {}; }\nint other()"));
    EXPECT_FALSE(is_same_after("helper(n)", "helper(-n)"));
    EXPECT_FALSE(is_same_after("n + LIMIT", "n - LIMIT"));
    EXPECT_FALSE(is_same_after("LIMIT 8", "LIMIT 9"));
    EXPECT_FALSE(is_same_after("int other()", "int operator+(Box)"));
    for (const char* unnamed :
         {"Box::Box() {}", "int Box::size() {}", "TEST(Box, Opens) {}", "#define MORE 1\n"})
        EXPECT_FALSE(is_same_after("int other()", std::string(unnamed) + " int other()")) << unnamed;
}

TEST(SameCode, HasTheSameLooksOnlyWhereThoseAreJudged) {
    EXPECT_TRUE(is_same_after("    return helper(n);  // Why.", "return helper( n );"));
    EXPECT_FALSE(is_same_after("// Why.", "", true));
    EXPECT_TRUE(is_same_after("return 1;", "return 2;  /* Else. */", true));
}

TEST_F(AtADesk, WorkWithTheSameCodeAndFindingsComesTogetherInOneShare) {
    mark({{"ann/shapes.h", "10 odd"},
          {"bo/shapes.h", "10 odd\n// Mine."},
          {"cy/shapes.h", "10 odd\nint more;"},
          {"di.zip", ""}});
    Sitting kim(request.out, "Kim");
    const Json before = kim.queued("ann", "area");
    EXPECT_EQ(before["alike"], kim.queued("bo", "area")["alike"]);
    EXPECT_EQ(before["lot"], kim.queued("bo", "area")["lot"]);
    EXPECT_NE(before["alike"], kim.queued("cy", "area")["alike"]);
    EXPECT_EQ(kim.queued("di", "part_a")["alike"], "");
    EXPECT_EQ(kim.decide({"ann", "bo"}, {{"subject", "area"}})["count"], 2);
    EXPECT_EQ(before["lot"], kim.queued("ann", "area")["lot"]);
    kim.undo();
    EXPECT_EQ(kim.queued("bo", "area")["waits"], true);
}

}  // namespace grader
