#include "authoring/kit/needs.h"

#include "authoring/kit/data_files.h"
#include "authoring/kit/included_files.h"
#include "course/files.h"
#include "kinds/kind.h"
#include "model/json.h"
#include "pipeline/skips.h"

namespace grader {

KitNeeds needs_of_kit(Context& context, const std::vector<PlannedTest>& visible) {
    const Assignment& assignment = context.assignment();
    KitNeeds needs;
    for (const Kind* kind : assignment.kinds())
        kind->add_kit_needs(context, assignment.questions_of(kind), visible, needs);
    for (const auto& [source, files] : included_by_drivers(context)) {
        for (const fs::path& file : files) needs.files.push_back({.file = file, .included_by = source});
    }
    const Marking marking{context, visible};
    add_data_of_tests(marking, needs);
    // A kit has no solution to ask whether a test always skips itself.
    for (const Question* question : needs.skipping) {
        const std::vector<std::string> names = tests_that_always_skip(marking, *question);
        if (!names.empty())
            needs.made[path_in_course(skip_list_file(*question, assignment), assignment)] = json_text(names);
    }
    return needs;
}

}  // namespace grader
