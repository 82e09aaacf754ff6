#include "authoring/kit/gather.h"

#include <fmt/format.h>

#include <algorithm>

#include "support/errors.h"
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

std::string course_file(const Course& course) {
    const std::string name = replaced(replaced(course.name, "\\", "\\\\"), "\"", "\\\"");
    return fmt::format("schema = 1\nname = \"{}\"\n", name);
}

}  // namespace grader
