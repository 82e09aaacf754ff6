#include "authoring/kit/data_files.h"

#include "intake/entries/compiled.h"
#include "pipeline/needed_data.h"
#include "support/litter.h"

namespace grader {

void add_data_of_tests(const Marking& marking, KitNeeds& needs) {
    if (!needs.needs_all_data && needs.opening_data.empty()) return;
    const fs::path visible = marking.context.assignment().tests_folder() / "visible";
    const std::vector<fs::path> names = visible_data(marking.context.assignment());
    if (names.empty()) return;
    const NeededData needed =
        needs.needs_all_data ? NeededData() : data_needed_among(names, marking, needs.opening_data);
    if (needed.is_complete) {
        for (const fs::path& name : needed.names) needs.files.push_back({visible / name});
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
