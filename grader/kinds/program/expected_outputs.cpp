#include "kinds/program/expected_outputs.h"

#include <fmt/format.h>

#include <algorithm>

#include "course/starter.h"
#include "kinds/kind.h"
#include "kinds/program/case_run.h"
#include "kinds/program/program.h"
#include "kinds/program/scheme.h"
#include "support/text.h"

namespace grader {
namespace {

struct SolvedCase {
    fs::path output_file;
    /// Its `after` has the files that the solution made or changed, and those that it had.
    ProgramCase answered;
    std::string death;  ///< Empty if the solution ended by itself.
};

void refuse_damage(const Built& built, const Assignment& assignment) {
    const std::optional<Refusal>& refusal = built.facts.questions.front().refusal;
    if (!refusal && built.left_out.empty()) return;
    const CompileError& error = built.left_out.empty() ? refusal->error : built.left_out.front().error;
    throw BrokenCourse(
        fmt::format("the solution in {} does not build", assignment.solution_folder().string()),
        fmt::format("{}:{}: {}", error.where.file, error.where.line, error.message));
}

SolvedCase solved(const fs::path& output_file, const Question& question, const Runner& runner,
                  Launcher& launcher) {
    ProgramCase answered = read_case(output_file, question);
    WorkerRun ran = run_case(runner, launcher, question, answered,
                             {.cpu_seconds = 60, .memory_mb = 4096, .has_keeper = question.starts_processes});
    if (ran.has_died())
        return {.output_file = output_file,
                .death = explain(ran.remains, runner.built.libraries.back()).what};
    answered.output = ran.output;
    answered.errors = ran.remains.output;
    answered.exit_code = ran.remains.exit.code;
    FolderContents before = answered.before;
    before.merge(given_data(runner.assignment));
    std::erase_if(ran.left, [&](const auto& file) {
        return !answered.after.contains(file.first) && contains(before, file);
    });
    answered.after = ran.left;
    return {output_file, answered};
}

/// Runs those that have yet to be solved.
void solve_with(const Built& built, const Question& question, Context& context,
                std::vector<SolvedCase>& cases) {
    const Runner runner = context.runner_for(built);
    runner.with_workers(context.builds().bare_host(), [&](Launcher& launcher) {
        for (SolvedCase& each : cases) {
            if (!each.death.empty()) each = solved(each.output_file, question, runner, launcher);
        }
        return TestOutcomes();
    });
}

std::vector<SolvedCase> cases_solved(const std::vector<PlannedTest>& tests, const Question& question,
                                     Context& context) {
    std::vector<SolvedCase> cases;
    for (const PlannedTest& test : tests) cases.push_back({.output_file = test.file, .death = "was not run"});
    if (cases.empty()) return cases;
    const Assignment& assignment = context.assignment();
    const auto solve = [&](const Build& build) {
        refuse_damage(build.built, assignment);
        solve_with(build.built, question, context, cases);
        if (assignment.undefined_behaviour != UndefinedBehaviour::note ||
            std::ranges::count(cases, "", &SolvedCase::death) == std::ssize(cases))
            return;
        const Built plain = build.plainly(build, PlainWay::unoptimised).built;
        if (!plain.libraries.empty()) solve_with(plain, question, context, cases);
    };
    question.kind->build(context,
                         work_on(assignment.target_of(question), solution_of(assignment), assignment), solve);
    return cases;
}

/// Each file of the case that does not yet say what the solution did, with what it should hold.
std::map<fs::path, std::string> changes_for(const SolvedCase& solved, const Question& question,
                                            Answered answered_cases) {
    const bool exactly = answered_cases == Answered::overwrite;
    const fs::path& output_file = solved.output_file;
    const ProgramCase& answered = solved.answered;
    const bool is_new = !fs::exists(output_file);
    const ProgramCase stored = read_case(output_file, question);
    const auto differ = [&](const std::string& expected, const std::string& got) {
        return exactly || is_new ? expected != got
                                 : first_difference(expected, got, program_of(question).compare).has_value();
    };
    std::map<fs::path, std::string> changes;
    // With a checker, the stored answer need not be the solution's.
    const bool is_compared = program_of(question).checker.empty() && !program_of(question).ignores_printed;
    if (is_new || ((exactly || is_compared) && differ(stored.output, answered.output)))
        changes[output_file] = answered.output;
    if (stored.errors && differ(*stored.errors, answered.errors.value()))
        changes[part_of_case(output_file, ".err")] = *answered.errors;
    if (const int code = answered.exit_code.value(); !stored.accepts_exit(code))
        changes[part_of_case(output_file, ".exit")] = std::to_string(code) + "\n";
    for (const auto& [name, bytes] : answered.after) {
        // An older case that asks nothing of a file was meant not to.
        if (stored.after.contains(name) ? differ(stored.after.at(name), bytes) : is_new)
            changes[part_of_case(output_file, ".after") / name] = bytes;
    }
    return changes;
}

}  // namespace

bool has_cases_to_answer(const Question& question) {
    return question.kind == &program_kind() && !program_of(question).is_exact &&
           !program_of(question).is_interactive;
}

ExpectedOutputs expected_outputs(const Assignment& assignment, Answered answered_cases,
                                 const GradingOptions& options) {
    Context context(assignment, options);
    ExpectedOutputs done;

    for (const Question* question : assignment.questions()) {
        if (!has_cases_to_answer(*question)) continue;
        std::vector<PlannedTest> tests = list_cases_to_answer(*question, context);
        if (answered_cases == Answered::skip)
            std::erase_if(tests, [](const PlannedTest& test) { return fs::exists(test.file); });
        for (const SolvedCase& solved : cases_solved(tests, *question, context)) {
            if (!solved.death.empty())
                throw InputError("{}: on this case the solution {}",
                                 part_of_case(solved.output_file, "").string(), solved.death);
            ++done.cases;
            for (const auto& [file, bytes] : changes_for(solved, *question, answered_cases)) {
                if (answered_cases == Answered::overwrite ||
                    (!fs::exists(solved.output_file) && !fs::exists(file))) {
                    done.to_write[file] = bytes;
                } else {
                    done.differing.push_back(file);
                }
            }
        }
    }
    return done;
}

std::vector<PlannedTest> cases_lost_by_exit_code(const std::vector<PlannedTest>& cases,
                                                 const Question& question, Context& context) {
    std::vector<PlannedTest> lost;
    for (const SolvedCase& solved : cases_solved(cases, question, context)) {
        if (!solved.death.empty()) continue;
        const std::map<fs::path, std::string> changes = changes_for(solved, question, Answered::keep);
        if (changes.size() == 1 && changes.begin()->first.extension() == ".exit")
            lost.push_back(*std::ranges::find(cases, solved.output_file, &PlannedTest::file));
    }
    return lost;
}

}  // namespace grader
