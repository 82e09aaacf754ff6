#include "authoring/kit/data_files.h"

#include <algorithm>

#include "course/files.h"
#include "intake/entries/compiled.h"
#include "pipeline/observe.h"
#include "support/litter.h"
#include "support/open_watch.h"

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

/// Nothing of this run is cached, so `marking` may change what the tests find.
bool solution_passes(const Marking& marking, const Questions& questions) {
    const Assignment& assignment = marking.context.assignment();
    const Submission solution = solution_of(assignment);
    const auto passes = [](const TestFacts& test) {
        return test.result.status == Status::passed || test.result.status == Status::skipped;
    };
    return std::ranges::all_of(questions, [&](const Question* question) {
        const Observations seen = observe(marking, solution, group_with(*question, assignment), Reuse::never);
        const QuestionFacts& facts = *seen.first_try(question->id);
        return !facts.refusal && std::ranges::all_of(facts.tests, passes);
    });
}

/// Nothing, unless the solution passes with those alone. A test may need a file that it never opens, for its
/// name or its size.
std::optional<std::vector<fs::path>> opened_among(const std::vector<fs::path>& names, Marking marking,
                                                  const Questions& questions) {
    marking.excuses_skips = false;
    OpenWatch watch;
    marking.on_test_folder = [&](const fs::path& folder) { watch.add(folder); };
    if (!solution_passes(marking, questions)) return std::nullopt;
    std::vector<fs::path> opened;
    std::vector<fs::path> unopened;
    std::ranges::partition_copy(names, std::back_inserter(opened), std::back_inserter(unopened),
                                [&](const fs::path& name) { return watch.opened().contains(name); });
    marking.on_test_folder = [&](const fs::path& folder) {
        for (const fs::path& name : unopened) fs::remove(folder / name);
    };
    if (!unopened.empty() && !solution_passes(marking, questions)) return std::nullopt;
    return opened;
}

}  // namespace

void add_data_of_tests(const Marking& marking, KitNeeds& needs) {
    if (!needs.needs_all_data && needs.opening_data.empty()) return;
    const fs::path visible = marking.context.assignment().tests_folder() / "visible";
    const std::vector<fs::path> names = visible_data(marking.context.assignment());
    if (names.empty()) return;
    if (const auto opened =
            needs.needs_all_data ? std::nullopt : opened_among(names, marking, needs.opening_data)) {
        for (const fs::path& name : *opened) needs.files.push_back({visible / name});
        return;
    }
    for (const fs::path& name : names) {
        if (!is_litter_or_built(name.string()) && !is_compiled(name.string(), read_input(visible / name)))
            needs.files.push_back({visible / name});
    }
    needs.for_author.emplace_back(
        "They get all the data in visible/, since the solution could not show which of it the tests need.");
}

}  // namespace grader
