#pragma once

#include "model/result.h"

namespace grader {

/// Text that means something to a runner, to XML and to Markdown.
inline constexpr const char* unruly_text = "50%\n::error::forged ##[error]x <b>&]]> | \xEF\xBF\xBF";

inline CriterionResult met_criterion(const std::string& id) {
    return {.id = id,
            .title = "does " + id,
            .marks = Marks::whole(1),
            .out_of = Marks::whole(1),
            .tests = {{.name = "Seen.One"}, {.name = "hidden test 1", .hidden = true}}};
}

inline QuestionResult passed_question(const std::string& id, int line) {
    const Marks two = Marks::whole(2);
    return {.id = id,
            .file = "work.h",
            .line = line,
            .marks = two,
            .out_of = two,
            .test_marks = two,
            .criteria = {met_criterion("first"), met_criterion("second")}};
}

/// Fails one test of the question's second criterion: 0 is the visible test, and 1 the hidden one.
inline QuestionResult failing_test(QuestionResult question, std::size_t test) {
    CriterionResult& criterion = question.criteria[1];
    question.status = criterion.status = criterion.tests[test].status = Status::wrong_answer;
    question.marks = question.test_marks = Marks::whole(1);
    criterion.marks = Marks();
    criterion.hint = "think again";
    if (test == 0)
        criterion.tests[0].failure =
            Failure{.call = "f(1)", .got = "returned 2", .expected = "3", .output = unruly_text};
    return question;
}

inline Finding loop_at(int line) {
    return {"no-loops", Effect::zero,      {"work.h", line, 5, "    for (;;) {}"}, "'for' loop in looped",
            {},         "use an algorithm"};
}

/// For a student: one question passed, one with a loop, one wrong, and one wrong only in a hidden test.
inline Result sample_result() {
    QuestionResult looped = passed_question("looped", 10);
    looped.status = Status::rule_broken;
    looped.marks = Marks();
    looped.findings = {loop_at(12)};
    return {.assignment = "sums",
            .title = "Sums | <more>",
            .course = "A course",
            .hidden_tests_ran = true,
            .parts = {{"a", "", {passed_question("right", 3), looped}},
                      {"b",
                       "",
                       {failing_test(passed_question("wrong", 20), 0),
                        failing_test(passed_question("nearly", 30), 1)}}},
            .origins = {{"work.h", "cw, 1/Work.h"}}};
}

}  // namespace grader
