#include "course/course.h"

#include <algorithm>

#include "course/table.h"
#include "support/errors.h"
#include "support/installation.h"
#include "support/text.h"

namespace grader {
namespace {

bool is_course(const fs::path& folder) {
    std::error_code unreadable;
    return fs::is_regular_file(folder / "tests" / "course.toml", unreadable);
}

fs::path root_of_course_in(const fs::path& folder) {
    return !is_course(folder) && is_course(folder / kits_own_folder) ? folder / kits_own_folder : folder;
}

}  // namespace

Course load_course(const fs::path& folder) {
    const fs::path root = root_of_course_in(folder);
    if (!is_course(root)) throw InputError("{} is not a course: it has no tests/course.toml", root.string());
    Course course{.root = fs::canonical(root)};
    const Table top = Table::read(course.root / "tests" / "course.toml");
    top.require_schema(1);
    top.allow_only({"schema", "name", "kit"});
    course.name = printable_line(top.text("name", course.root.filename().string()));
    course.is_kit = top.flag("kit", false);
    for (const auto& entry : fs::directory_iterator(course.root / "tests")) {
        if (entry.is_directory() && fs::exists(entry.path() / "marks.toml"))
            course.assignments.push_back(entry.path().filename());
    }
    std::sort(course.assignments.begin(), course.assignments.end());
    return course;
}

std::optional<fs::path> nearest_course(const fs::path& start) {
    for (fs::path folder = fs::weakly_canonical(fs::absolute(start));; folder = folder.parent_path()) {
        if (const fs::path root = root_of_course_in(folder); is_course(root)) return root;
        if (folder == folder.parent_path()) return std::nullopt;
    }
}

Course find_course(const fs::path& named) {
    if (!named.empty()) return load_course(named);
    if (const auto nearest = nearest_course(fs::current_path())) return load_course(*nearest);
    if (const fs::path installed = share_folder() / "course"; is_course(installed))
        return load_course(installed);
    throw InputError(
        "no course found: there is no tests/course.toml at or above {}, and none is installed that you may "
        "read. "
        "Run this inside your kit or course, or name it with --course DIR",
        fs::current_path().string());
}

}  // namespace grader
