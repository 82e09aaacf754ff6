#include "kinds/kit_needs.h"

#include <algorithm>
#include <set>

#include "course/files.h"
#include "support/installation.h"
#include "support/text.h"

namespace grader {
namespace {

/// A copy of a student's file, left beside a linked suite, would be found in place of theirs.
bool shadows_students_file(const fs::path& file, const Assignment& assignment) {
    return std::ranges::any_of(assignment.questions(), [&](const Question* question) {
        return question->shares_process && std::ranges::any_of(question->files, [&](const fs::path& name) {
                   return name.filename() == file.filename();
               });
    });
}

}  // namespace

void KitNeeds::add_code(const fs::path& source, Context& context) {
    for (const fs::path& file : files_of_course_in(context.inputs_of(source), context.assignment()))
        files.push_back({.file = file, .included_by = source});
}

void KitNeeds::add_asset(const fs::path& asset) {
    made["tests" / asset.filename()] = read_file(share_folder() / "kinds" / asset);
}

void KitNeeds::add_script(const fs::path& asset) {
    add_asset(asset);
    if (!contains(scripts, asset.filename().string())) scripts.push_back(asset.filename());
}

std::set<fs::path> files_of_course_in(const Inputs& read, const Assignment& assignment) {
    std::set<fs::path> files;
    for (const fs::path& file : read.own) {
        if (!is_named_within(file, assignment.course.root) || shadows_students_file(file, assignment) ||
            is_named_within(file, assignment.solution_folder()) ||
            is_named_within(file, assignment.starter_folder()))
            continue;
        files.insert(file);
        if (file.filename() == "catch_amalgamated.hpp")
            files.insert(fs::path(file).replace_extension(".cpp"));
    }
    return files;
}

std::string cmake_arguments(const std::vector<std::string>& items) {
    std::string text;
    for (std::string item : items) {
        for (const std::string special : {"\\", "\"", "$", ";"})
            item = replaced(item, special, "\\" + special);
        text += " \"" + item + '"';
    }
    return text;
}

std::string cmake_standard(int year) { return year < 2011 ? "98" : std::to_string(year % 100); }

}  // namespace grader
