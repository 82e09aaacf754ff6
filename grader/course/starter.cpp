#include "course/starter.h"

#include "support/files.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {

bool is_untouched(const Assignment& assignment, const std::string& file, std::string_view text) {
    const fs::path starter = assignment.starter_folder() / file;
    std::error_code absent;
    return fs::is_regular_file(starter, absent) &&
           with_line_feeds(read_input(starter)) == with_line_feeds(text);
}

bool is_code_file(const fs::path& name) {
    return is_source_file(name) ||
           contains(std::array{".h", ".hpp", ".hh", ".hxx", ".tpp", ".ipp", ".inl", ".tcc"},
                    name.extension().string());
}

std::map<std::string, std::string> given_data(const Assignment& assignment) {
    std::map<std::string, std::string> files;
    for (const std::string& name : assignment.given) {
        if (!is_code_file(name)) files[name] = read_input(assignment.starter_folder() / name);
    }
    return files;
}

}  // namespace grader
