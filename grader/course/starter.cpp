#include "course/starter.h"

#include "support/files.h"
#include "support/tokens.h"

namespace grader {

bool is_untouched(const Assignment& assignment, const std::string& file, std::string_view text) {
    const fs::path starter = assignment.starter_folder() / file;
    std::error_code absent;
    return fs::is_regular_file(starter, absent) &&
           with_line_feeds(read_input(starter)) == with_line_feeds(text);
}

}  // namespace grader
