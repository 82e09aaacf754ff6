#include "authoring/kit/gather.h"

#include <algorithm>

#include "intake/entries/litter.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {

void add_file(Kit& kit, PackedFile file) {
    if (std::ranges::find(kit, file.path, &PackedFile::path) != kit.end()) {
        throw InputError("the starter has a file {}, which the kit writes for itself; rename it", file.path);
    }
    kit.push_back(std::move(file));
}

void add_folder(Kit& kit, const fs::path& folder, const std::string& prefix,
                const std::function<bool(const fs::path&)>& wanted) {
    for (const fs::path& file : files_below(folder)) {
        const fs::path inside = file.lexically_relative(folder);
        if (is_litter_or_built(inside.string()) || (wanted && !wanted(inside))) continue;
        const bool executable = (fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms::none;
        add_file(kit, {prefix + inside.string(), read_input(file), executable});
    }
}

std::string course_file(const Course& course, bool is_kit) {
    const std::string name = replaced(replaced(course.name, "\\", "\\\\"), "\"", "\\\"");
    return fmt::format("schema = 1\nname = \"{}\"\n{}", name, is_kit ? "kit = true\n" : "");
}

}  // namespace grader
