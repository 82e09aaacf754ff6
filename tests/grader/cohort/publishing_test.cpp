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

TEST_F(Publishing, SoDoesAFindingThatOnlyTheyBringOut) {
    change_tests([](QuestionResult& question) {
        for (Finding& finding : question.findings) finding.hidden = true;
    });
    mark({{"ann/shapes.h", "10 forbidden"}});
    EXPECT_THAT(output("feedback/ann.html"), Not(HasSubstr("no-loops")));
    request.reveal_hidden = true;
    mark_again();
    EXPECT_THAT(output("feedback/ann.html"), HasSubstr("no-loops"));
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

TEST_F(Publishing, TheSummaryCountsEachTestOnceAndItsExampleOpensOnIt) {
    std::vector<Packed> files = {{"a/shapes.h", "10"}, {"b/shapes.h", "5"}, {"d.zip", ""}};
    for (int number = 10; number < 50; ++number) files.push_back({fmt::format("s{}/shapes.h", number), "1"});
    const ClassSummary summary = mark(files).summary;
    EXPECT_THAT(summary.tests.at(1), testing::FieldsAre("area", "Area.Secret", true, 41, 42, "b"));
    const std::string page = output("index.html");
    EXPECT_THAT(page,
                AllOf(HasSubstr("staff/s49.html#q-area"), HasSubstr("staff/b.html#t-area-Area.Secret")));
    EXPECT_THAT(output("staff/b.html"), HasSubstr("id=\"t-area-Area.Secret\""));
    EXPECT_THAT(page, testing::ContainsRegex("Area\\.Secret.*Area\\.Plain"));
}

TEST_F(Publishing, AQueuedFindingAndAWrongAnswerLinkToTheCode) {
    mark({{"ann/shapes.h", "10 odd"}, {"bo/shapes.h", "3"}});
    EXPECT_THAT(output("index.html"),
                HasSubstr(R"(<a href="staff/ann.html#a-shapes.h-1">shapes.h:1</a>: it is)"));
    EXPECT_THAT(output("staff/ann.html"), HasSubstr(R"(id="a-shapes.h-1")"));
    EXPECT_THAT(output("staff/bo.html"),
                AllOf(HasSubstr(R"(<a href="#a-shapes.h-1">)"), HasSubstr(R"(id="a-shapes.h-1")")));
}

TEST_F(Publishing, AfterADecisionThePageSaysWhatStands) {
    mark({{"ann/shapes.h", "10 odd"}, {"bo/shapes.h", "10 odd"}});
    EXPECT_THAT(output("feedback/ann.html"), HasSubstr("This is for a marker to judge"));
    adjust("ann,area,0,A loop\nbo,area,10,Fine\n");
    EXPECT_THAT(output("feedback/ann.html"),
                AllOf(Not(HasSubstr("for a marker to judge")), Not(HasSubstr(">passed<")),
                      HasSubstr("Changed by a marker from 10 to 0")));
    EXPECT_THAT(output("feedback/bo.html"),
                AllOf(Not(HasSubstr("Changed")), HasSubstr("Reviewed by a marker.</b> Fine")));
}

TEST_F(Publishing, ALatePartIsHeadedByWhatItCountsFor) {
    request.term = late_term();
    request.rosters = {file("roster.csv", "id,submitted\nann,2016-12-30 10:00\n")};
    mark({{"ann/shapes.h", "10"}});
    EXPECT_THAT(output("feedback/ann.html"),
                AllOf(HasSubstr(R"(<h2>0 <span class="soft">/ 10)"), HasSubstr("10 earned, less 10")));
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
