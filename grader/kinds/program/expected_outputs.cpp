#include "kinds/program/expected_outputs.h"

#include <fmt/format.h>

#include "course/starter.h"
#include "kinds/program/build.h"
#include "kinds/program/case_run.h"
#include "kinds/program/program.h"
#include "kinds/program/scheme.h"
#include "support/text.h"

namespace grader {
namespace {

struct SolvedCase {
    fs::path output_file;
    ProgramCase
        answered;  ///< Its `after` has the files that the solution made or changed, and those that it had.
};

Built built_solution(const Question& question, Context& context) {
    const Assignment& assignment = context.assignment();
    const Build build =
        build_program(context, work_on(assignment.target_of(question), solution_of(assignment), assignment));
    const Salvaged& salvaged = build.code.value();
    if (!salvaged.beyond_salvage && salvaged.damage.empty()) return build.built;
    const CompileError& error =
        salvaged.beyond_salvage ? *salvaged.beyond_salvage : salvaged.damage.front().error;
    throw BrokenCourse(
        fmt::format("the solution in {} does not build", assignment.solution_folder().string()),
        fmt::format("{}:{}: {}", error.where.file, error.where.line, error.message));
}

SolvedCase solved(const PlannedTest& test, const Question& question, const Runner& runner,
                  Launcher& launcher) {
    ProgramCase answered = read_case(test.file, question);
    WorkerRun ran = run_case(runner, launcher, question, answered,
                             {.cpu_seconds = 60, .memory_mb = 4096, .has_keeper = question.starts_processes});
    if (ran.has_died())
        throw InputError("{}: on this case the solution {}", part_of_case(test.file, "").string(),
                         explain(ran.remains, runner.built.libraries.back()).what);
    answered.output = ran.output;
    answered.exit_code = ran.remains.exit.code;
    FolderContents before = answered.before;
    before.merge(given_data(runner.assignment));
    std::erase_if(ran.left, [&](const auto& file) {
        return !answered.after.contains(file.first) && contains(before, file);
    });
    answered.after = ran.left;
    return {test.file, answered};
}

std::vector<SolvedCase> cases_solved(const Question& question, Context& context) {
    const Built built = built_solution(question, context);
    const Runner runner = context.runner_for(built);
    std::vector<SolvedCase> all;
    runner.with_workers(context.builds().bare_host(), [&](Launcher& launcher) {
        all.clear();
        for (const PlannedTest& test : list_cases_to_answer(question, context))
            all.push_back(solved(test, question, runner, launcher));
        return TestOutcomes();
    });
    return all;
}

/// Each file of the case that does not yet say what the solution did, with what it should hold.
std::map<fs::path, std::string> changes_for(const SolvedCase& solved, const Question& question,
                                            Answered answered_cases) {
    const bool exactly = answered_cases == Answered::overwrite;
    const auto& [output_file, answered] = solved;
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
        for (const SolvedCase& solved : cases_solved(*question, context)) {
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

}  // namespace grader
