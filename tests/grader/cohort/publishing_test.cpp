#include "cohort/small_class.h"

namespace grader {

using Publishing = SmallClass;

TEST_F(Publishing, HiddenTestsReachAStudentOnlyWhenRevealed) {
    mark({{"ann/shapes.h", "1"}, {"ann/Sums.h", "5"}});
    EXPECT_THAT(output("feedback/ann.html"), AllOf(Not(HasSubstr("SECRET")), Not(HasSubstr("Area.Secret")),
                                                   HasSubstr("a hidden test fails")));
    EXPECT_THAT(output("staff/ann.html"), AllOf(HasSubstr("f(SECRET)"), HasSubstr("<figcaption>the board")));
    request.reveal_hidden = true;
    request.part = "b";
    mark_again();
    EXPECT_THAT(output("feedback/ann.html"), Not(HasSubstr("SECRET")));
    request.part = "";
    EXPECT_EQ(mark_again().regraded, 0);
    EXPECT_THAT(output("feedback/ann.html"), HasSubstr("f(SECRET)"));
}

TEST_F(Publishing, UsersTextStaysText) {
    const std::string tag = "<img src=x>{{style}}";
    request.rosters = {file("roster.csv", "id,name\n../" + tag + "," + tag + "\n")};
    request.adjustments = {file("changes.csv", "id,question,marks,reason\n" + tag + ",sum,1," + tag + "\n")};
    mark(
        {{tag + "/" + tag + "/shapes.h", "odd " + tag + " /* " + tag + "\n*/ \"" + tag}, {tag + ".txt", ""}});
    int pages = 0;
    for (const fs::path& path : files_below(request.out)) {
        if (path.extension() != ".html") continue;
        ++pages;
        EXPECT_THAT(read_file(path), AllOf(Not(HasSubstr("<img")), HasSubstr("&lt;img src=x&gt;{{style}}")))
            << path;
    }
    EXPECT_EQ(pages, 5);
}

TEST_F(Publishing, TheSummaryCountsTestsAndMistakes) {
    const ClassSummary summary =
        mark({{"a/shapes.h", "10"}, {"b/shapes.h", "1"}, {"c/shapes.h", "2"}, {"d.zip", ""}}).summary;
    EXPECT_THAT(summary.tests.at(1), testing::FieldsAre("area", "all", "Area.Secret", true, 1, 3));
    EXPECT_THAT(summary.mistakes.at(1),
                testing::FieldsAre("area", "Missed “all” (wrong answer)", 2, ElementsAre("b", "c")));
}

TEST_F(Publishing, PassingEntriesAreRankedBySizeInEachLanguageAndTiesShareARank) {
    assignment.parts[0].questions[0].leaderboard = true;
    mark({{"a/shapes.h", "10   "},
          {"b/shapes.h", "10 "},
          {"c/shapes.h", "10 "},
          {"d/shapes.h", "0"},
          {"e/shapes.h", "10    $"}});
    EXPECT_THAT(
        output("leaderboard.csv"),
        testing::EndsWith(
            "language,rank,size,id,name\r\nC++,1,3,b,\r\nC++,1,3,c,\r\nC++,3,5,a,\r\nPerl,1,7,e,\r\n"));
    EXPECT_THAT(output("index.html"), HasSubstr("<h2>Leaderboard"));
}

}  // namespace grader
