#include "authoring/verify/mutant.h"

#include <algorithm>
#include <set>
#include <sstream>

#include "compile/course_inputs.h"
#include "compile/plain_compile.h"
#include "intake/intake.h"
#include "support/errors.h"
#include "support/installation.h"
#include "support/text.h"

namespace grader {
namespace {

/// A line of the plugin's list.
struct Change {
    std::string file;
    int line = 0;
    std::size_t column = 0;
    std::size_t length = 0;
    bool is_of_result = false;
    std::string replacement;

    auto operator<=>(const Change&) const = default;
};

Change read_change(const std::string& line) {
    Change change;
    std::istringstream fields(line);
    std::getline(fields, change.file, '\t');
    if (!(fields >> change.line >> change.column >> change.length >> change.is_of_result)) {
        throw Fault("the mutation plugin wrote '{}', which is not a change", line);
    }
    std::getline(fields.ignore(), change.replacement);
    return change;
}

std::set<Change> possible_changes(const Submission& solution, const Assignment& assignment,
                                  const std::vector<std::string>& files, Faults faults) {
    const fs::path plugin = library_folder() / "mutants.so";
    if (!fs::exists(plugin)) throw Fault("{} is missing; build or install the grader again", plugin.string());
    const ScratchFolder scratch;
    for (const auto& [name, file] : solution.files) {
        if (!contains(assignment.given, name)) write_file(scratch.path() / name, file.text);
    }
    const Toolchain tools = Toolchain::find();
    const Words with_prelude = {"-iquote", tools.harness_root, "-include", tools.prelude};
    std::set<Change> changes;
    for (const std::string& name : files) {
        if (!solution.files.contains(name) || !is_cpp(name)) continue;
        const Words flags = Words{"-fplugin=" + plugin.string(), "-Wno-everything"} +
                            flags_for_file(assignment, name) + include_flags(assignment, scratch.path()) +
                            include_flags(assignment, assignment.starter_folder());
        Finished listing = compile_plainly(scratch.path(), name, flags);
        // Marking supplies a forgotten #include.
        if (!listing.succeeded() && !is_compiled_as_c(assignment, name))
            listing = compile_plainly(scratch.path(), name, flags + with_prelude);
        const auto includes_it = [&](const auto& other) {
            return other.first != name && contains(files_used_by(solution, other.first), name);
        };
        if (!listing.succeeded() && std::ranges::none_of(solution.files, includes_it)) {
            // The other files may be enough to show that tests can fail.
            if (faults == Faults::also_results) continue;
            throw InputError("{} must compile by itself to be mutated:\n{}",
                             (assignment.solution_folder() / name).string(), clipped(listing.errors, 1500));
        }
        for (const std::string& line : lines_of(listing.output)) changes.insert(read_change(line));
    }
    return changes;
}

Mutant with_change(const std::string& text, const Change& change) {
    std::size_t line_start = 0;
    for (int line = 1; line < change.line; ++line) line_start = text.find('\n', line_start) + 1;
    const std::size_t start = line_start + change.column - 1;
    const std::size_t line_end = std::min(text.find('\n', start + change.length), text.size());
    const std::string original = text.substr(line_start, line_end - line_start);
    std::string mutated = original;
    mutated.replace(change.column - 1, change.length,
                    replaced(change.replacement, "@", text.substr(start, change.length)));
    return {change.file, text.substr(0, line_start) + mutated + text.substr(line_end), change.line, original,
            mutated};
}

}  // namespace

std::string Mutant::diff(const Assignment& assignment) const {
    const std::size_t count = lines_of(original).size();
    std::string diff = fmt::format("--- solutions/{0}/{1}\n+++ solutions/{0}/{1}\n@@ -{2},{3} +{2},{3} @@\n",
                                   assignment.id, file, line, count);
    for (const std::string& each : lines_of(original)) diff += "-" + each + "\n";
    for (const std::string& each : lines_of(mutated)) diff += "+" + each + "\n";
    return diff;
}

Submission Mutant::in(const Submission& solution, const Assignment& assignment) const {
    Submission submission;
    for (const Target& target : assignment.targets()) {
        std::vector<std::string> used;
        for (const std::string& name : target.files) {
            if (solution.files.contains(name))
                std::ranges::copy(files_used_by(solution, name), std::back_inserter(used));
        }
        if (!contains(used, file)) continue;
        for (const std::string& name : used) submission.files[name] = solution.files.at(name);
    }
    submission.files[file].text = text;
    return submission;
}

std::vector<std::string> files_to_mutate(const Assignment& assignment) {
    std::vector<std::string> answers;
    for (const Target& target : assignment.targets()) {
        for (const std::string& file : target.files) {
            if (!target.question().answer_is_tests && !contains(answers, file)) answers.push_back(file);
        }
    }
    return answers;
}

std::vector<Mutant> mutants_of(const Submission& solution, const Assignment& assignment,
                               const std::vector<std::string>& files, Faults faults) {
    std::vector<Mutant> mutants;
    for (const Change& change : possible_changes(solution, assignment, files, faults)) {
        if (change.is_of_result && faults == Faults::slips) continue;
        mutants.push_back(with_change(solution.files.at(change.file).text, change));
    }
    return mutants;
}

}  // namespace grader
