#include "authoring/survey/roles.h"

#include <algorithm>

#include "analysis/outline/outline.h"
#include "authoring/survey/old_files.h"
#include "kinds/program/cases.h"
#include "support/errors.h"
#include "support/file_endings.h"
#include "support/text.h"
#include "support/tokens.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

using Files = Survey::Files;

bool is_header_file(const fs::path& name) { return is_code_file(name) && !is_source_file(name); }

/// Those whose members it defines outside the class.
std::set<std::string> classes_completed_by(const std::string& text) {
    std::set<std::string> classes;
    for (const Piece& piece : outline_of_text("", with_line_feeds(text))) {
        const std::string scope = piece.scope.substr(0, piece.scope.find('<'));
        if (piece.body && !scope.empty()) classes.insert(scope.substr(scope.rfind(':') + 1));
    }
    return classes;
}

bool defines_any_class(const std::string& text, const std::set<std::string>& classes) {
    return std::ranges::any_of(outline_of_text("", with_line_feeds(text)), [&](const Piece& piece) {
        return !piece.members.empty() && classes.contains(piece.name);
    });
}

/// The files that students write, and those that they may have to extend to match: one with the same stem,
/// and the header of a class whose members they define.
std::set<std::string> students_among(const Files& used, const Survey& found) {
    std::set<fs::path> stems;
    std::set<std::string> classes;
    for (const auto& [name, text] : used) {
        if (!is_written_by_students(found, name)) continue;
        stems.insert(fs::path(name).stem());
        classes.merge(classes_completed_by(text));
    }
    std::set<std::string> names;
    for (const auto& [name, text] : used) {
        if (stems.contains(fs::path(name).stem()) ||
            (is_header_file(name) && defines_any_class(text, classes)))
            names.insert(name);
    }
    return names;
}

/// "geometry/point.h" finds include/geometry/point.h from include/.
void add_folders_to_search(Survey& found, const Files& code) {
    std::vector<std::string>& folders = found.settings.include;
    for (const std::string& include : names_included_by(code)) {
        for (const std::string& name : found.sources + found.given) {
            if (!name.ends_with("/" + include)) continue;
            const std::string folder = name.substr(0, name.size() - include.size() - 1);
            if (!contains(folders, folder)) folders.push_back(folder);
        }
    }
    std::ranges::sort(folders);
}

/// Whether the build reads another file of this last name, and not this one.
bool is_unread_namesake(const fs::path& name, const std::set<std::string>& built, const Survey& found) {
    const auto is_namesake = [&](const fs::path& other) { return other.filename() == name.filename(); };
    return !built.contains(name) && !found.compiled.contains(name) &&
           std::ranges::any_of(found.compiled, is_namesake);
}

bool is_an_argument(const std::string& file, const Survey& found) {
    const auto names_it = [&](const std::string& argument) { return argument.ends_with(file); };
    for (const DraftQuestion& question : found.questions) {
        for (const auto& [name, arguments] : question.runs) {
            if (std::ranges::any_of(arguments, names_it)) return true;
        }
    }
    return false;
}

InputError nothing_to_write(const Survey& found, const OldFolders& folders) {
    const std::string solution = folders.solution.string();
    if (std::ranges::none_of(found.solution, [](const auto& file) { return is_code_file(file.first); }))
        return InputError(
            "{} holds no C or C++ file besides the tests, so students would have nothing to write. If the "
            "work lies in the folder of tests, give {} as --tests too",
            solution, solution);
    if (!found.not_marked.empty())
        return InputError(
            "the tests use none of the files that students write in {0}, such as {1}. If the "
            "work lies in the folder of tests, give {0} as --tests too",
            solution, found.not_marked.front());
    return InputError(
        "each file of {} that the tests use is the same in the starter, so students would have nothing to "
        "write",
        solution);
}

}  // namespace

Survey::Files whole_work(const Survey& found) {
    Files all = found.solution;
    all.insert(found.starter.begin(), found.starter.end());
    return all;
}

std::string key_of_test(const std::string& name) { return "<tests>/" + name; }

Survey::Files work_with_tests(const Survey& found, const Files& tests) {
    Files all = whole_work(found);
    for (const auto& [name, text] : tests) all[key_of_test(name)] = text;
    return all;
}

