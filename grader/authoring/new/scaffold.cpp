#include "authoring/new/scaffold.h"

#include <algorithm>
#include <cctype>
#include <map>

#include "course/course.h"
#include "support/errors.h"
#include "support/installation.h"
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
    if (fs::exists(root / course_file) && load_course(root).is_kit) {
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

/// The student's header takes the assignment's name, unless that would hide one of the system's, or be
/// mistaken for another assignment's.
std::string stem_for(const fs::path& root, const std::string& name) {
    const fs::path header = name + ".h";
    const auto is_namesake = [&](const fs::path& file) {
        return lower_case(file.filename().string()) == lower_case(header.string());
    };
    const bool is_taken = fs::exists("/usr/include" / header) ||
                          std::ranges::any_of(files_below(root / "starter"), is_namesake);
    return is_taken ? name + "_answers" : name;
}

/// Each file of the template, with the name filled in, by where it goes.
std::map<fs::path, std::string> filled_template(const std::string& name, const std::string& stem) {
    const auto filled = [&](const std::string& text) {
        return replaced(replaced(text, "@NAME@", name), "@STEM@", stem);
    };
    const fs::path folder = share_folder() / "new";
    std::map<fs::path, std::string> files;
    for (const fs::path& file : files_below(folder)) {
        files[filled(file.lexically_relative(folder).replace_extension())] = filled(read_file(file));
    }
    if (files.empty()) throw Fault("{} is missing; build or install the grader again", folder.string());
    return files;
}

/// The file itself, or the highest folder that writing it would make.
fs::path first_new_step(fs::path path) {
    std::error_code unreadable;
    while (path.has_relative_path() && !fs::exists(fs::symlink_status(path.parent_path(), unreadable)))
        path = path.parent_path();
    return path;
}

}  // namespace

std::vector<fs::path> write_new_assignment(const fs::path& root, const std::string& name) {
    check_name(name);
    check_room(root, name);
    std::map<fs::path, std::string> files = filled_template(name, stem_for(root, name));
    if (fs::exists(root / course_file)) files.erase(course_file);

    std::vector<fs::path> written;
    std::vector<fs::path> made;
    try {
        for (const auto& [file, text] : files) {
            made.push_back(first_new_step(fs::absolute(root / file)));
            write_file(root / file, text);
            written.push_back(file);
        }
    } catch (const std::exception& cause) {
        std::error_code ignored;
        for (const fs::path& path : made) fs::remove_all(path, ignored);
        throw InputError("the assignment cannot be written in {}: {}", root.string(), cause.what());
    }
    return written;
}

}  // namespace grader
