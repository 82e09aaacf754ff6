#include "intake/handed_out.h"

#include <algorithm>

#include "course/starter.h"
#include "support/text.h"

namespace grader {

bool is_blank_or_stub(const Assignment& assignment, const std::string& key, const std::string& text) {
    return trimmed(text).empty() || is_untouched(assignment, key, text);
}

HandedOut::HandedOut(const Assignment& assignment) : assignment_(assignment) {
    for (const fs::path& folder : {assignment.starter_folder(), assignment.tests_folder() / "visible"}) {
        for (const fs::path& file : files_below(folder)) by_name_.emplace(file.filename(), file);
    }
}

bool HandedOut::holds(std::string_view name, const std::string& text) const {
    const auto [namesake, end] = by_name_.equal_range(std::string(name));
    return std::any_of(namesake, end,
                       [&](const auto& file) { return is_untouched(assignment_, file.second, text); });
}

}  // namespace grader
