#include "course/secrets.h"

#include <algorithm>
#include <array>

#include "course/files.h"
#include "course/starter.h"
#include "support/text.h"

namespace grader {

bool is_secret(const fs::path& file, const Assignment& assignment) {
    const fs::path& root = assignment.course.root;
    std::vector<fs::path> folders;
    for (const std::string& id : assignment.course.assignments) {
        folders.push_back(root / "solutions" / id);
        for (const char* name : {"hidden", "wrong", "bugs"}) folders.push_back(root / "tests" / id / name);
    }
    // The solution's folder may be a link to a project that has the tests or the starter inside it.
    const auto is_public_part_of = [&](const fs::path& folder) {
        return std::ranges::any_of(
            std::array{assignment.tests_folder(), assignment.starter_folder()},
            [&](const fs::path& part) { return is_within(file, part) && is_within(part, folder); });
    };
    return std::ranges::any_of(folders, [&](const fs::path& folder) {
        return is_named_within(file, folder) || (is_within(file, folder) && !is_public_part_of(folder));
    });
}

bool is_vendored_framework(const fs::path& file) {
    return contains(
        std::array{"catch", "catch_amalgamated", "doctest", "gtest-all", "gmock-all", "gmock-gtest-all"},
        file.stem().string());
}

std::vector<fs::path> secrets_of_solution(const Assignment& assignment,
                                          const std::vector<std::string>& files) {
    std::vector<fs::path> all;
    std::vector<fs::path> changed;
    for (const std::string& name : files) {
        const fs::path file = assignment.solution_folder() / name;
        if (!fs::exists(file)) continue;
        all.push_back(file);
        if (!is_untouched(assignment, name, read_input(file))) changed.push_back(file);
    }
    return changed.empty() ? all : changed;
}

}  // namespace grader
