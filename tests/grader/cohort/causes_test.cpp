// The class page ranks the causes of lost marks.

#include "cohort/small_class.h"

namespace grader {
namespace {

class Causes : public SmallClass {
protected:
    /// Each as "MARKS TITLE: IDS", the costliest first, but for work that was not attempted.
    static Rows ranked(const MarkOutcome& outcome) {
        Rows rows;
        for (const LossCause& cause : outcome.summary.causes) {
            if (cause.is_unattempted) continue;
            rows.push_back(fmt::format("{} {}:", cause.lost.text(), cause.title));
            for (const auto& student : cause.students) rows.back() += " " + student.first;
        }
        return rows;
    }

    /// Each failure of `area` is changed so. Its marks tell the students apart.
    void change_failures(const std::function<void(Failure&, int marks)>& change) {
        change_tests([=](QuestionResult& question) {
            std::optional<Failure>& failure = question.criteria[0].tests[1].failure;
            if (failure) change(*failure, static_cast<int>(question.marks.number()));
        });
    }
};

TEST_F(Causes, AreRankedByMarksAfterDecisionsWithUnattemptedWorkApart) {
    change_failures([](Failure& failure, int marks) {
        failure.got = marks == 1 ? "returned 1" : "returned 2";
        if (marks == 8) failure.explanation = {.id = "unset", .problem = "`n` has no value"};
    });
    const std::vector<Packed> files = {
        {"ann/shapes.h", "8"},           {"bo/shapes.h", "8"}, {"cy/shapes.h", "8"}, {"di/shapes.h", "1"},
        {"ed/shapes.h", "10 forbidden"}, {"fay/shapes.h", "9"}};
    EXPECT_THAT(ranked(mark(files)),
                ElementsAre("10 breaks the rule no-loops: ed", "9 the same wrong answers to Area.Secret: di",
                            "6 `n` has no value: ann bo cy", "1 the same wrong answers to Area.Secret: fay"));
    EXPECT_THAT(ranked(adjust("ed,area,10,Allowed\ndi,area,7,Nearly\nfay,area,5,Copied\n")),
                ElementsAre("6 `n` has no value: ann bo cy", "4 a marker's judgement: fay",
                            "3 the same wrong answers to Area.Secret: di",
                            "1 the same wrong answers to Area.Secret: fay"));
    EXPECT_THAT(output("index.html"),
                testing::ContainsRegex(
                    "Why marks were lost.*<code>n</code> has no value.*not attempted.*Review queue"));
}

TEST_F(Causes, OneFaultThatCostsSeveralCriteriaIsOneCause) {
    assignment.parts[0].questions[0].criteria = {{.id = "all", .marks = Marks::whole(6)},
                                                 {.id = "more", .marks = Marks::whole(4)}};
    change_tests([](QuestionResult& question) {
        question.criteria[0].out_of = Marks::whole(6);
        question.criteria[0].tests[1].failure->hint = "rows and columns are swapped";
        question.criteria.push_back({.id = "more",
                                     .out_of = Marks::whole(4),
                                     .status = Status::wrong_answer,
                                     .repeats = Repeat{"area", "all"}});
    });
    EXPECT_THAT(ranked(mark({{"ann/shapes.h", "0"}})), ElementsAre("10 rows and columns are swapped: ann"));
}

TEST_F(Causes, ARubricsItemIsOneAndACriterionThatWaitsIsNone) {
    add_markers_criterion();
    EXPECT_THAT(ranked(mark({{"ann/shapes.h", "10"}})), IsEmpty());
    EXPECT_THAT(ranked(adjust("ann,area.clarity,1,Untidy\n")), ElementsAre("1 a marker's judgement: ann"));
}

TEST_F(Causes, AnExampleNeverNamesItsAuthor) {
    change_failures([](Failure& failure, int marks) {
        failure.hint = "it greets";
        failure.output = marks == 1 ? "By Annie" : "Good morning to all of you";
    });
    EXPECT_THAT(mark({{"annie/shapes.h", "1"}, {"bo/shapes.h", "2"}}).summary.causes.at(0).example,
                HasSubstr("Good morning"));
    EXPECT_THAT(output("index.html"), Not(HasSubstr("By Annie")));
}

TEST_F(Causes, NorDoesItNameAClassmateWhoseCodeWasCopied) {
    request.rosters = {file("roster.csv", "id,name\nann,Ann Example\nbo,Bo Sample\n")};
    change_failures([](Failure& failure, int /*marks*/) { failure.output = "By ANN EXAMPLE"; });
    EXPECT_EQ(mark({{"bo/shapes.h", "2"}}).summary.causes.at(0).example, "");
}

}  // namespace
}  // namespace grader
