#include "authoring/new/draft.h"

#include <algorithm>

#include "course/course.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

const fs::path course_file = "tests/course.toml";

void check_name(const std::string& name) {
    constexpr std::size_t longest = 64;
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_' || letter == '-';
    };
    if (name.empty() || name.size() > longest || name.starts_with('-') ||
        !std::ranges::all_of(name, is_plain)) {
        throw InputError(
            "'{}' cannot name an assignment; use up to {} letters, digits, _ and -, as in week_1", name,
            longest);
    }
}

void check_room(const fs::path& root, const std::string& name) {
    const bool is_course = fs::exists(root / course_file) || fs::exists(root / kits_own_folder / course_file);
    if (is_course && load_course(root).is_kit) {
        throw InputError("{} is a student's kit; write assignments in a course, or in an empty folder",
                         root.string());
    }
    for (const std::string& place :
         {"tests/" + name, "starter/" + name, "solutions/" + name, "handouts/" + name + ".md"}) {
        std::error_code unreadable;
        if (fs::exists(fs::symlink_status(root / place, unreadable))) {
            throw InputError("{} already exists; choose another name", (root / place).string());
        }
    }
}

/// The file itself, or the highest folder that writing it would make.
fs::path first_new_step(fs::path path) {
    std::error_code unreadable;
    while (path.has_relative_path() && !fs::exists(fs::symlink_status(path.parent_path(), unreadable)))
        path = path.parent_path();
    return path;
}

}  // namespace

Draft::Draft(fs::path root, const std::string& name) : root_(std::move(root)) {
    check_name(name);
    check_room(root_, name);
}

Draft::~Draft() {
    std::error_code ignored;
    for (const fs::path& path : made_) fs::remove_all(path, ignored);
}

void Draft::write(const fs::path& file, const std::string& text) {
    try {
        if (file == course_file && fs::exists(root_ / file)) return;
        made_.push_back(first_new_step(fs::absolute(root_ / file)));
        write_file(root_ / file, text);
        if (!contains(written_, file)) written_.push_back(file);
    } catch (const std::exception& cause) {
        throw InputError("the assignment cannot be written in {}: {}", root_.string(), cause.what());
    }
}

std::vector<fs::path> Draft::keep() {
    made_.clear();
    return written_;
}

}  // namespace grader
