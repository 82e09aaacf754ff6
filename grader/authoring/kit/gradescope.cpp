#include <algorithm>
#include <set>

#include "authoring/kit/gather.h"
#include "authoring/kit/included_files.h"
#include "authoring/kit/kit.h"
#include "authoring/kit/templates.h"
#include "course/starter.h"
#include "support/errors.h"
#include "support/litter.h"
#include "support/text.h"

namespace grader {
namespace {

/// All that `check` may read of the course, some of it twice. A test may open a file of any name.
std::vector<fs::path> files_for_marking(const Assignment& assignment) {
    std::vector<fs::path> files = starter_files(assignment);
    for (const fs::path& folder : {assignment.starter_folder(), assignment.solution_folder()}) {
        for (const fs::path& file : files_through_links(folder)) {
            const bool is_litter_but_not_code =
                is_litter_or_built(file.lexically_relative(folder).string()) && !is_code_file(file);
            if (fs::exists(file) && !is_litter_but_not_code) files.push_back(file);
        }
    }
    for (const fs::path& file : files_through_links(assignment.tests_folder())) {
        const fs::path inside = file.lexically_relative(assignment.tests_folder());
        // Any other broken link may stand for the hidden tests, so reading it stops the kit.
        const bool is_editors_lock = !fs::exists(file) && is_litter(inside.string());
        if (!contains(inside, ".git") && !is_editors_lock) files.push_back(file);
    }
    if (std::ranges::any_of(assignment.questions(), &Question::may_read_any_file))
        std::ranges::copy(files_a_checker_may_load(assignment), std::back_inserter(files));
    std::erase_if(files, [&](const fs::path& file) {
        return is_named_within(file, assignment.tests_folder() / "wrong");
    });
    Context context(assignment, {});
    for (const auto& [source, included] : included_by_drivers(context))
        files.insert(files.end(), included.begin(), included.end());
    for (const auto& [source, read] : context.builds().inputs().by_source)
        std::ranges::copy(files_of_course_in(read, assignment), std::back_inserter(files));
    return files;
}

}  // namespace

Kit gradescope_kit(const Assignment& assignment, const KitOptions& options) {
    if (assignment.course.is_kit) {
        throw InputError(
            "{} is a student's kit, with no solution or hidden tests; name the course with --course DIR",
            assignment.course.root.string());
    }
    const std::string& id = assignment.id;
    const KitTemplates templates(assignment, options);
    Kit kit{templates.script("gradescope/setup.sh", "setup.sh"),
            templates.script("gradescope/run_autograder", "run_autograder"),
            templates.script("install-grader", "install-grader"),
            {"Dockerfile", templates.filled("gradescope/Dockerfile")},
            {"course/tests/course.toml", course_file(assignment.course)},
            {"course/handouts/" + id + ".md", read_input(assignment.handout())}};
    std::set<fs::path> packed;
    for (const fs::path& file : files_for_marking(assignment)) {
        const fs::path path = "course" / path_in_course(file, assignment);
        if (packed.insert(path).second) add_file(kit, packed_as(file, path));
    }
    if (!options.bundle.package.empty()) add_file(kit, {"grader.tar.gz", read_input(options.bundle.package)});
    return kit;
}

}  // namespace grader
