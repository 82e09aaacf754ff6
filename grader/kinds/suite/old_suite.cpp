#include "kinds/suite/old_suite.h"

#include <algorithm>
#include <set>

#include "support/files.h"
#include "support/includes.h"
#include "support/text.h"
#include "toolchain/layout/layout.h"

namespace grader {

std::string text_of_suite(const Assignment& assignment, const fs::path& file) {
    std::string text = read_input(file);
    std::set<fs::path> known(assignment.given.begin(), assignment.given.end());
    for (const std::string& name : assignment.files()) known.insert(name);
    std::vector<IncludeName> includes = includes_in(text);
    std::ranges::reverse(includes);
    for (const IncludeName& include : includes) {
        const fs::path name = include.name;
        const auto is_namesake = [&](const fs::path& each) { return each.filename() == name.filename(); };
        const bool is_installed = include.angled || tool_layout().has_header(include.name);
        if (!is_installed && !include.guessed && std::ranges::count_if(known, is_namesake) == 1)
            text.replace(include.offset, include.name.size(),
                         std::ranges::find_if(known, is_namesake)->string());
    }
    return text;
}

}  // namespace grader
