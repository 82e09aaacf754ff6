#include "kinds/own_tests/run.h"

#include <algorithm>

#include "kinds/own_tests/scheme.h"
#include "kinds/suite/command_line.h"
#include "kinds/suite/linked.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t most_own_tests = 1000;
constexpr int most_time_outs = 5;

std::vector<std::string> names_of_own_tests(const Runner& runner, Launcher& launcher,
                                            const Question& question, OwnTestsRun& run) {
    if (own_tests_of(question).framework == Framework::exit_code) return {"main"};
    const WorkerRun listing =
        list_registered_tests(runner, launcher, runner.budget_of(own_test(question, "")));
    std::vector<std::string> names;
    if (listing.has_died() || !listing.remains.is_loaded) {
        TestOutcome outcome;
        FailureWriter(runner).write_death(explain(listing.remains, runner.built.libraries.back()), {},
                                          outcome);
        run.never_started =
            outcome.result.failure.value_or(Failure{.got = "needs code that does not compile"});
        return names;
    }
    for (const TestEvent& event : listing.events) {
        // A name is sent back to a worker as one word of a short message.
        const bool is_usable = event.text.size() < 1000 && !contains(event.text, '\0');
        if (event.kind == TestEvent::Kind::listed && is_usable && !contains(names, event.text))
            names.push_back(event.text);
        if (names.size() > most_own_tests) break;
    }
    run.is_cut_short = names.size() > most_own_tests;
    names.resize(std::min(names.size(), most_own_tests));
    return names;
}

}  // namespace

PlannedTest own_test(const Question& question, const std::string& name) {
    const auto most_generous = std::ranges::max_element(question.criteria, {}, &Criterion::test_cpu_seconds);
    return {.name = name, .question = question.id, .criterion = most_generous->id};
}

OwnTestsRun run_own_tests(const Runner& runner, const Question& question, Host host, const fs::path& subject,
                          const TestChoice& choice) {
    OwnTestsRun run;
    // Every version has a path of the same form, which leads nowhere once it has been loaded.
    const ScratchFolder folder;
    const fs::path copy = folder.path() / "subject.so";
    host.preloaded.push_back(copy);
    // A plain build is linked with its subject, and loads that itself.
    if (runner.built.is_plain)
        fs::copy_file(subject, runner.built.libraries.front(), fs::copy_options::overwrite_existing);
    const auto run_all = [&](Launcher& launcher) {
        run = {};
        launcher.wait_until_ready();
        fs::remove(copy);
        FailureWriter writer(runner);
        int time_outs = 0;
        const std::vector<std::string> names =
            choice.only ? *choice.only : names_of_own_tests(runner, launcher, question, run);
        for (const std::string& name : names) {
            if (time_outs == most_time_outs) {
                run.is_cut_short = true;
                break;
            }
            const Words command = command_for_test(own_tests_of(question).framework, name, names);
            run.outcomes.push_back(
                run_linked_test(runner, launcher, own_test(question, name), command, writer));
            const Status status = run.outcomes.back().result.status;
            time_outs += status == Status::timed_out ? 1 : 0;
            if (choice.until_one_fails && status != Status::passed && status != Status::skipped) break;
        }
        return TestOutcomes();
    };
    fs::copy_file(subject, copy);
    runner.with_workers(host, [&](Launcher& launcher) {
        try {
            return run_all(launcher);
        } catch (const Starved&) {
            fs::copy_file(subject, copy);  // For the next zygote.
            throw;
        }
    });
    return run;
}

}  // namespace grader
