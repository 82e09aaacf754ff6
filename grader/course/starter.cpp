#include "course/starter.h"

#include <functional>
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

std::string bare_code(std::string_view text) {
    const std::string lines = with_line_feeds(text);
    std::string code = "\n";
    for (const CodeToken& token : code_tokens(lines)) {
        if (token.text != "\n") code.append(token.text) += '\n';
    }
    return code;
}

std::string starters_code(const Assignment& assignment, const std::string& file) {
    const fs::path starter = assignment.starter_folder() / file;
    std::error_code absent;
    return bare_code(fs::is_regular_file(starter, absent) ? read_input(starter) : "");
}

std::map<std::string, std::string> handed_out_texts(const Assignment& assignment) {
    std::vector<fs::path> files = files_below(assignment.starter_folder());
    std::erase_if(files, std::not_fn(is_c_or_cpp_file));
    if (fs::is_regular_file(assignment.handout())) files.push_back(assignment.handout());
    std::map<std::string, std::string> texts;
    for (const fs::path& file : files) {
        if (fs::file_size(file) <= largest_handwritten_file)
            texts[printable_line(file.lexically_relative(assignment.course.root).string())] =
                printable(with_line_feeds(read_input(file)));
    }
    return texts;
}

std::map<std::string, std::string> given_data(const Assignment& assignment) {
    std::map<std::string, std::string> files;
    for (const std::string& name : assignment.given) {
        if (!is_code_file(name)) files[name] = read_input(assignment.starter_folder() / name);
    }
    return files;
}

}  // namespace grader
