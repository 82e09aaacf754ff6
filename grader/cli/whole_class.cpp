#include "cli/whole_class.h"

#include <unistd.h>

#include <cstdio>

#include "cohort/import/class_assignment.h"
#include "cohort/progress.h"
#include "course/course.h"
#include "kinds/table.h"
#include "support/errors.h"

namespace grader {

Assignment assignment_to_mark(const CourseOptions& options, const Download& download) {
    const Course course = find_course(options.course);
    if (course.is_kit) {
        throw InputError(
            "{} is a student's kit, without the hidden tests and the solutions, so it cannot mark a class; "
            "name the full course with --course",
            course.root.string());
    }
    if (!options.assignment.empty() || course.assignments.empty()) return options.choose({});
    std::vector<Assignment> assignments;
    for (const std::string& id : course.assignments) assignments.push_back(load_assignment(course, id));
    return assignment_of_class(download, assignments);
}

std::function<void(std::size_t done, std::size_t count)> progress_bar() {
    return [progress = Progress(isatty(STDERR_FILENO) != 0)](std::size_t done, std::size_t count) mutable {
        const auto now = std::chrono::steady_clock::now().time_since_epoch();
        std::fputs(progress.step(done, count, std::chrono::floor<std::chrono::milliseconds>(now)).c_str(),
                   stderr);
    };
}

}  // namespace grader
