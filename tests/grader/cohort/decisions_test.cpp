#include "cohort/small_class.h"
#include "support/interrupt.h"
#include "support/text.h"

namespace grader {

class Decisions : public SmallClass {
protected:
    Decisions() {
        mark({{"k1/shapes.h", "6"}, {"k1/Sums.h", "2"}, {"k2/shapes.h", "7 odd"}, {"k2/Sums.h", "1"}});
    }

    MarkOutcome give(const std::vector<std::string>& files) {
        request.adjustments = files;
        MarkOutcome outcome = mark_again();
        request.adjustments = {};
        return outcome;
    }

    std::string sheet(const std::string& name, const std::string& lines) const {
        return file(name, "id,question,marks,reason,by\n" + lines);
    }

    std::string reviews() const { return (request.out / "reviews.csv").string(); }
};

TEST_F(Decisions, AnOlderFileNamesWhatItUndoesAndTheHistoryKeepsBoth) {
    request.marker = "First Marker";
    adjust("k1,sum,3,First look\n");
    give({sheet("appeal.csv", "k1,sum,5,Appeal upheld,Second Marker\n")});
    EXPECT_THAT(
        adjust("k1,sum,3,First look\n").summary.losses,
        ElementsAre("k1: sum given 5 of 5 (Appeal upheld) is replaced by sum given 3 of 5 (First look)",
                    "k1: total 11 -> 9 (sum 5 -> 3), after a change in the markers' decisions"));
    EXPECT_THAT(
        history("K1"),
        testing::ContainsRegex(
            "total 8 .*first marked.*First Marker  sum given 3 of 5.*changes.csv, row 2.*total 8 -> 9.*"
            "Second Marker  sum given 5 of 5 .Appeal upheld.*First look.*total 11 -> 9"));
    EXPECT_THAT(output("staff/k1.html"), HasSubstr("Appeal upheld"));
    EXPECT_THAT(output("feedback/k1.html"),
                AllOf(Not(HasSubstr("Appeal upheld")), Not(HasSubstr("First Marker"))));
}

TEST_F(Decisions, GivingTheSameFileAgainRecordsNothing) {
    adjust("k1,sum,3,Close\n");
    const std::string before = history("");
    EXPECT_THAT(adjust("k1,sum,3,Close\n").summary.losses, IsEmpty());
    EXPECT_THAT(give({reviews()}).summary.losses, IsEmpty());
    EXPECT_EQ(history(""), before);
}

TEST_F(Decisions, ASheetAddsToTheEarlierOnesAndWithdrawsNothingByLeavingItOut) {
    adjust("k1,sum,3,Close\n");
    EXPECT_THAT(adjust("k2,area,,Fine\n").summary.losses, IsEmpty());
    EXPECT_THAT(adjust("").summary.losses, IsEmpty());
    EXPECT_THAT(rows(), ElementsAre("k1,,marked,6,3,6,3,9,0,9", "k2,,marked,7,1,7,1,8,0,8"));
}

TEST_F(Decisions, TheWordWithdrawEndsOneAndItsRowBringsItBack) {
    adjust("k1,sum,3,Close\nk2,area,,Fine\n");
    const std::string withdrawal = sheet("undo.csv", "k1,sum, Withdraw ,\n");
    EXPECT_THAT(give({reviews(), withdrawal}).summary.losses,
                ElementsAre("k1: sum given 3 of 5 (Close) is withdrawn", HasSubstr("k1: total 9 -> 8")));
    EXPECT_THAT(rows(), ElementsAre("k1,,marked,6,2,6,2,8,0,8", "k2,,marked,7,1,7,1,8,0,8"));
    EXPECT_THAT(give({withdrawal}).summary.warnings, IsEmpty());
    EXPECT_THAT(adjust("k1,sum,3,Close\n").summary.warnings, ElementsAre(HasSubstr("brings back")));
    EXPECT_EQ(rows()[0], "k1,,marked,6,3,6,3,9,0,9");

    write_file(reviews(), replaced(output("reviews.csv"), "k2,area,,", "k2,area,withdraw,"));
    EXPECT_THAT([&] { exported("canvas", "Student,ID,CW (1)\nA,k1,\n"); },
                is_refused_with("has been edited"));
    give({reviews()});
    EXPECT_EQ(rows()[1], "k2,,needs_review,7,1,7,1,8,0,8");
}

TEST_F(Decisions, AWithdrawalThatMissesIsPointedOut) {
    EXPECT_THAT(adjust("k1,area,withdraw,\n").summary.warnings,
                ElementsAre(HasSubstr("row 2 withdraws nothing")));
    EXPECT_THAT([&] { adjust("k1,summ,withdraw,\n"); }, is_refused_with("did you mean 'sum'"));
    EXPECT_THAT([&] { adjust("k1,sum,,\nk1,sum,withdraw,\n"); }, is_refused_with("a withdrawal against sum"));
}

TEST_F(Decisions, ANoteLeavesAMarkThatWasGivenAsItIs) {
    adjust("k1,sum,3,Close\n");
    EXPECT_THAT(adjust("k1,sum,,todo: check this\n").summary.losses, IsEmpty());
    EXPECT_EQ(rows()[0], "k1,,needs_review,6,3,6,3,9,0,9");
}

TEST_F(Decisions, SeveralMarkersFilesAddUpUnlessTheyDisagree) {
    const std::string one = sheet("one.csv", "k1,sum,3,Close\nk2,area,,TODO\n");
    give({one, sheet("two.csv", "k2,area,8,Fine\nk1,sum,3,Close\n")});
    EXPECT_THAT(rows(), ElementsAre("k1,,marked,6,3,6,3,9,0,9", "k2,,marked,8,1,8,1,9,0,9"));
    EXPECT_THAT([&] { give({one, sheet("two.csv", "\nk1,sum,4,Close\n")}); },
                AllOf(is_refused_with("two.csv, row 3"), is_refused_with("one.csv, row 2")));
}

TEST_F(Decisions, ANoteKeepsItsReviewOpenIsKeptAndReachesNoStudent) {
    write_file(reviews(), replaced(output("reviews.csv"), ",,TODO", ",0,ToDo: ask a colleague"));
    give({reviews()});
    mark_again();
    EXPECT_EQ(rows()[1], "k2,,needs_review,7,1,7,1,8,0,8");
    EXPECT_THAT(output("feedback/k2.html"), Not(HasSubstr("colleague")));
    EXPECT_THAT(lines_of(output("reviews.csv")),
                ElementsAre(testing::_, HasSubstr("k2,area,0,ToDo: ask a colleague,")));

    const std::string stale = file("stale.csv", output("reviews.csv"));
    write_file(reviews(), replaced(output("reviews.csv"), ",ToDo: ask a colleague,", ",A loop,"));
    give({stale, reviews()});
    EXPECT_EQ(rows()[1], "k2,,marked,0,1,0,1,1,0,1");
}

TEST_F(Decisions, OneAsksForReviewWhenItsQuestionIsReweighted) {
    for (const int worth : {20, 3}) {
        assignment.parts[1].questions[0].criteria[0].marks = Marks::whole(5);
        marker.setting.assignment_hash += "+";
        adjust(fmt::format("k1,sum,4,Before {}\n", worth));
        assignment.parts[1].questions[0].criteria[0].marks = Marks::whole(worth);
        marker.setting.assignment_hash += "+";
        EXPECT_THAT(give({reviews()}).summary.losses, Contains(HasSubstr("k1: total 10 -> 8")));
        EXPECT_EQ(rows()[0], "k1,,needs_review,6,2,6,2,8,0,8");
        EXPECT_THAT(output("reviews.csv"),
                    HasSubstr(fmt::format("reweighted from 5 to {} since it was given 4", worth)));
        write_file(reviews(), replaced(output("reviews.csv"), "k1,sum,,TODO", "k1,sum,3,Again"));
        give({reviews()});
        EXPECT_EQ(rows()[0], "k1,,marked,6,3,6,3,9,0,9");
    }
}

TEST_F(Decisions, OneAsksForReviewWhenItsQuestionIsRenamed) {
    adjust("k1,sum,4,Close\n");
    assignment.parts[1].questions[0].id = "add";
    marker.setting.assignment_hash += "+";
    give({reviews()});
    EXPECT_EQ(rows()[0], "k1,,needs_review,6,2,6,2,8,0,8");
    EXPECT_THAT(output("reviews.csv"), HasSubstr("sum has left the assignment since it was given 4"));
    adjust("k1,sum,withdraw,\n");
    EXPECT_EQ(rows()[0], "k1,,marked,6,2,6,2,8,0,8");
}

TEST_F(Decisions, TheyFollowAStudentFromIdToId) {
    adjust("k1,sum,3,Close\n");
    request.part = "a";
    for (const std::string id : {"K1", "100", "k1"}) {
        request.rosters = {file("roster.csv", "id,email\n" + id + ",k1\nk2,\n")};
        EXPECT_THAT(mark_again().summary.losses, IsEmpty());
        EXPECT_THAT(rows(), ElementsAre(id + ",,marked,6,3,6,3,9,0,9", HasSubstr("k2")));
        EXPECT_THAT(history("k1"), HasSubstr("became " + id));
        EXPECT_THAT(adjust("k1,sum,3,Close\n").summary.losses, IsEmpty());
    }
}

TEST_F(Decisions, TheyFollowAFolderThatIsRespeltButNeverGoToAnotherStudent) {
    adjust("k1,sum,3,Close\n");
    fs::rename(download / "k1", download / "K1");
    lay_out(download / "K2", {{"Sums.h", "5"}});
    mark_again();
    EXPECT_EQ(rows()[0], "K1,,marked,6,3,6,3,9,0,9");
    fs::remove_all(download / "k2");
    mark_again();
    EXPECT_THAT(rows(),
                ElementsAre(HasSubstr("K1"), "K2,,marked,0,5,0,5,5,0,5", "k2,,needs_review,7,1,7,1,8,0,8"));
}

TEST_F(Decisions, WhatAKilledRunChangedIsToldByTheNext) {
    adjust("k1,sum,5,Upheld\n");
    write_file(download / "k2/shapes.h", "1");
    request.adjustments = {sheet("undo.csv", "k1,sum,withdraw,\n")};
    const RunEvents killed{.report = [](const MarkOutcome&) { throw Interrupted{}; }};
    EXPECT_THROW(mark_class(read_download(download, request.out), assignment, marker, request, killed),
                 Interrupted);
    EXPECT_THAT([&] { exported("canvas", "Student,ID,CW (1)\nA,k1,\n"); }, is_refused_with("did not finish"));
    EXPECT_THAT(give({}).summary.losses,
                ElementsAre(HasSubstr("(Upheld) is withdrawn"), HasSubstr("k1: total 11 -> 8"),
                            HasSubstr("k2: total 8 -> 2")));
    EXPECT_THAT(mark_again().summary.losses, IsEmpty());
}

TEST_F(Decisions, TheyOutliveTheClassFileAndAreNeverPassedOverWhenDamaged) {
    adjust("k1,sum,3,Close\n");
    fs::remove(request.out / "class.json");
    mark_again();
    EXPECT_EQ(rows()[0], "k1,,marked,6,3,6,3,9,0,9");
    write_file(files_below(request.out / "decisions").at(0), "{");
    EXPECT_THAT([&] { mark_again(); }, is_refused_with("cannot be worked out again"));
}

}  // namespace grader
