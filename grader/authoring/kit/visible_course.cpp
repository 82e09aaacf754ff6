#include "authoring/kit/visible_course.h"

#include "authoring/kit/course_files.h"
#include "authoring/kit/gather.h"
#include "authoring/kit/needs.h"
#include "authoring/kit/scheme.h"
#include "pipeline/planning.h"
#include "support/text.h"

namespace grader {

VisibleCourse visible_course(const Assignment& whole, const KitOptions& options) {
    StudentsKit made;
    add_starter(made, whole);

    // Only the course's own code runs here, so a machine with no sandbox will do.
    Context context(whole, {.hidden_tests = false, .isolation = sandbox_found().isolation});
    const std::vector<PlannedTest> visible = list_tests(context);
    Assignment assignment = without_hidden_tests(whole, visible);
    std::erase_if(assignment.given, [&](const std::string& name) {
        return !contains(made.taken, path_in_course(whole.starter_folder() / name, whole));
    });
    KitNeeds needs = needs_of_kit(context, plan_of(visible, assignment));
    made.taken.push_back(path_in_course(whole.scheme_file(), whole));
    add_file(made.files, {made.taken.back(), scheme_text(assignment, needs)});
    add_file(made.files, {"tests/course.toml", course_file(assignment.course) + "kit = true\n"});
    add_needed_files(made, needs, whole);
    note_what_is_left_out(made, assignment, whole);
    made.remarks = needs.for_author;
    KitTemplates templates(assignment, options, needs);
    return {std::move(made), std::move(needs), std::move(templates)};
}

}  // namespace grader
