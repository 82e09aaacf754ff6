#include "run/program/cases.h"

#include <set>

#include "run/failures.h"
#include "run/program/contest/points.h"
#include "run/worker/protocol.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

fs::path answer_file(fs::path input) { return input.replace_extension(".out"); }

std::string ask_perl(const Launch& launch) {
    if (!fs::exists(launch.command.front()))
        throw Fault("{} is missing; install the package perl", launch.command.front());
    const Finished finished = run(launch, ample_budget);
    if (!finished.succeeded()) throw Fault("{} does not run: {}", launch.command.front(), finished.errors);
    return finished.output;
}

/// The program, its loader and its shared libraries, as the loader lists them.
std::vector<fs::path> files_of_perl(const fs::path& perl) {
    std::vector<fs::path> files = {perl};
    for (const std::string& line :
         lines_of(ask_perl({.command = {perl}, .environment = {"LD_TRACE_LOADED_OBJECTS=1"}}))) {
        if (const std::size_t start = line.find('/'); start != std::string::npos)
            files.emplace_back(line.substr(start, line.rfind(" (") - start));
    }
    return files;
}

TestOutcome judge(const PlannedTest& test, const Question& question, const ProgramRunner& program,
                  Budget budget, FailureWriter& writer) {
    const std::string input = read_input(test.file);
    const std::string expected = read_input(answer_file(test.file));
    const ProgramRun ran = program(input, budget);
    TestResult result{.name = test.name, .hidden = test.hidden};
    if (!ran.death && ran.errors.empty() && ran.output == expected) return {result};

    Failure failure = compare_output(question, input, expected, ran.output);
    failure.call = fmt::format("{} < {}", question.id, test.file.filename().string());
    failure.output = ran.errors;
    result.status = ran.death ? ran.death->status : Status::wrong_answer;
    if (ran.death) {
        writer.add_death(*ran.death, failure);
    } else if (!ran.errors.empty()) {
        failure.detail = "It wrote to standard error, which fails the case.";
    }
    result.failure = writer.made_safe(std::move(failure));
    return {.result = result, .doubt = ran.death ? ran.death->doubt : ""};
}

}  // namespace

ProgramRunner compiled_program(Zygote& zygote, const Loadable& code) {
    return [&zygote, code](const std::string& input, Budget budget) {
        Capture output(1 << 20);
        Capture errors;
        Capture report;
        const pid_t worker = start_worker(zygote, code, task_run_main,
                                          {input_of(input).get(), output.theirs().get(),
                                           errors.theirs().get(), input_of("").get(), report.theirs().get()});
        for (Capture* capture : {&output, &errors, &report}) capture->theirs().close();
        Supervisor supervisor(worker, budget, {&output, &errors, &report});
        supervisor.wait_for_end();
        Remains remains{zygote.stop_child(), supervisor.overrun(), budget, report.take(), errors.take()};
        if (remains.exit.peak_memory_mb > budget.memory_mb) remains.overrun = Overrun::memory;
        ProgramRun ran{output.take(), remains.output};
        if (remains.overrun != Overrun::none || remains.exit.signal != 0 ||
            !remains.sanitizer_report.empty()) {
            ran.death = explain(remains, code.libraries.back());
        }
        return ran;
    };
}

ProgramRunner perl_program(const fs::path& perl, const fs::path& script, const Isolation& isolation) {
    static const std::vector<fs::path> perl_files = files_of_perl(perl);
    Launch launch{{perl, script},
                  {"PERL_HASH_SEED=0", "PERL_RAND_SEED=1"},
                  script.parent_path(),
                  Policy{isolation, Role::program, perl_files},
                  true};
    // If Perl cannot even start in the sandbox, that must not be taken for the entry's fault.
    ask_perl({{perl, "-v"}, {}, "/", launch.policy});
    launch.policy->readable.push_back(script);
    return [launch](const std::string& input, Budget budget) {
        const Finished finished = run(launch, budget, input);
        ProgramRun ran{finished.output, finished.errors};
        if (finished.overrun != Overrun::none || finished.exit.signal != 0)
            ran.death = explain({finished.exit, finished.overrun, budget}, {});
        return ran;
    };
}

std::string perl_version(const fs::path& perl) {
    static const std::string version = ask_perl({.command = {perl, "-e", "print $^V"}});
    return version;
}

std::vector<PlannedTest> list_cases(const Assignment& assignment, const Question& question, bool hidden_too) {
    std::vector<PlannedTest> cases;
    std::set<std::string> names;
    for (const bool hidden : {false, true}) {
        if (hidden && !hidden_too) break;
        for (const fs::path& file :
             files_below(assignment.tests_folder() / (hidden ? "hidden" : "visible") / question.cases)) {
            if (file.extension() != ".in") continue;
            if (!fs::exists(answer_file(file)))
                throw InputError("{} has no answer: {} is missing", file.string(),
                                 answer_file(file).string());
            if (!names.insert(file.stem()).second)
                throw InputError("{}: another case is already named {}", file.string(), file.stem().string());
            cases.push_back({.name = file.stem(), .hidden = hidden, .question = question.id, .file = file});
        }
    }
    return cases;
}

TestOutcomes run_cases(const Assignment& assignment, const std::vector<PlannedTest>& cases,
                       const ProgramRunner& program, const Workbench& bench) {
    FailureWriter writer(bench);
    TestOutcomes outcomes;
    std::set<std::string> timed_out;
    for (const PlannedTest& test : cases) {
        const TestOutcome& outcome = outcomes[test.name] =
            timed_out.contains(test.criterion) ? TestOutcome{{test.name, test.hidden, Status::skipped}}
                                               : judge(test, *assignment.question(test.question), program,
                                                       budget_of(test, assignment), writer);
        if (outcome.result.status == Status::timed_out) timed_out.insert(test.criterion);
    }
    return outcomes;
}

}  // namespace grader
