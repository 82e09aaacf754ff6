#include "cohort/small_class.h"

namespace grader {

class Canvas : public SmallClass {
protected:
    Canvas() {
        request.part = order.part = "b";
        request.rosters = {file("grades.csv", gradebook("", "", ""))};
    }

    static std::string gradebook(const std::string& ann, const std::string& bob, const std::string& cy) {
        return "LastName,FirstName,ID,Section,CW (7)\n\"    Points Possible\",,,,5.00\nAsh,Ann,1,S," + ann +
               "\nBirch,Bob,2,S," + bob + "\nCedar,Cy,3,S," + cy + "\n";
    }
};

TEST_F(Canvas, SplitNamesAreReadAndWorkThatWasNotAssignedIsLeftSo) {
    mark({{"ashann_1_91_Sums.h", "4"}, {"birchbob_LATE_2_92_Sums.h", "3"}, {"cedarcy_3_93_Sums.h", "2"}});
    EXPECT_EQ(rows()[0], "1,Ann Ash,marked,,4,,4,4,0,4");
    EXPECT_EQ(exported("canvas", gradebook("", "", "N/A")), gradebook("4", "3", "N/A"));
    EXPECT_THAT(account, HasSubstr("Filled in 2 of 3"));
    EXPECT_THAT(exported_feedback(),
                ElementsAre(testing::Pair("ashann_1_91_feedback.html", HasSubstr("Ann Ash")),
                            testing::Key("birchbob_LATE_2_92_feedback.html")));
}

TEST_F(Canvas, UnderALatePolicyOnlyWorkThatIsFlaggedAsksForReview) {
    request.term = late_term();
    mark({{"ashann_1_91_Sums.h", "4"}, {"birchbob_LATE_2_92_Sums.h", "5"}});
    EXPECT_THAT(rows(), ElementsAre(HasSubstr("Ash,marked"), HasSubstr("Birch,needs_review"),
                                    HasSubstr("not_submitted")));
    request.rosters.push_back(file("times.csv", "id,submitted\n2,2016-12-15 10:00\n"));
    mark_again();
    EXPECT_EQ(rows()[1], "2,Bob Birch,marked,,5,,5,5,0.5,4.5");
    exported("canvas", gradebook("", "", ""));
    EXPECT_THAT(account, HasSubstr("Turn off any late policy in Canvas"));
}

TEST_F(Canvas, AGroupsWorkIsPointedOutAndThenShared) {
    EXPECT_THAT(mark({{"redteam_2_92_Sums.h", "4"}}).summary.warnings,
                ElementsAre(HasSubstr("2 ('redteam') is not filed under the student's name")));
    request.groups = true;
    request.rosters.push_back(file("groups.csv", "id,group\n1,Red Team\n2,Red Team\n"));
    mark_again();
    EXPECT_THAT(exported("canvas", gradebook("", "", "")), testing::EndsWith("Ann,1,S,4\nBirch,Bob,2,S,4\n"));
    EXPECT_THAT(exported_feedback(),
                ElementsAre(testing::Pair("redteam_2_92_feedback.html",
                                          AllOf(HasSubstr("Red Team"), Not(HasSubstr("Ann"))))));
}

TEST_F(Canvas, AnonymousMarksAreNotExportedButFollowTheNames) {
    EXPECT_THAT(mark({{"anon_x7Kq2_91_Sums.h", "4"}, {"LATE_anon_00003_92_Sums.h", "3"}}).summary.warnings,
                ElementsAre(HasSubstr("anonymous")));
    adjust("x7Kq2,sum,5,Close enough\n");
    order.allow_open_reviews = true;
    EXPECT_THAT([&] { exported("canvas", gradebook("", "", "")); },
                is_refused_with("Show the names in Canvas"));
    mark({{"ashann_1_91_Sums.h", "4"}, {"birchbob_LATE_2_92_Sums.h", "3"}});
    EXPECT_EQ(rows().size(), 3);
    EXPECT_THAT(exported("canvas", gradebook("", "", "")), testing::EndsWith("Ann,1,S,5\nBirch,Bob,2,S,3\n"));
}

}  // namespace grader
