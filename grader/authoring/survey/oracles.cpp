#include "authoring/survey/oracles.h"

#include <algorithm>

#include "authoring/survey/old_files.h"
#include "course/starter.h"
#include "intake/text/definitions.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

bool is_included_by(const FolderContents& code, const fs::path& file) {
    return std::ranges::any_of(names_included_by(code),
                               [&](const fs::path& name) { return name.filename() == file.filename(); });
}

/// The visible suites, and the tests' files that they include, however indirectly.
FolderContents code_of_visible_suites(const Survey& found) {
    FolderContents code;
    for (const DraftQuestion& question : found.questions) {
        for (const std::string& suite : question.suites) {
            if (const auto file = found.tests.find("visible/" + suite); file != found.tests.end())
                code.insert(*file);
        }
    }
    for (std::size_t known = 0; known != code.size();) {
        known = code.size();
        for (const auto& file : found.tests) {
            if (file.first.starts_with("visible/") && is_included_by(code, file.first)) code.insert(file);
        }
    }
    return code;
}

/// Whether the code includes the file, or names a function that it would get by linking with it.
bool is_used_by(const FolderContents& code, const std::string& file, const std::string& text) {
    if (is_included_by(code, file)) return true;
    if (!is_source_file(file)) return false;
    const std::vector<std::string> functions = functions_defined_in(text);
    return std::ranges::any_of(code, [&](const auto& user) {
        if (!is_code_file(user.first) || is_framework_copy(user.first)) return false;
        const std::string words = bare_code(user.second);
        return std::ranges::any_of(
            functions, [&](const std::string& name) { return name != "main" && mentions(words, name); });
    });
}

}  // namespace

void refuse_possible_oracles(const Survey& found, const Survey::Files& old_starter,
                             const OldFolders& folders) {
    // Students must write something, so a lone file and its header are theirs.
    const auto has_first_stem = [&](const fs::path& file) {
        return file.stem() == fs::path(found.sources.front()).stem();
    };
    if (std::ranges::all_of(found.sources, has_first_stem)) return;

    FolderContents shown = code_of_visible_suites(found);
    shown.insert(old_starter.begin(), old_starter.end());
    std::vector<std::string> doubtful;
    for (const std::string& file : found.sources) {
        const std::string& text = found.solution.at(file);
        if (!old_starter.contains(file) && is_used_by(found.tests, file, text) &&
            !is_used_by(shown, file, text))
            doubtful.push_back(file);
    }
    if (doubtful.empty()) return;
    throw InputError(
        "only hidden tests use {}, which the solution has and the starter lacks. If students write such a "
        "file, add it to {}, even as an empty one. If it belongs to the tests, move it from {} to the hidden "
        "tests in {}",
        listed(doubtful), folders.starter.string(), folders.solution.string(), folders.tests.string());
}

std::vector<std::string> earlier_answers_among(const BorrowedCode& borrowed, const Survey& found) {
    FolderContents work;
    for (const std::string& name : found.sources) work[name] = found.solution.at(name);
    std::vector<std::string> names;
    for (const std::string& name : borrowed.beside_programs) {
        if (contains(found.given, name) && is_used_by(work, name, borrowed.files.at(name)))
            names.push_back(name);
    }
    return names;
}

void account_for_borrowed(const BorrowedCode& borrowed, Survey& found) {
    FolderContents shown = code_of_visible_suites(found);
    for (const auto& file : found.starter) {
        if (!borrowed.files.contains(file.first)) shown.insert(file);
    }
    const std::vector<std::string> answers = earlier_answers_among(borrowed, found);
    std::vector<std::string> given;
    for (const auto& [name, text] : borrowed.files) {
        if (!contains(found.given, name) && !contains(found.sources, name)) {
            found.starter.erase(name);
            found.solution.erase(name);
        } else if (is_used_by(found.tests, name, text) && !is_used_by(shown, name, text)) {
            throw InputError(
                "only hidden tests use {}, which lies outside the folders that you gave. Copy it to the "
                "starter if students may have it, and otherwise to the hidden tests, and have the build take "
                "it from there",
                name);
        } else if (contains(answers, name)) {
            throw InputError(
                "the solution uses {}, which may be another assignment's solution. Copy it to the starter if "
                "students may have it, or give the folder above as --solution and --tests if they write it",
                name);
        } else {
            given.push_back(name);
        }
    }
    if (!given.empty())
        found.remarks.push_back(fmt::format(
            "The build takes {} from outside the folders that you gave, and students will get that too.",
            a_few_of(given, 4)));
}

}  // namespace grader
