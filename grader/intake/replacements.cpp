#include "intake/replacements.h"

#include <algorithm>

#include "course/starter.h"
#include "intake/handed_out.h"
#include "intake/text/definitions.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

std::vector<std::string> functions_expected_in(const std::string& key, const Assignment& assignment) {
    std::vector<std::string> names;
    for (const fs::path& folder : {assignment.starter_folder(), assignment.solution_folder()}) {
        if (fs::is_regular_file(folder / key))
            std::ranges::move(functions_defined_in(with_line_feeds(read_input(folder / key))),
                              std::back_inserter(names));
    }
    for (const Question* question : assignment.questions()) {
        if (question->file == key && question->is_about_a_function()) names.push_back(question->plain_name());
    }
    return names;
}

}  // namespace

Replacements::Replacements(const Assignment& assignment, const Submission& submission) {
    for (const std::string& key : assignment.files()) {
        const auto starts_there = [&](const Question* question) {
            return question->start == CodeStart::main && question->file == key;
        };
        const auto marked = submission.files.find(key);
        files_.push_back({.key = key,
                          .name = FileName(last_step(key)),
                          .functions = functions_expected_in(key, assignment),
                          .is_program = std::ranges::any_of(assignment.questions(), starts_there),
                          .is_written = marked != submission.files.end() &&
                                        !is_blank_or_stub(assignment, key, marked->second.text)});
    }
}

std::vector<std::string> Replacements::files_for(std::string_view name, const Reading& reading,
                                                 const std::vector<std::string>& defines) const {
    const auto may_be = [&](const AskedFile& file) {
        if (!reading.obstacle.empty()) return !file.is_written;
        if (reading.text.size() > largest_handwritten_file ||
            includes_file(reading.text, std::string(last_step(file.key))))
            return false;
        if (FileName(name).likeness_to(file.name) <= Likeness::respelled)
            return !trimmed(bare_code(reading.text)).empty();
        return share_a_function(defines, file.functions) ||
               (contains(defines, "main") && may_be_program(file, name));
    };
    std::vector<std::string> keys;
    for (const AskedFile& file : files_) {
        if (may_be(file)) keys.push_back(file.key);
    }
    return keys;
}

/// Every program has a `main`, so only its name can show that it is a driver, or another question's answer.
bool Replacements::may_be_program(const AskedFile& file, std::string_view name) const {
    if (!file.is_program) return false;
    const std::string lower = lower_case(name);
    const auto has_word = [&](const char* word) {
        return lower.find(word) != std::string::npos && lower_case(file.key).find(word) == std::string::npos;
    };
    if (file.is_written && (has_word("test") || has_word("driver"))) return false;
    const auto is_named_after = [&](const AskedFile& each) {
        return FileName(name).likeness_to(each.name) != Likeness::none;
    };
    return is_named_after(file) || std::ranges::none_of(files_, is_named_after);
}

}  // namespace grader
