#include "score/observed_notes.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/owner.h"
#include "support/text.h"

namespace grader {
namespace {

void add_doubts_about_tests(const QuestionFacts& facts, std::vector<Note>& notes) {
    for (const TestFacts& test : facts.tests) {
        if (test.doubt.empty()) continue;
        notes.push_back({.kind = "unexplained",
                         .message = facts.file + ": " + test.doubt,
                         .review = true,
                         .file = facts.file,
                         .hidden = test.result.hidden});
    }
}

/// A person is asked only if no run is sure to have leaked.
void add_doubt_about_leaks(const QuestionFacts& facts, std::vector<Note>& notes) {
    bool is_in_doubt = false;
    bool is_visible = false;
    for (const TestFacts& test : facts.tests) {
        if (!test.leak) continue;
        if (!test.is_leak_in_doubt) return;
        is_in_doubt = true;
        is_visible = is_visible || !test.result.hidden;
    }
    if (!is_in_doubt) return;
    notes.push_back({.kind = "not_checked",
                     .message = facts.file +
                                " ends the program without returning from main, so its leaks could not be "
                                "counted; decide whether it frees what it allocates",
                     .review = true,
                     .file = facts.file,
                     .hidden = !is_visible});
}

void add_doubts_about_checks(const QuestionFacts& facts, std::vector<Note>& notes) {
    for (const CheckFacts& checked : facts.checks) {
        if (!checked.refusal || !checked.is_in_doubt) continue;
        const CompileError& error = checked.refusal->error;
        notes.push_back({.kind = "not_checked",
                         .message = fmt::format(
                             "{}.{} was not earned, because clang-tidy could not judge {}: {}", facts.id,
                             checked.criterion, with_test_paths(error.where.file), error.message),
                         .review = true,
                         .file = facts.file,
                         .hidden = error.hidden});
    }
}

/// The errors for which a call, a question or a test was lost in a first try.
std::vector<CompileError> costly_errors(const Observations& seen) {
    std::vector<CompileError> errors = seen.refused_calls;
    for (const QuestionFacts& facts : seen.questions) {
        if (!facts.stand_ins.empty()) continue;
        if (facts.refusal) errors.push_back(facts.refusal->error);
        for (const TestFacts& test : facts.tests) {
            if (test.compile_error) errors.push_back(*test.compile_error);
        }
    }
    return errors;
}

void add_asides(const Observations& seen, std::vector<Note>& notes) {
    if (seen.asides.empty()) return;
    const std::vector<CompileError> costly = costly_errors(seen);
    for (const Aside& aside : seen.asides) {
        const bool costs = contains(costly, aside.error);
        const bool costs_openly = std::ranges::any_of(
            costly, [&](const CompileError& error) { return error == aside.error && !error.hidden; });
        Note note = aside.note;
        if (aside.if_costly) {
            note.hidden = note.hidden || !costs_openly;
            if (costs) notes.push_back(note);
            continue;
        }
        // A student is not shown the error of a hidden test, and a missing note would point to it.
        const bool is_told_already = note.hidden ? costs : costs_openly;
        if (!is_told_already) notes.push_back(note);
    }
}

}  // namespace

std::vector<Note> notes_about(const Observations& seen) {
    std::vector<Note> notes;
    for (const QuestionFacts& facts : seen.questions) {
        add_doubts_about_tests(facts, notes);
        add_doubt_about_leaks(facts, notes);
        add_doubts_about_checks(facts, notes);
    }
    add_asides(seen, notes);
    return notes;
}

}  // namespace grader
