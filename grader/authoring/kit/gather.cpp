#include "authoring/kit/gather.h"

#include <algorithm>

#include "support/errors.h"
#include "support/litter.h"
#include "support/text.h"

namespace grader {

void add_file(Kit& kit, PackedFile file) {
    if (std::ranges::find(kit, file.path, &PackedFile::path) != kit.end()) {
        throw InputError("the starter has a file {}, which the kit writes for itself; rename it", file.path);
    }
    kit.push_back(std::move(file));
}

PackedFile packed_as(const fs::path& file, const std::string& path) {
    std::string bytes = read_input(file);
    const bool executable = (fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms::none;
    return {.path = path, .bytes = std::move(bytes), .executable = executable};
}

std::vector<fs::path> starter_files(const Assignment& assignment) {
    const std::vector<std::string> asked = assignment.files();
    std::vector<fs::path> files = files_through_links(assignment.starter_folder());
    std::erase_if(files, [&](const fs::path& file) {
        const std::string name = file.lexically_relative(assignment.starter_folder());
        const bool is_named = contains(asked, name) || contains(assignment.given, name);
        return !fs::exists(file) || is_litter_or_built(is_named ? file.filename().string() : name);
    });
    return files;
}

std::vector<fs::path> files_a_checker_may_load(const Assignment& assignment) {
    const auto is_tools = [](const fs::path& step) { return is_left_by_a_tool(step.native()); };
    std::vector<fs::path> files = starter_files(assignment);
    for (const fs::directory_entry& entry : fs::directory_iterator(assignment.course.root / "tests")) {
        const std::string name = entry.path().filename();
        if (name != assignment.id && contains(assignment.course.assignments, name)) continue;
        for (const fs::path& file : files_through_links(entry.path())) {
            const fs::path path = path_in_course(file, assignment);
            if (fs::exists(file) && std::ranges::none_of(path, is_tools) && name != "course.toml")
                files.push_back(file);
        }
    }
    return files;
}

fs::path path_in_course(const fs::path& file, const Assignment& assignment) {
    return file.lexically_normal().lexically_relative(assignment.course.root);
}

bool has_kind(const Assignment& assignment, QuestionKind kind) {
    return std::ranges::count(assignment.questions(), kind, &Question::kind) > 0;
}

std::string course_file(const Course& course, bool is_kit) {
    const std::string name = replaced(replaced(course.name, "\\", "\\\\"), "\"", "\\\"");
    return fmt::format("schema = 1\nname = \"{}\"\n{}", name, is_kit ? "kit = true\n" : "");
}

}  // namespace grader