std::set<std::string> tests_with_main(Files tests, const Survey& found) {
    for (const auto& [name, text] : whole_work(found)) {
        if (!is_source_file(name)) tests.emplace(name, text);
    }
    return files_with_main(tests);
}

bool is_written_by_students(const Survey& found, const std::string& name) {
    if (!found.solution.contains(name)) return false;
    return !found.starter.contains(name) || !are_alike(name, found.starter.at(name), found.solution.at(name));
}

bool is_changed_by_solution(const Survey& found, const std::string& name) {
    return found.starter.contains(name) && is_written_by_students(found, name);
}

void choose_sources(Survey& found, const OldFolders& folders, const std::set<std::string>& built,
                    const Files& tests) {
    const Files work = whole_work(found);
    const Files code = work_with_tests(found, tests);
    Words start(built.begin(), built.end());
    for (const auto& [name, text] : tests) start.push_back(key_of_test(name));
    const std::set<std::string> reached = files_reached_from(start, code);
    const std::set<fs::path> tests_include = last_names_included_by(tests);
    Files used;
    for (const auto& [name, text] : work) {
        const bool tests_name_it = tests_include.contains(fs::path(name).filename());
        // A header that only the solution has is the solution's own affair.
        const bool is_private = !folders.starter.empty() && !found.starter.contains(name) &&
                                is_header_file(name) && !tests_name_it;
        const bool is_used =
            built.contains(name) || reached.contains(name) || (found.asked.empty() && is_header_file(name));
        const bool is_code = is_code_file(name) || reached.contains(name);
        if (is_code && is_used && !is_private && !is_unread_namesake(name, built, found)) used[name] = text;
    }
    const std::set<std::string> students = students_among(used, found);
    for (const auto& [name, text] : work) {
        if (students.contains(name)) {
            found.sources.push_back(name);
        } else if (is_written_by_students(found, name)) {
            if (is_source_file(name) && !contains(found.own_programs, name)) found.not_marked.push_back(name);
        } else if (used.contains(name) || (is_header_file(name) && !contains(name, ' ') &&
                                           !is_unread_namesake(name, built, found))) {
            found.given.push_back(name);
        }
    }
    if (found.sources.empty()) throw nothing_to_write(found, folders);
    std::ranges::stable_partition(found.sources, is_header_file);
    if (found.asked.empty()) add_folders_to_search(found, code);
    const bool is_in_c = std::ranges::any_of(found.sources, is_c_file);
    for (const std::string& name : found.sources) {
        found.solution.try_emplace(name, work.at(name));
        found.starter.try_emplace(
            name, is_in_c ? "/* Write your answer here. */\n" : "// Write your answer here.\n");
    }
    for (const std::string& name : found.given) found.solution.erase(name);
}

void place_data_files(Survey& found, const Survey::Files& readers) {
    Files all = found.starter;
    all.insert(found.solution.begin(), found.solution.end());
    Files for_tests;
    for (const auto& [name, bytes] : all) {
        // A copy that an earlier run has left would pass for what a case expects the work to write.
        const auto expects_it = [&](const auto& test) { return test.first.ends_with(".after/" + name); };
        if (is_code_file(name) || contains(found.sources, name) ||
            std::ranges::any_of(found.tests, expects_it))
            continue;
        const std::string file = fs::path(name).filename();
        if (is_an_argument(file, found) && !contains(found.given, name)) {
            found.starter[name] = bytes;
            found.given.push_back(name);
        }
        for (const auto& [reader, text] : readers) {
            const bool is_case = reader.ends_with(".args");
            const bool names_it = is_case
                                      ? mentions(text, file)
                                      : is_code_file(reader) && text.find(file + '"') != std::string::npos;
            if (!names_it || contains(found.given, name)) continue;
            const fs::path top = *fs::path(reader).begin();
            const bool is_tests_own = top == "hidden" || (top == "visible" && !is_case);
            if (is_tests_own && !found.starter.contains(name)) {
                for_tests[(is_case ? part_of_case(reader, ".before") : top) / fs::path(name)] = bytes;
            } else {
                found.starter[name] = bytes;
                found.given.push_back(name);
            }
        }
    }
    found.tests.merge(for_tests);
}

}  // namespace grader
