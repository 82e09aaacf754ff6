#include "authoring/new/scaffold.h"

#include <algorithm>
#include <cctype>
#include <map>

#include "authoring/new/draft.h"
#include "support/errors.h"
#include "support/installation.h"
#include "support/text.h"
#include "toolchain/layout/layout.h"

namespace grader {
namespace {

/// The student's header takes the assignment's name, unless that would hide one of the system's, or be
/// mistaken for another assignment's.
std::string stem_for(const fs::path& root, const std::string& name) {
    const fs::path header = name + ".h";
    const auto is_namesake = [&](const fs::path& file) {
        return lower_case(file.filename().string()) == lower_case(header.string());
    };
    const bool is_taken =
        tool_layout().has_header(header) || std::ranges::any_of(files_below(root / "starter"), is_namesake);
    return is_taken ? name + "_answers" : name;
}

/// Each file of the template, with the name filled in, by where it goes.
std::map<fs::path, std::string> filled_template(const std::string& name, const std::string& stem) {
    const auto filled = [&](const std::string& text) {
        return replaced(replaced(text, "@NAME@", name), "@STEM@", stem);
    };
    const fs::path folder = share_folder() / "new";
    std::map<fs::path, std::string> files;
    for (const fs::path& file : files_below(folder)) {
        files[filled(file.lexically_relative(folder).replace_extension())] = filled(read_file(file));
    }
    if (files.empty()) throw Fault("{} is missing; build or install the grader again", folder.string());
    return files;
}

}  // namespace

std::vector<fs::path> write_new_assignment(const fs::path& root, const std::string& name) {
    Draft draft(root, name);
    for (const auto& [file, text] : filled_template(name, stem_for(root, name))) draft.write(file, text);
    return draft.keep();
}

}  // namespace grader
