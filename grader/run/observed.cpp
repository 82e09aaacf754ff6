#include "run/observed.h"

#include <algorithm>

#include "support/text.h"

namespace grader {
namespace {

void add_tests(const Runner& runner, const TestOutcomes& outcomes, Observations& seen) {
    for (const PlannedTest& test : runner.tests) {
        QuestionFacts& facts = *std::ranges::find(seen.questions, test.question, &QuestionFacts::id);
        const TestOutcome outcome = facts.refusal
                                        ? TestOutcome{{test.name, test.hidden, facts.refusal->status}}
                                        : outcomes.at(test.name);
        facts.tests.push_back({.criterion = test.criterion,
                               .result = outcome.result,
                               .compile_error = outcome.compile_error,
                               .leak = outcome.leak,
                               .symptom = outcome.symptom,
                               .skips_for_this_work = outcome.skipped_itself,
                               .credit = outcome.credit});
        seen.effort.add(outcome.effort);
        if (!outcome.doubt.empty()) {
            seen.notes.push_back({.kind = "unexplained",
                                  .message = facts.file + ": " + outcome.doubt,
                                  .review = true,
                                  .file = facts.file,
                                  .hidden = test.hidden});
        }
        if (!outcome.doubt.empty() || outcome.result.status == Status::timed_out) seen.is_repeatable = false;
    }
}

/// A person is asked only if no run is sure to have leaked.
void add_doubt_about_leaks(const TestOutcomes& outcomes, Observations& seen) {
    bool is_in_doubt = false;
    bool is_visible = false;
    for (const auto& [name, outcome] : outcomes) {
        if (!outcome.leak) continue;
        if (!outcome.is_leak_in_doubt) return;
        is_in_doubt = true;
        is_visible = is_visible || !outcome.result.hidden;
    }
    if (!is_in_doubt) return;
    const std::string& file = seen.questions.front().file;
    seen.notes.push_back(
        {.kind = "not_checked",
         .message = file + " ends the program without returning from main, so its leaks could not be "
                           "counted; decide whether it frees what it allocates",
         .review = true,
         .file = file,
         .hidden = !is_visible});
}

/// The errors for which a call, a question or a test was lost.
std::vector<CompileError> costly_errors(const Built& built, const Observations& seen) {
    std::vector<CompileError> errors;
    for (const Call& call : built.calls) {
        if (call.refusal) errors.push_back(call.refusal->error);
    }
    for (const QuestionFacts& facts : seen.questions) {
        if (facts.refusal) errors.push_back(facts.refusal->error);
        for (const TestFacts& test : facts.tests) {
            if (test.compile_error) errors.push_back(*test.compile_error);
        }
    }
    return errors;
}

void add_asides(const Built& built, Observations& seen) {
    const std::vector<CompileError> costly = costly_errors(built, seen);
    for (const Aside& aside : built.asides) {
        const bool costs = contains(costly, aside.error);
        const bool costs_openly = std::ranges::any_of(
            costly, [&](const CompileError& error) { return error == aside.error && !error.hidden; });
        if (aside.if_costly) {
            if (costs) seen.notes.emplace_back(aside.note).hidden = !costs_openly;
        } else if (aside.note.review ? !costs : !costs_openly) {
            // A student is not shown the error of a hidden test, and a missing note would point to it.
            seen.notes.push_back(aside.note);
        }
    }
}

std::set<int> entered_for(const std::string& question, const TestOutcomes& outcomes, bool hidden_too) {
    std::set<int> numbers;
    for (const auto& [test, outcome] : outcomes) {
        const auto entered = outcome.entered.find(question);
        if (entered == outcome.entered.end() || (outcome.result.hidden && !hidden_too)) continue;
        numbers.insert(entered->second.begin(), entered->second.end());
    }
    return numbers;
}

/// A template's instances each have a wire, for the same findings.
void add_tripped(const std::vector<Tripwire>& wires, const std::set<int>& entered, bool hidden,
                 std::vector<Finding>& findings) {
    for (const Tripwire& wire : wires) {
        if (!entered.contains(wire.number)) continue;
        for (const Finding& finding : wire.findings) {
            if (std::ranges::count(findings, finding.where, &Finding::where) == 0)
                findings.emplace_back(finding).hidden = hidden;
        }
    }
}

void add_tripwires(const Assignment& assignment, const Analysis& analysis, const TestOutcomes& outcomes,
                   Observations& seen) {
    std::vector<Finding> at_start;
    for (const bool hidden : {false, true}) {
        for (QuestionFacts& facts : seen.questions) {
            if (!analysis.questions.contains(facts.id)) continue;
            std::set<int> entered = entered_for(facts.id, outcomes, hidden);
            // As with the graph, what runs for a foundation is charged to the foundation alone.
            for (const std::string& id : assignment.question(facts.id)->builds_on) {
                for (const int number : entered_for(id, outcomes, hidden)) entered.erase(number);
            }
            add_tripped(analysis.questions.at(facts.id).tripwires, entered, hidden, facts.findings);
        }
        add_tripped(analysis.startup_tripwires, entered_for("", outcomes, hidden), hidden, at_start);
    }
    seen.findings.insert(seen.findings.begin(), at_start.begin(), at_start.end());
}

}  // namespace

Observations observed(const Runner& runner, const TestOutcomes& outcomes) {
    const Built& built = runner.built;
    Observations seen = built.facts;
    add_tests(runner, outcomes, seen);
    add_doubt_about_leaks(outcomes, seen);
    add_asides(built, seen);
    if (built.analysis) add_tripwires(runner.assignment, *built.analysis, outcomes, seen);
    return seen;
}

}  // namespace grader
