#include "course/files.h"

#include <algorithm>

#include "support/litter.h"
#include "support/text.h"

namespace grader {

std::vector<fs::path> course_files_below(const fs::path& folder) {
    const auto is_left_behind = [](const fs::path& name) {
        return is_left_by_a_tool(name.native()) || name == ".gitkeep";  // That stands for an empty folder.
    };
    std::vector<fs::path> files = files_through_links(folder);
    std::erase_if(files, [&](const fs::path& file) {
        return std::ranges::any_of(file.lexically_relative(folder), is_left_behind);
    });
    return files;
}

FolderContents contents_of_folder(const fs::path& folder) {
    FolderContents contents;
    for (const fs::path& file : course_files_below(folder))
        contents[file.lexically_relative(folder)] = read_input(file);
    return contents;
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

bool is_named_within(const fs::path& path, const fs::path& folder) {
    const fs::path steps = path.lexically_normal().lexically_relative(folder.lexically_normal());
    return !steps.empty() && *steps.begin() != "..";
}

}  // namespace grader
