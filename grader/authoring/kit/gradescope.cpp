#include "authoring/kit/gather.h"
#include "authoring/kit/kit.h"
#include "authoring/kit/templates.h"
#include "support/errors.h"

namespace grader {

Kit gradescope_kit(const Assignment& assignment, const KitOptions& options) {
    if (assignment.course.is_kit) {
        throw InputError(
            "{} is a student's kit, with no solution or hidden tests; name the course with --course DIR",
            assignment.course.root.string());
    }
    const std::string& id = assignment.id;
    const KitTemplates templates(assignment, options);
    Kit kit{{"setup.sh", templates.filled("gradescope/setup.sh"), true},
            {"run_autograder", templates.filled("gradescope/run_autograder"), true},
            {"install-grader", templates.filled("install-grader"), true},
            {"Dockerfile", templates.filled("gradescope/Dockerfile")},
            {"course/tests/course.toml", course_file(assignment.course, false)},
            {"course/handouts/" + id + ".md", read_input(assignment.handout())}};
    add_folder(kit, assignment.starter_folder(), "course/starter/" + id + "/");
    add_folder(kit, assignment.solution_folder(), "course/solutions/" + id + "/");
    add_folder(kit, assignment.tests_folder(), "course/tests/" + id + "/",
               [](const fs::path& in_tests) { return *in_tests.begin() != "wrong"; });
    if (!options.grader_package.empty()) {
        std::string package = read_input(options.grader_package);
        const bool is_bundle = package.starts_with("\x1f\x8b");
        if (!is_bundle && !package.starts_with("!<arch>\ndebian-binary"))
            throw InputError("{} is not a Debian package or a bundle", options.grader_package.string());
        add_file(kit, {is_bundle ? "grader.tar.gz" : "grader.deb", std::move(package)});
    }
    return kit;
}

}  // namespace grader
