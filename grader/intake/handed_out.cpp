#include "intake/handed_out.h"

#include <utility>

#include "course/starter.h"
#include "support/file_endings.h"
#include "support/text.h"

namespace grader {

bool is_blank_or_stub(const Assignment& assignment, const std::string& key, const std::string& text) {
    const std::string code = bare_code(text);
    return trimmed(code).empty() || code == starters_code(assignment, key);
}

HandedOut::HandedOut(const Assignment& assignment) {
    for (const fs::path& folder : {assignment.starter_folder(), assignment.tests_folder() / "visible"}) {
        for (const fs::path& file : files_below(folder)) {
            if (is_named_as_source(file.filename().native()) && fs::is_regular_file(file))
                files_.push_back(file);
        }
    }
}

bool HandedOut::holds(const std::string& text) {
    for (const fs::path& file : std::exchange(files_, {})) codes_.insert(bare_code(read_input(file)));
    return codes_.contains(bare_code(text));
}

}  // namespace grader
