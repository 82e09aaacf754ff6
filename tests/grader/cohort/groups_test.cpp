#include "cohort/small_class.h"

namespace grader {

class Groups : public SmallClass {
protected:
    Groups() {
        request.groups = true;
        request.rosters = {file("roster.csv", "id,group\nann,Red\nbob,Red\ncy,RED.\ndi,\n")};
    }
};

TEST_F(Groups, EachMemberGetsTheGroupsMarksWhichAreWorkedOutOnce) {
    mark({{"bob/shapes.h", "7"}, {"bob/Sums.h", "3"}});
    EXPECT_EQ(graded, 1);
    request.groups.reset();
    request.rosters = {};
    mark_again();
    EXPECT_THAT(rows(), ElementsAre("ann,,marked,7,3,7,3,10,0,10", "bob,,marked,7,3,7,3,10,0,10",
                                    "cy,,marked,7,3,7,3,10,0,10", "di,,not_submitted,,,,,,,"));
}

TEST_F(Groups, WorkMayComeUnderTheGroupsNameOrAPartFromEachMember) {
    mark({{"red/shapes.h", "7"}, {"ann/shapes.h", "7"}, {"cy/Sums.h", "3"}});
    EXPECT_THAT(rows(), ElementsAre("ann,,marked,7,3,7,3,10,0,10", "bob,,marked,7,3,7,3,10,0,10",
                                    "cy,,marked,7,3,7,3,10,0,10", HasSubstr("di")));
}

TEST_F(Groups, NamesThatMayHaveBeenMisreadArePointedOut) {
    request.rosters = {file("names.csv", "id,name,group\nann,Ren\xe9,Red\n")};
    EXPECT_THAT(mark({{"ann/shapes.h", "7"}}).summary.warnings, IsEmpty());
    request.rosters = {file("groups.csv", "id,group\nann,\xc0\nbob,\xc1\n")};
    EXPECT_THAT(mark_again().summary.warnings, ElementsAre(HasSubstr("groups.csv was read as Windows-1252")));
}

TEST_F(Groups, DifferentUploadsAskForReview) {
    for (const Packed& other : {Packed{"bob/shapes.h", "9"}, Packed{"bob.zip", "damaged"}}) {
        mark({{"ann/shapes.h", "7"}, other});
        EXPECT_THAT(rows(), ElementsAre(HasSubstr("needs_review"), HasSubstr("needs_review"),
                                        HasSubstr("cy,,needs_review,7"), HasSubstr("di")));
        EXPECT_THAT(output("reviews.csv"),
                    HasSubstr("the group Red has different uploads, from ann and bob"));
    }
}

TEST_F(Groups, LatenessAndAdjustmentsStayPersonal) {
    request.term = late_term();
    request.part = "a";
    request.rosters = {file("roster.csv",
                            "id,group,submitted,extension\nann,Red,2016-12-08 "
                            "10:00,\nbob,Red,,1\ncy,Red,,\ndi,Red,2016-12-09 10:00,\n")};
    mark({{"ann/shapes.h", "10"}});
    adjust("cy,area,5,Did little\n");
    EXPECT_THAT(rows(), ElementsAre("ann,,marked,10,,10,,10,1,9", "bob,,marked,10,,10,,10,0,10",
                                    "cy,,marked,5,,5,,5,0.5,4.5", "di,,marked,10,,10,,10,2,8"));
}

TEST_F(Groups, TheSwitchAndTheColumnEachAskForTheOther) {
    request.groups.reset();
    EXPECT_THAT(mark({{"ann/shapes.h", "7"}}).summary.warnings,
                ElementsAre(HasSubstr("--groups gives each member")));
    request.groups = true;
    request.rosters = {file("roster.csv", "id\nann\n")};
    EXPECT_THAT([&] { mark_again(); }, is_refused_with("a column 'group'"));
}

}  // namespace grader
