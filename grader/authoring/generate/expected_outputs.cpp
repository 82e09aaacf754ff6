#include "authoring/generate/expected_outputs.h"

#include "pipeline/programs.h"
#include "run/program/comparison.h"

namespace grader {
namespace {

/// Each file of the case that does not yet say what the solution did, with what it should hold.
std::map<fs::path, std::string> changes_for(const SolvedCase& solved, const Question& question,
                                            bool exactly) {
    const auto& [output_file, answered] = solved;
    const bool is_new = !fs::exists(output_file);
    const ProgramCase stored = read_case(output_file);
    const auto differ = [&](const std::string& expected, const std::string& got) {
        return exactly || is_new ? expected != got
                                 : first_difference(expected, got, question.compare).has_value();
    };
    std::map<fs::path, std::string> changes;
    // With a checker, the stored answer need not be the solution's.
    if (is_new || ((exactly || question.checker.empty()) && differ(stored.output, answered.output)))
        changes[output_file] = answered.output;
    if (stored.exit_code != answered.exit_code)
        changes[part_of_case(output_file, ".exit")] = std::to_string(answered.exit_code) + "\n";
    for (const auto& [name, bytes] : answered.after) {
        // An older case that asks nothing of a file was meant not to.
        if (stored.after.contains(name) ? differ(stored.after.at(name), bytes) : is_new)
            changes[part_of_case(output_file, ".after") / name] = bytes;
    }
    return changes;
}

}  // namespace

ExpectedOutputs expected_outputs(const Assignment& assignment, bool overwrite,
                                 const GradingOptions& options) {
    ExpectedOutputs done;

    for (const Question* question : assignment.questions()) {
        if (question->kind != QuestionKind::program) continue;
        for (const SolvedCase& solved : cases_solved(assignment, *question, options)) {
            ++done.cases;
            for (const auto& [file, bytes] : changes_for(solved, *question, overwrite)) {
                if (overwrite || (!fs::exists(solved.output_file) && !fs::exists(file))) {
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
