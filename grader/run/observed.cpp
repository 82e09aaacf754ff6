#include "run/observed.h"

#include <algorithm>
#include <set>

namespace grader {
namespace {

/// Only a test that failed has one.
void add_dispute(const Dispute& dispute, TestFacts& test) {
    if (test.result.status == Status::passed || test.result.status == Status::skipped) return;
    test.dispute = dispute;
    if (!test.result.failure) return;
    std::string& detail = test.result.failure->detail;
    const auto add_line = [&](const std::string& line) { detail += (detail.empty() ? "" : "\n") + line; };
    for (const std::string& refusal : dispute.refusals)
        add_line("The sandbox did not let it " + refusal + ".");
    // GoogleTest shows a value that it cannot print by its bytes, of which some are only padding.
    const bool may_be_padding = !dispute.is_open() && detail.find("-byte object <") != std::string::npos;
    if (dispute.cause == Cause::unset_value && !test.result.is_bug && !may_be_padding)
        add_line("What it does depends on a variable, or on memory, that was never given a value.");
}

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
                               .credit = outcome.credit,
                               .doubt = outcome.doubt,
                               .is_leak_in_doubt = outcome.is_leak_in_doubt});
        facts.tests.back().result.is_bug = test.is_bug;
        add_dispute(outcome.dispute, facts.tests.back());
        seen.effort.add(outcome.effort);
        if (!outcome.is_repeatable || !outcome.doubt.empty() || outcome.result.status == Status::timed_out ||
            (outcome.dispute.is_about_a_limit() && outcome.dispute.is_open()))
            seen.is_repeatable = false;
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

    if (built.analysis) add_tripwires(runner.assignment, *built.analysis, outcomes, seen);
    return seen;
}

}  // namespace grader
