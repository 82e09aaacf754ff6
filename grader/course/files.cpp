#include "course/files.h"

#include <algorithm>

#include "support/litter.h"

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

bool is_named_within(const fs::path& path, const fs::path& folder) {
    const fs::path steps = path.lexically_normal().lexically_relative(folder.lexically_normal());
    return !steps.empty() && *steps.begin() != "..";
}

}  // namespace grader
