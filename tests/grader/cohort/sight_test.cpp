#include "cohort/small_class.h"
#include "support/text.h"

namespace grader {

class WhatWasSeen : public SmallClass {
protected:
    WhatWasSeen() {
        request.part = "a";
        mark({{"ann/shapes.h", "7 odd"}});
    }

    void add_finding() {
        change_tests([](QuestionResult& question) {
            question.findings.push_back({"no-loops", Effect::review, {"shapes.h", 1, 1}, "a loop"});
        });
    }

    void move_mark_to(int marks) {
        change_tests([marks](QuestionResult& question) {
            question.marks = question.criteria.front().marks = Marks::whole(marks);
        });
    }

    /// "STATUS TOTAL"
    std::string standing() const {
        const Rows cells = lines_of(replaced(rows().front(), ",", "\n"));
        return cells[2] + " " + cells.back();
    }
};

class WhatARowSaw : public WhatWasSeen, public testing::WithParamInterface<const char*> {};

TEST_P(WhatARowSaw, IsAllThatItSettlesHoweverOftenItIsGiven) {
    const std::string row = fmt::format("ann,{},,Harmless\n", GetParam());
    adjust(row);
    change_tests([](QuestionResult&) {});
    mark_again();
    EXPECT_EQ(standing(), "marked 7");
    add_finding();
    EXPECT_THAT(mark_again().summary.rows[0].reviews,
                ElementsAre(testing::Field(&Review::message, HasSubstr("[no-loops]"))));
    adjust(row);
    EXPECT_EQ(standing(), "needs_review 7");
    settle("ann,area", "Harmless");
    adjust(row);
    EXPECT_EQ(standing(), "marked 7");
}

INSTANTIATE_TEST_SUITE_P(Subjects, WhatARowSaw, testing::Values("area", "part_a", ""));

TEST_F(WhatWasSeen, IsNotWhatTheSameRunFindsAfterwards) {
    add_finding();
    adjust("ann,area,,Harmless\n");
    EXPECT_EQ(standing(), "needs_review 7");
}

TEST_F(WhatWasSeen, InACopyOfTheReviewsIsWhatThatCopyListed) {
    const std::string copy = file("copy.csv", replaced(output("reviews.csv"), "TODO", "Harmless"));
    add_finding();
    mark_again();
    request.adjustments = {copy};
    mark_again();
    EXPECT_EQ(standing(), "needs_review 7");
}

TEST_F(WhatWasSeen, InAPartsRowIsNotTheReviewInAnotherRow) {
    request.term = late_term();
    request.rosters = {file("roster.csv", "id,submitted\nann,\nbob,2016-12-01 10:00\n")};
    mark({{"ann/shapes.h", "7 odd"}, {"bob/shapes.h", "1"}});
    EXPECT_THAT(settle("ann,part_a", "In time").summary.rows[0].reviews,
                ElementsAre(testing::Field(&Review::subject, "area")));
}

TEST_F(WhatWasSeen, DoesNotAcceptAStudentWhoLaterLeavesTheRoster) {
    adjust("ann,,,All fine\n");
    request.rosters = {file("roster.csv", "id\nbob\n")};
    mark_again();
    EXPECT_EQ(standing(), "needs_review 7");
}

TEST_F(WhatWasSeen, StillSettlesWhatRemainsWhenAReviewGoes) {
    add_finding();
    mark_again();
    settle("ann,area", "Both harmless");
    change_tests([](QuestionResult& question) { question.findings.pop_back(); });
    mark_again();
    EXPECT_EQ(standing(), "marked 7");
}

TEST_F(WhatWasSeen, AMarkThatMovesUnderADecisionReturnsItToTheQueueAndLeavesItInForce) {
    adjust("ann,area,8,Nearly\n");
    move_mark_to(9);
    mark_again();
    EXPECT_EQ(standing(), "needs_review 8");
    EXPECT_THAT(output("reviews.csv"), HasSubstr("has moved since it was given 8 (Nearly)"));
    request.adjustments = {(request.out / "reviews.csv").string()};
    mark_again();
    EXPECT_EQ(standing(), "needs_review 8");
    settle("ann,area", "Nearly");
    EXPECT_EQ(standing(), "marked 8");
}

TEST_F(WhatWasSeen, OnlyACriterionOfTheTestsHasAMarkThatCanMove) {
    add_markers_criterion();
    mark({{"ann/shapes.h", "7"}});
    adjust("ann,area.all,8,Nearly\nann,area.clarity,2,Neat\n");
    move_mark_to(9);
    EXPECT_THAT(mark_again().summary.rows[0].reviews,
                ElementsAre(testing::Field(&Review::subject, "area.all")));
}

/// An upload of Ann's, and a file beside it that is not marked and asks for review.
struct UnmarkedWork {
    std::vector<Packed> marked;
    std::string path;
    std::string start;  ///< Of that file's text.
};

class WorkThatWasNotMarked : public SmallClass, public testing::WithParamInterface<UnmarkedWork> {
protected:
    std::size_t reviews_with(const std::string& code) {
        std::vector<Packed> files = GetParam().marked;
        files.push_back({GetParam().path, GetParam().start + code});
        return mark(files).summary.rows.at(0).reviews.size();
    }
};

TEST_P(WorkThatWasNotMarked, IsSettledOnlyAsItsMarkerSawIt) {
    request.part = "a";
    request.groups = GetParam().path.starts_with("bob/");
    if (*request.groups) request.rosters = {file("roster.csv", "id,group\nann,Red\nbob,Red\n")};
    const auto settle_all = [&] {
        request.adjustments = {file("settled.csv", replaced(output("reviews.csv"), "TODO", "Wrong too"))};
        mark_again();
        request.adjustments = {};
    };
    ASSERT_EQ(reviews_with("int area() { return 1; }"), 1U);
    settle_all();
    EXPECT_EQ(reviews_with("int area() { return 1; }"), 0U);
    EXPECT_EQ(reviews_with("int area() { return 2; }"), 1U);
    settle_all();
    EXPECT_EQ(reviews_with("int area() { return 2; }"), 0U);
}

INSTANTIATE_TEST_SUITE_P(Places, WorkThatWasNotMarked,
                         testing::Values(UnmarkedWork{{{"ann/shapes.h", "7"}}, "ann/shapes (2).h", ""},
                                         UnmarkedWork{
                                             {{"ann/shapes (2).h", "7"}}, "ann/shapes.h", "{\\rtf1 "},
                                         UnmarkedWork{{}, "ann/answer.h", ""},
                                         UnmarkedWork{{{"ann/shapes.h", "7"}}, "bob/shapes.h", "9 "},
                                         UnmarkedWork{{{"Ann_1_assignsubmission_file/shapes.h", "7"}},
                                                      "Ann_1_assignsubmission_onlinetext/onlinetext.html",
                                                      ""},
                                         UnmarkedWork{{{"CW_ann_attempt_2016-12-05-10-00-00_shapes.h", "7"}},
                                                      "CW_ann_attempt_2016-12-05-10-00-00.txt",
                                                      "Name: Ann (ann)\n\n"}));

TEST_F(WhatWasSeen, InABlackboardReceiptIsNotItsGrade) {
    request.out = scratch.path() / "blackboard";
    const auto mark_with_grade = [&](const std::string& grade) {
        mark({{"CW_ann_attempt_2016-12-05-10-00-00_shapes.h", "7"},
              {"CW_ann_attempt_2016-12-05-10-00-00.txt",
               "Current Grade: " + grade + "\r\n\r\nint area() { return 1; }"}});
    };
    mark_with_grade("Needs Grading");
    settle("ann,part_a", "Wrong too");
    mark_with_grade("7");
    EXPECT_EQ(standing(), "marked 7");
}

}  // namespace grader
