#include "cohort/small_class.h"
#include "support/text.h"

namespace grader {

class AdjustmentFiles : public SmallClass {
protected:
    AdjustmentFiles() { mark({{"007/shapes.h", "6 odd"}, {"007/Sums.h", "2"}, {"bob.zip", "damaged"}}); }
};

TEST_F(AdjustmentFiles, SurviveRegradingAndAppearInTheFeedback) {
    adjust("007,sum,\"3,5\",Right idea\n007,area,,Fine\n");
    request.adjustments = {};
    marker.setting.assignment_hash = "version 2";
    mark_again();
    EXPECT_EQ(rows()[0], "007,,marked,6,3.5,6,3.5,9.5,0,9.5");
    EXPECT_THAT(output("feedback/007.html"), HasSubstr("from 2 to 3.5.</b> Right idea"));
}

TEST_F(AdjustmentFiles, ClearOnlyTheReviewThatTheyAreAbout) {
    adjust("007,sum,,Fine\n");
    EXPECT_THAT(rows()[0], HasSubstr("needs_review"));
    adjust("007,,,All fine\n");
    EXPECT_THAT(rows()[0], HasSubstr("marked"));
}

TEST_F(AdjustmentFiles, ToWorkThatHasChangedAskForReview) {
    adjust("007,sum,3,Right idea\n007,area,,Fine\n");
    write_file(download / "007/Sums.h", "4");
    mark_again();
    EXPECT_EQ(rows()[0], "007,,needs_review,6,4,6,4,10,0,10");
    EXPECT_THAT(output("reviews.csv"), HasSubstr("has changed since it was given 3 (Right idea)"));

    request.adjustments = {
        file("decided.csv", replaced(output("reviews.csv"), "007,sum,,TODO", "007,sum,,Now better"))};
    mark_again();
    EXPECT_EQ(rows()[0], "007,,marked,6,4,6,4,10,0,10");
    EXPECT_THAT(output("reviews.csv"), Not(HasSubstr("Right idea")));
}

TEST_F(AdjustmentFiles, GiveMarksToWorkThatCouldNotBeRead) {
    adjust("bob,area,7,Sent by email\n");
    EXPECT_EQ(rows()[1], "bob,,needs_review,7,,7,,,,");
    adjust("bob,area,7,Sent by email\nbob,part_b,,Nothing came\n");
    EXPECT_EQ(rows()[1], "bob,,marked,7,,7,,7,0,7");
}

TEST_F(AdjustmentFiles, TheOneWrittenForOpenReviewsDecidesNothingUntilItIsEdited) {
    request.adjustments = {(request.out / "reviews.csv").string()};
    mark_again();
    EXPECT_THAT(rows()[0], HasSubstr("needs_review"));
    write_file(request.adjustments[0],
               replaced(output("reviews.csv"), "007,area,,TODO", "7,area,0,A loop in disguise"));
    EXPECT_THAT(mark_again().summary.warnings, IsEmpty());
    EXPECT_EQ(rows()[0], "007,,marked,0,2,0,2,2,0,2");
}

TEST_F(AdjustmentFiles, EditsThatWereNeverGivenAreNotLost) {
    write_file(request.out / "reviews.csv", "an hour's work");
    const std::string warning = mark_again().summary.warnings.at(0);
    EXPECT_EQ(output(warning.substr(warning.rfind(' ') + 1)), "an hour's work");
}

TEST_F(AdjustmentFiles, MistakesNameTheirRowAndChangeNothing) {
    const std::string before = output("class.json");
    for (const auto& [lines, words] : std::map<std::string, std::string>{
             {"zed,sum,1,x\n", "row 2: no student has the id 'zed'"},
             {"7,sum,1,x\n", "did you mean '007'?"},
             {"\n007,sum,5.5,x\n", "row 3: 5.5 is out of range: sum is marked from 0 to 5"},
             {"007,sum,-1,x\n", "out of range"},
             {"007,summ,1,x\n", "did you mean 'sum'?"},
             {"007,sum,lots,x\n", "not a number"},
             {"007,sum,NaN,x\n", "not a number"},
             {"007,sum,+1,x\n", "not a number"},
             {"007,sum,1,5,x\n", "more cells than headings"},
             {"007,part_a,1,x\n", "one question at a time"},
             {"007,sum,1,\n", "needs a reason"},
             {"007,sum,1,TODO\n", "needs a reason"},
             {"007,sum,1,x\n007,SUM,2,y\n",
              "row 2 disagree about 007: sum given 2 (y) against sum given 1 (x)"}}) {
        EXPECT_THAT([&] { adjust(lines); }, is_refused_with(words));
    }
    EXPECT_EQ(output("class.json"), before);
}

}  // namespace grader
