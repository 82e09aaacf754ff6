#include "cohort/small_class.h"

namespace grader {
namespace {

class Brightspace : public SmallClass {
protected:
    Brightspace() { request.part = order.part = "a"; }

    static std::string grades(const std::string& more_rows = "") {
        return "OrgDefinedId,Username,Last Name,First Name,Quiz Points Grade <Numeric MaxPoints:3>,"
               "CW Points Grade <Numeric MaxPoints:10 Weight:5>,End-of-Line Indicator\n"
               "#1002,#aash,Ash,Ann,2,,#\n#0077,#bbirch,Bjørk-Birch,Bob,1,,#\n#0078,#ccedar,Cedar,Cy,1,9,#"
               "\n" +
               more_rows;
    }

    const std::vector<Packed> work = {{"1001-555 - Ann Ash - Dec 7, 2016 926 PM/shapes.h", "6"},
                                      {"1001-555 - Ann Ash - Dec 7, 2016 1005 AM/shapes.h", "3"},
                                      {"1002-555 - Bob Bjørk-Birch - 8 December 2016 09_30 - shapes.h", "10"},
                                      {"index.html", "<html></html>"}};
    const std::string filled =
        "OrgDefinedId,Username,CW Points Grade <Numeric MaxPoints:10 Weight:5>,End-of-Line Indicator\n"
        "#1002,#aash,6,#\n#0077,#bbirch,10,#\n";
};

TEST_F(Brightspace, EachStudentHasOneRowFromTheirLastAttempt) {
    EXPECT_THAT(mark(work).summary.strays, IsEmpty());
    EXPECT_THAT(rows(), ElementsAre("1001,Ann Ash,marked,6,,6,,6,0,6",
                                    "1002,Bob Bjørk-Birch,marked,10,,10,,10,0,10"));
    order.column = "CW";
    EXPECT_EQ(exported("brightspace", grades()), filled);
}

TEST_F(Brightspace, ItsSheetIsTheRosterAndItsTimesDecidePenalties) {
    request.rosters = {file("grades.csv", grades())};
    mark(work);
    EXPECT_THAT([&] { exported("brightspace", grades()); }, is_refused_with("give --column"));
    order.column = "CW";
    EXPECT_EQ(exported("brightspace", grades()), filled);
    EXPECT_THAT(exported_feedback(),
                Contains(testing::Pair("1001-555 - Ann Ash - Dec 7, 2016 926 PM/feedback.html",
                                       HasSubstr("Ann Ash"))));
    request.term = late_term();
    mark_again();
    EXPECT_THAT(rows(),
                ElementsAre("aash,Ann Ash,marked,6,,6,,6,0,6", "bbirch,Bob Bjørk-Birch,marked,10,,10,,10,1,9",
                            HasSubstr("not_submitted")));
}

TEST_F(Brightspace, NamesakesGetNobodysMarksUntilAPersonSaysWhoIsWho) {
    const std::string sheet = grades("#0079,#aash2,Ash,Ann,,,#\n");
    request.rosters = {file("grades.csv", sheet)};
    mark(work);
    EXPECT_THAT(rows(), Contains(HasSubstr("1001,Ann Ash,needs_review")));
    order.column = "CW";
    order.allow_open_reviews = true;
    EXPECT_THAT(exported("brightspace", sheet), Not(HasSubstr("aash")));

    mark({{"1001-555 - aash2 - Dec 7, 2016 926 PM/shapes.h", "6"}, work[2]});
    EXPECT_THAT(rows(), Contains("aash2,Ann Ash,marked,6,,6,,6,0,6"));
    EXPECT_THAT(rows(), Not(Contains(HasSubstr("1001"))));
}

TEST_F(Brightspace, ANameInAnotherOrderAsksForReviewUnlessMostAre) {
    request.rosters = {file("grades.csv", grades())};
    const Packed reversed{"1001-555 - Ash Ann - Dec 7, 2016 926 PM/shapes.h", "6"};
    mark({reversed, work[2]});
    EXPECT_THAT(rows().at(0), HasSubstr("aash,Ann Ash,needs_review"));
    mark({reversed, {"1002-555 - Bjørk-Birch, Bob - Dec 7, 2016 926 PM/shapes.h", "6"}});
    EXPECT_THAT(rows().at(0), HasSubstr("aash,Ann Ash,marked"));
}

TEST_F(Brightspace, AGroupsAttemptsGoToItsMembers) {
    request.rosters = {file("groups.csv", "id,name,group\nann,Ann Ash,Team 1\nbob,Bob Birch,Team 1\n")};
    request.groups = true;
    mark({{"90-555 - Team 1 - Ann Ash - Dec 6, 2016 1200 PM/shapes.h", "3"},
          {"90-555 - Team 1 - Bob Birch - Dec 6, 2016 100 PM/shapes.h", "4"}});
    EXPECT_THAT(rows(), ElementsAre("ann,Ann Ash,marked,4,,4,,4,0,4", "bob,Bob Birch,marked,4,,4,,4,0,4"));
}

TEST_F(Brightspace, OfTwoAttemptsInOneMinuteTheNumberedOneIsTheLater) {
    mark({{"1001-555 - Ann Ash - Dec 7, 2016 926 PM/shapes.h", "6"},
          {"1001-555 - Ann Ash - Dec 7, 2016 926 PM (1)/shapes.h", "8"}});
    EXPECT_THAT(rows(), ElementsAre("1001,Ann Ash,marked,8,,8,,8,0,8"));
}

TEST_F(Brightspace, ALaterAttemptWithOnlyAReportOrACommentDoesNotReplaceTheWork) {
    mark({{"1001-555 - Ann Ash - Dec 6, 2016 926 PM/shapes.h", "6"},
          {"1001-555 - Ann Ash - Dec 7, 2016 926 PM/report.txt", "How it went"},
          {"1002-555 - Bob Birch - Dec 6, 2016 926 PM/shapes.h", "8"},
          {"1002-555 - Bob Birch - Dec 7, 2016 926 PM/shapes.h", "// Bob"}});
    EXPECT_THAT(rows(), ElementsAre("1001,Ann Ash,marked,6,,6,,6,0,6", "1002,Bob Birch,marked,8,,8,,8,0,8"));
}

TEST_F(Brightspace, NothingEarnedInTimeAsksAboutALateAttempt) {
    request.term = late_term();
    mark({{"1001-555 - Ann Ash - Dec 6, 2016 926 PM/shapes.h", "0"},
          {"1001-555 - Ann Ash - Dec 8, 2016 926 PM/shapes.h", "10"}});
    EXPECT_THAT(output("results/1001.json"), HasSubstr("attempt 2 has another shapes.h"));
}

TEST_F(Brightspace, ATimeThatCouldBeReadInTwoWaysIsRefused) {
    EXPECT_THAT([&] { mark({{"1001-555 - Ann Ash - 05-12-2016 926 PM/shapes.h", "6"}}); },
                is_refused_with("the month in words"));
}

}  // namespace
}  // namespace grader
