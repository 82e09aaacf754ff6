#include "score/disputes.h"

#include <fmt/format.h>

#include <functional>

#include "model/owner.h"

namespace grader {
namespace {

using Tests = std::vector<const TestFacts*>;

bool has_opinion(const Dispute& dispute) {
    return dispute.opinion != Opinion::not_asked && dispute.opinion != Opinion::fails;
}

/// The hidden tests are kept apart, and add a group only for a cause that no visible test has.
std::vector<Tests> by_cause(const QuestionFacts& facts,
                            const std::function<bool(const TestFacts&)>& is_wanted) {
    std::map<Cause, Tests> groups;
    for (const bool hidden : {false, true}) {
        for (const TestFacts& test : facts.tests) {
            if (test.result.hidden != hidden || !is_wanted(test)) continue;
            Tests& group = groups[has_opinion(test.dispute) ? test.dispute.cause : Cause::none];
            if (group.empty() || group.front()->result.hidden == hidden) group.push_back(&test);
        }
    }
    std::vector<Tests> all;
    for (auto& group : groups) all.push_back(std::move(group.second));
    return all;
}

/// Code that shared a process with part of the solution may have written it into anything that it said.
bool may_be_quoted(const TestFacts& test, const QuestionFacts& facts) {
    return facts.stand_ins.empty() && !test.result.is_bug;
}

std::string what_happened(const Tests& tests, const QuestionFacts& facts) {
    const TestFacts& first = *tests.front();
    if (first.result.is_bug) return fmt::format("one of the tests for {} failed on correct code", facts.id);
    std::string what = "failed";
    if (first.dispute.cause == Cause::unset_value) {
        what = "used a variable, or memory, that was never given a value";
    } else if (first.dispute.cause == Cause::child) {
        what = "failed in a child process, which a sanitizer may have stopped";
    } else if (first.dispute.cause == Cause::build) {
        what = "failed as we build it";
    } else if (first.result.failure && has_opinion(first.dispute) && may_be_quoted(first, facts)) {
        what = first.result.failure->got;
    }
    const std::string others = tests.size() == 1 ? "" : fmt::format(" and {} more", tests.size() - 1);
    return fmt::format("in the test {}{}, {} {}", first.result.name, others, facts.id, what);
}

/// Its message follows what happened.
Note question_about(const TestFacts& test, const QuestionFacts& facts) {
    const Dispute& dispute = test.dispute;
    if (!has_opinion(dispute)) {
        const std::string refused =
            may_be_quoted(test, facts) ? dispute.refusals.front() : "do all that it asked";
        return {"refused",
                fmt::format(", and the sandbox did not let it {}; decide whether that is why", refused)};
    }
    if (dispute.opinion == Opinion::unknown)
        return {"no_plain_build",
                ", and no plain build could settle that; decide whether the course's own would pass it"};
    if (dispute.opinion == Opinion::passes_with_zeros)
        return {"undefined_behaviour",
                ". Our plain builds fail too, but it passes if that happens to hold 0; decide whether that "
                "costs the marks"};
    if (dispute.is_about_undefined_behaviour())
        return {"undefined_behaviour", ", but a plain build can pass; decide whether that costs the marks"};
    if (dispute.cause == Cause::compiler)
        return {"only_gcc",
                ", but it passes if GCC builds it. The code leans on the order in which operands are "
                "evaluated, or on a missing return; decide whether it earns the marks"};
    if (dispute.is_about_a_limit())
        return {"passed_slowly",
                ". An optimised build passes within the limit, but is not known to keep pace with the "
                "solution's; decide whether that is quick enough"};
    return {"builds_plainly", ", but a plain build passes; decide whether it earns the marks"};
}

/// So does this one's.
Note reason_for_earning(const Dispute& dispute) {
    if (dispute.is_about_a_limit())
        return {"passed_plainly", ". An optimised build without the sanitizers passes, so no mark is lost"};
    if (dispute.cause == Cause::handler)
        return {"passed_plainly",
                ". In a plain build the program catches that and passes, so no mark is lost"};
    if (dispute.cause == Cause::compiler)
        return {
            "undefined_behaviour",
            ". It passes if GCC builds it, so no mark is lost, but it leans on the order in which operands "
            "are evaluated, or on a missing return"};
    return {"undefined_behaviour", ". A plain build passes, so no mark is lost, but this is a fault to mend"};
}

Note about(const Tests& tests, const QuestionFacts& facts, Note note) {
    const TestFacts& first = *tests.front();
    note.file = facts.file;
    note.hidden = first.result.hidden;
    const std::optional<Failure>& failure = first.result.failure;
    if (!failure || !failure->where || !may_be_quoted(first, facts) || is_test_file(failure->where->file))
        return note;
    return placed_at(*failure->where, std::move(note));
}

}  // namespace

bool is_earned_plainly(const TestFacts& test, const Question& question) {
    if (test.dispute.opinion != Opinion::passes) return false;
    if (test.dispute.is_about_a_limit() || test.dispute.cause == Cause::handler) return true;
    return test.dispute.leans_on_luck() && question.undefined_behaviour == UndefinedBehaviour::note;
}

bool is_for_review(const TestFacts& test, const Question& question) {
    const bool is_settled = test.dispute.is_about_undefined_behaviour() &&
                            question.undefined_behaviour == UndefinedBehaviour::fail;
    return test.dispute.is_open() && !is_settled && !is_earned_plainly(test, question);
}

QuestionFacts at_best(QuestionFacts facts, const Question& question) {
    for (TestFacts& test : facts.tests) {
        if (!is_for_review(test, question) && !is_earned_plainly(test, question)) continue;
        test.result.status = Status::passed;
        facts.refusal.reset();
    }
    return facts;
}

std::vector<Note> on_tests_earned_plainly(const QuestionFacts& facts, const Question& question) {
    const auto is_earned = [&](const TestFacts& test) { return is_earned_plainly(test, question); };
    std::vector<Note> notes;
    for (const Tests& tests : by_cause(facts, is_earned)) {
        Note note = reason_for_earning(tests.front()->dispute);
        note.message = what_happened(tests, facts) + note.message;
        notes.push_back(about(tests, facts, std::move(note)));
    }
    return notes;
}

std::vector<Note> on_tests_for_review(const QuestionFacts& facts, const Question& question) {
    const auto is_open = [&](const TestFacts& test) { return is_for_review(test, question); };
    std::vector<Note> notes;
    for (const Tests& tests : by_cause(facts, is_open)) {
        Note note = question_about(*tests.front(), facts);
        note.message = what_happened(tests, facts) + note.message;
        note.review = true;
        notes.push_back(about(tests, facts, std::move(note)));
    }
    return notes;
}

}  // namespace grader
