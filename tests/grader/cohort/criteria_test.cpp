#include "cohort/small_class.h"

namespace grader {

class MarkersCriteria : public SmallClass {
protected:
    MarkersCriteria() { add_markers_criterion(); }
};

TEST_F(MarkersCriteria, WaitUntilTheyAreGivenMarks) {
    const ClassSummary summary = mark({{"ann/shapes.h", "7"}, {"bo/shapes.h", "9"}}).summary;
    EXPECT_THAT(closing_text(summary, "my marks"),
                AllOf(HasSubstr("area.clarity is for a marker to judge, for 2 students"),
                      HasSubstr("grader review 'my marks'")));
    EXPECT_THAT(output("reviews.csv"), HasSubstr("ann,area.clarity,,TODO"));
    adjust("ann,Area.Clarity,1.5,Mostly clear\nbo,,,Looked at it all\nbo,part_a,,\n");
    EXPECT_THAT(rows(), ElementsAre("ann,,marked,8.5,0,8.5,0,8.5,0,8.5", "bo,,needs_review,9,0,9,0,9,0,9"));
    EXPECT_THAT(output("feedback/ann.html"),
                AllOf(HasSubstr("1.5 / 2"), HasSubstr("Mostly clear"), HasSubstr("/ 17")));
}

TEST_F(MarkersCriteria, AreNotAskedWhereTheyCouldAddNothing) {
    mark({{"ann/shapes.h", "10 forbidden"}, {"bo/Sums.h", "5"}, {"cy/shapes.h", "4"}});
    adjust("cy,area,11,All of it by hand\n");
    EXPECT_THAT(rows(), ElementsAre("ann,,marked,0,0,0,0,0,0,0", "bo,,marked,0,5,0,5,5,0,5",
                                    "cy,,marked,11,0,11,0,11,0,11"));
}

TEST_F(MarkersCriteria, ThatCannotCountSaySo) {
    mark({{"ann/shapes.h", "10 forbidden"}, {"bo/shapes.h", "4"}, {"cy/shapes.h", "4"}});
    adjust("bo,area,5,Appeal\n");
    const ClassSummary summary = adjust(
                                     "bo,area,5,Appeal\nbo,area.clarity,2,Neat\nann,area.clarity,2,Neat\ncy,"
                                     "area,1,Why\ncy,area.clarity,2,Neat\n")
                                     .summary;
    EXPECT_THAT(summary.rows[0].reviews.at(0).message, HasSubstr("a broken rule makes the question 0"));
    EXPECT_THAT(summary.rows[1].reviews.at(0).message, HasSubstr("the whole question had been given one"));
    EXPECT_THAT(summary.warnings, Contains(HasSubstr("row 6 changes no mark")));
    EXPECT_THAT(rows(), ElementsAre("ann,,needs_review,0,0,0,0,0,0,0", "bo,,needs_review,5,0,5,0,5,0,5",
                                    "cy,,marked,1,0,1,0,1,0,1"));
}

TEST_F(MarkersCriteria, AndAutomaticOnesCanEachBeAdjusted) {
    mark({{"ann/shapes.h", "7"}});
    adjust("ann,area.all,9,Appeal\nann,area.clarity,1,So so\n");
    EXPECT_THAT(rows(), ElementsAre("ann,,marked,10,0,10,0,10,0,10"));
    EXPECT_THAT(output("feedback/ann.html"), HasSubstr("Changed by a marker from 7 to 9"));
}

TEST_F(MarkersCriteria, RefuseARowThatDoesNotFit) {
    mark({{"ann/shapes.h", "7"}});
    EXPECT_THAT([&] { adjust("ann,area.clarity,3,Great\n"); },
                is_refused_with("area.clarity is marked from 0 to 2"));
    EXPECT_THAT([&] { adjust("ann,area.clarity,,Fine\n"); },
                is_refused_with("has no mark until a marker gives one"));
    EXPECT_THAT([&] { adjust("ann,area.clarty,1,Fine\n"); }, is_refused_with("did you mean 'area.clarity'"));
}

TEST_F(MarkersCriteria, LapseWhenReweighted) {
    mark({{"ann/shapes.h", "7"}});
    adjust("ann,area.clarity,2,Neat\n");
    assignment.parts[0].questions[0].for_marker[0].marks = Marks::whole(5);
    EXPECT_THAT(mark_again().summary.rows[0].reviews.back().message,
                HasSubstr("the criterion has been reweighted from 2 to 5"));
    EXPECT_THAT(rows(), ElementsAre("ann,,needs_review,7,0,7,0,7,0,7"));
}

}  // namespace grader
