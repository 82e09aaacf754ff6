#include "authoring/kit/data_files.h"

#include <algorithm>

#include "authoring/kit/gather.h"
#include "authoring/kit/open_watch.h"
#include "course/starter.h"
#include "intake/entries/compiled.h"
#include "intake/intake.h"
#include "pipeline/suites.h"
#include "support/litter.h"
#include "support/text.h"

namespace grader {
namespace {

/// What marking puts in a test's folder from visible/, by paths within that.
std::vector<fs::path> visible_data(const Assignment& assignment) {
    const fs::path folder = assignment.tests_folder() / "visible";
    std::vector<fs::path> names;
    for (const fs::path& file : course_files_below(folder)) {
        if (!is_code_file(file) && fs::exists(file)) names.push_back(file.lexically_relative(folder));
    }
    return names;
}

/// Nothing of this run is cached, so `options` may change what the tests find.
bool solution_passes_suites(const Assignment& assignment, const GradingOptions& options) {
    if (!fs::is_directory(assignment.solution_folder())) return false;
    Context context(assignment, options);
    const Submission solution = take_in(assignment.solution_folder(), assignment);
    const auto passes = [](const TestFacts& test) {
        return test.result.status == Status::passed || test.result.status == Status::skipped;
    };
    return std::ranges::all_of(assignment.targets(), [&](const Target& target) {
        if (target.kind != QuestionKind::suite) return true;
        const QuestionFacts facts = observe_suite(context, solution, target).questions.front();
        return !facts.refusal && std::ranges::all_of(facts.tests, passes);
    });
}

/// Nothing, unless the solution passes with those alone. A test may need a file that it never opens, for its
/// name or its size.
std::optional<std::vector<fs::path>> opened_among(const std::vector<fs::path>& names,
                                                  const Assignment& assignment, GradingOptions options) {
    OpenWatch watch;
    options.on_test_folder = [&](const fs::path& folder) { watch.add(folder); };
    if (!solution_passes_suites(assignment, options)) return std::nullopt;
    std::vector<fs::path> opened;
    std::vector<fs::path> unopened;
    for (const fs::path& name : names) (watch.opened().contains(name) ? opened : unopened).push_back(name);
    options.on_test_folder = [&](const fs::path& folder) {
        for (const fs::path& name : unopened) fs::remove(folder / name);
    };
    if (!unopened.empty() && !solution_passes_suites(assignment, options)) return std::nullopt;
    return opened;
}

}  // namespace

SuitesData data_of_suites(const Assignment& assignment, const GradingOptions& options) {
    const bool has_own_tests = has_kind(assignment, QuestionKind::tests);
    if (!has_own_tests && !has_kind(assignment, QuestionKind::suite)) return {};
    const std::vector<fs::path> names = visible_data(assignment);
    if (names.empty()) return {};
    // There is no telling what a student's own tests will open.
    const auto opened = has_own_tests ? std::nullopt : opened_among(names, assignment, options);
    SuitesData data{.is_unsifted = !opened};
    for (const fs::path& name : opened.value_or(names)) {
        const fs::path file = assignment.tests_folder() / "visible" / name;
        if (opened || (!is_litter_or_built(name.string()) && !is_compiled(name.string(), read_input(file))))
            data.files.push_back(file);
    }
    return data;
}

}  // namespace grader
