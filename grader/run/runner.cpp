#include "run/runner.h"

#include <algorithm>

#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

std::set<int> entered_for(const std::string& question, const TestOutcomes& outcomes) {
    std::set<int> numbers;
    for (const auto& [test, outcome] : outcomes) {
        if (const auto entered = outcome.entered.find(question); entered != outcome.entered.end())
            numbers.insert(entered->second.begin(), entered->second.end());
    }
    return numbers;
}

/// A template's instances each have a wire, for the same findings.
void add_tripped(const std::vector<Tripwire>& wires, const std::set<int>& entered,
                 std::vector<Finding>& findings) {
    for (const Tripwire& wire : wires) {
        for (const Finding& finding : wire.findings) {
            if (entered.contains(wire.number) &&
                std::ranges::count(findings, finding.where, &Finding::where) == 0)
                findings.push_back(finding);
        }
    }
}

}  // namespace

std::vector<PlannedTest> Runner::runnable() const {
    std::vector<PlannedTest> chosen = tests;
    std::erase_if(chosen, [&](const PlannedTest& test) {
        return std::ranges::find(built.facts.questions, test.question, &QuestionFacts::id)
            ->refusal.has_value();
    });
    return chosen;
}

Budget Runner::budget_of(const PlannedTest& test) const {
    const auto criterion =
        std::ranges::find(assignment.question(test.question)->criteria, test.criterion, &Criterion::id);
    return {criterion->test_cpu_seconds.value_or(assignment.limits.test_cpu_seconds),
            assignment.limits.worker_memory_mb};
}

pid_t Runner::start_worker(Zygote& zygote, std::string_view task, const std::vector<int>& descriptors) const {
    return zygote.start_child(
        isolation, built.libraries,
        Words{std::string(task)} + Words(built.libraries.begin(), built.libraries.end()), descriptors);
}

Observations Runner::observed(const TestOutcomes& outcomes) const {
    Observations seen = built.facts;
    for (const PlannedTest& test : tests) {
        QuestionFacts& facts = *std::ranges::find(seen.questions, test.question, &QuestionFacts::id);
        const TestOutcome outcome = facts.refusal
                                        ? TestOutcome{{test.name, test.hidden, facts.refusal->status}}
                                        : outcomes.at(test.name);
        facts.tests.push_back({test.criterion, outcome.result, outcome.compile_error});
        if (!outcome.doubt.empty())
            seen.notes.push_back({"unexplained", facts.file + ": " + outcome.doubt, true, facts.file});
        if (!outcome.doubt.empty() || outcome.result.status == Status::timed_out) seen.is_repeatable = false;
    }
    if (!built.analysis) return seen;
    for (QuestionFacts& facts : seen.questions) {
        std::set<int> entered = entered_for(facts.id, outcomes);
        // As with the graph, what runs for a foundation is charged to the foundation alone.
        for (const std::string& id : assignment.question(facts.id)->builds_on) {
            for (const int number : entered_for(id, outcomes)) entered.erase(number);
        }
        add_tripped(built.analysis->questions.at(facts.id).tripwires, entered, facts.findings);
    }
    std::vector<Finding> at_start;
    add_tripped(built.analysis->startup_tripwires, entered_for("", outcomes), at_start);
    seen.findings.insert(seen.findings.begin(), at_start.begin(), at_start.end());
    return seen;
}

TestOutcomes with_zygote(const Host& host, const std::function<TestOutcomes(Zygote&)>& run_tests) {
    for (int tries = 0; tries < tries_when_starved; ++tries) {
        try {
            Zygote zygote({.command = Words{host.worker} + host.preloaded, .fixed_addresses = true});
            return run_tests(zygote);
        } catch (const Starved&) {
            continue;
        }
    }
    throw Fault("the machine is too busy to run the tests");
}

}  // namespace grader
