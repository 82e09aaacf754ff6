#include "authoring/new/survey.h"

#include <algorithm>
#include <set>

#include "analysis/outline/outline.h"
#include "authoring/new/hidden_tests.h"
#include "authoring/new/old_cases.h"
#include "authoring/new/old_files.h"
#include "authoring/new/oracles.h"
#include "course/starter.h"
#include "support/errors.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

using Files = Survey::Files;

bool is_header_file(const fs::path& name) { return is_code_file(name) && !is_source_file(name); }

/// What a source file with a `main` is.
enum class Main { the_program, a_driver };

/// Sorts the code into what the student writes and what the course gives. A driver is neither.
void choose_sources(Survey& found, const OldFolders& folders, Main main_is,
                    const std::set<std::string>& tests_include) {
    const bool has_starter = !folders.starter.empty();
    Files all = found.solution;
    all.insert(found.starter.begin(), found.starter.end());
    std::set<fs::path> headers;
    std::set<fs::path> changed;
    for (const auto& [name, text] : all) {
        if (is_header_file(name)) headers.insert(fs::path(name).stem());
        if (!found.starter.contains(name) || with_line_feeds(found.starter.at(name)) != with_line_feeds(text))
            changed.insert(fs::path(name).stem());
    }
    std::set<std::string> included = names_included_by(all);
    included.insert(tests_include.begin(), tests_include.end());
    std::set<std::string> to_search;
    for (const auto& [name, text] : all) {
        const fs::path path = name;
        const bool is_included = std::ranges::any_of(
            tests_include, [&](const fs::path& each) { return each.filename() == path.filename(); });
        const bool is_driver = main_is == Main::a_driver && is_source_file(path) && defines_main(text) &&
                               !headers.contains(path.stem()) && !is_included;
        // A header that only the solution has is the solution's own affair.
        const bool is_private =
            has_starter && !found.starter.contains(name) && is_header_file(path) && !is_included;
        if (!is_code_file(path) || is_driver || is_private) continue;
        if (changed.contains(path.stem())) {
            found.sources.push_back(name);
        } else {
            found.given.push_back(name);
        }
        // "geometry/point.h" finds include/geometry/point.h from include/.
        for (const std::string& include : included) {
            if (name.ends_with("/" + include))
                to_search.insert(name.substr(0, name.size() - include.size() - 1));
        }
    }
    if (found.sources.empty()) {
        throw InputError("{} holds no C++ file {}, so the student would have nothing to write",
                         folders.solution.string(),
                         folders.starter.empty() ? "but tests" : "that differs from the starter's");
    }
    std::ranges::stable_partition(found.sources, is_header_file);
    found.include.assign(to_search.begin(), to_search.end());
    for (const std::string& name : found.sources) {
        found.solution.try_emplace(name);
        found.starter.try_emplace(name, "// Write your answer here.\n");
    }
    for (const std::string& name : found.given) found.solution.erase(name);
}

/// "tests/", if a test reaches its neighbour from the old project's root, as "tests/helpers.h". The copies
/// then keep that folder.
std::string old_home_of(const Files& tests, const std::set<std::string>& included) {
    for (const std::string& include : included) {
        for (const auto& [name, text] : tests) {
            if (include.ends_with("/" + name) && !include.starts_with('.') && !include.starts_with('/') &&
                !tests.contains(include) && !is_framework_copy(name))
                return include.substr(0, include.size() - name.size());
        }
    }
    return "";
}

/// Each plain test program is built alone, so the sources that they share are given, with their headers.
void give_shared_sources(Survey& found, const Files& tests, const std::set<std::string>& included,
                         const fs::path& secrecy) {
    std::set<fs::path> stems;
    for (const auto& [name, text] : tests) {
        if (is_source_file(name) && !defines_main(text) && !included.contains(name) &&
            !is_in_hidden_folder(secrecy / name))
            stems.insert(fs::path(name).stem());
    }
    for (const auto& [name, text] : found.solution) stems.erase(fs::path(name).stem());
    for (const auto& [name, text] : tests) {
        if (is_code_file(name) && !is_in_hidden_folder(secrecy / name) &&
            stems.contains(fs::path(name).stem()) && found.starter.emplace(name, text).second)
            found.given.push_back(name);
    }
}

/// A data file of the starter or solution must be found by any of the `readers` that names it. One
/// that only the solution has lies with the suite or the hidden case that names it. Any other is given.
void place_data_files(Survey& found, const Files& readers) {
    Files all = found.starter;
    all.insert(found.solution.begin(), found.solution.end());
    Files for_tests;
    for (const auto& [name, bytes] : all) {
        if (is_code_file(name)) continue;
        const std::string file = fs::path(name).filename();
        for (const auto& [reader, text] : readers) {
            const bool is_case = reader.ends_with(".args");
            const bool names_it = is_case
                                      ? mentions(text, file)
                                      : is_code_file(reader) && text.find(file + '"') != std::string::npos;
            if (!names_it || contains(found.given, name)) continue;
            const fs::path top = *fs::path(reader).begin();
            const bool is_tests_own = top == "hidden" || (top == "visible" && !found.suites.empty());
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

/// Whether the folder of tests has cases, and no code but the solution's own.
bool are_cases(const Files& tests, const Files& solution) {
    const auto is_test_code = [&](const auto& file) {
        return is_code_file(file.first) && file.first.find(".before/") == std::string::npos &&
               file.first.find(".after/") == std::string::npos &&
               (!solution.contains(file.first) || has_tests(file.second));
    };
    const auto programs = std::ranges::count_if(
        tests, [](const auto& file) { return is_source_file(file.first) && defines_main(file.second); });
    return holds_cases(tests) && programs <= 1 && std::ranges::none_of(tests, is_test_code);
}

Survey survey_program(Survey found, Files cases, const OldFolders& folders) {
    std::erase_if(cases, [&](const auto& file) {
        return is_code_file(file.first) && found.solution.contains(file.first);
    });
    std::erase_if(found.solution, [&](const auto& file) {
        return cases.contains(file.first) && fs::equivalent(folders.solution, folders.tests);
    });
    found.tests = cases_renamed(cases, folders.tests, secrecy_of_folder(folders.tests, folders.solution));
    choose_sources(found, folders, Main::the_program, {});
    Files readers = found.tests;
    for (const Files* code : {&found.solution, &found.starter}) readers.insert(code->begin(), code->end());
    place_data_files(found, readers);
    return found;
}

bool has_text(const Files& files, const std::string& name, const std::string& text) {
    return files.contains(name) && with_line_feeds(files.at(name)) == with_line_feeds(text);
}

/// Whether students start from one text of the file, and the solution has another.
bool is_changed_by_solution(const Survey& found, const std::string& name) {
    return found.starter.contains(name) && found.solution.contains(name) &&
           !has_text(found.starter, name, found.solution.at(name));
}

/// Any program would pass for a plain test, so the solution's own must be told apart first.
void set_own_programs_aside(Survey& found, Files& tests, const OldFolders& folders) {
    for (const auto& [name, text] : tests) {
        if (!is_source_file(name) || !defines_main(text)) continue;
        const bool is_written_by_students =
            is_changed_by_solution(found, name) &&
            (has_text(found.solution, name, text) || has_text(found.starter, name, text));
        const bool is_known_as_test =
            !fs::equivalent(folders.solution, folders.tests) || found.starter.contains(name) ||
            lower_case(name).find("test") != std::string::npos || is_named_hidden(name);
        if (is_written_by_students || !is_known_as_test) found.own_programs.push_back(name);
    }
    for (const std::string& name : found.own_programs) tests.erase(name);
}

/// Takes the tests out of the solution and the starter, with all else that is in a folder of hidden ones.
void remove_tests_from_work(Survey& found, const Files& tests) {
    const auto is_test = [&](const std::string& name, const std::string& text) {
        const bool is_program =
            found.framework == Framework::exit_code && defines_main(text) && tests.contains(name);
        const bool starts_framework = text.find("CATCH_CONFIG_") != std::string::npos ||
                                      text.find("RUN_ALL_TESTS") != std::string::npos;
        return is_framework_copy(name) || (is_code_file(name) && has_tests(text)) ||
               (is_source_file(name) && (starts_framework || is_program));
    };
    std::set<std::string> hidden_folders;
    for (const auto& [name, text] : tests) {
        if (is_in_hidden_folder(name) && is_test(name, text))
            hidden_folders.insert(fs::path(name).parent_path() / "");
    }
    for (Files* work : {&found.solution, &found.starter}) {
        std::erase_if(*work, [&](const auto& file) {
            const auto holds_it = [&](const std::string& folder) { return file.first.starts_with(folder); };
            return is_test(file.first, file.second) || std::ranges::any_of(hidden_folders, holds_it);
        });
    }
}

bool is_suite(const std::string& name, const std::string& text, Framework framework,
              const std::set<std::string>& included) {
    const bool is_included = std::ranges::any_of(
        included, [&](const fs::path& each) { return each.filename() == fs::path(name).filename(); });
    if (!is_source_file(name) || is_framework_copy(name) || is_included) return false;
    if (framework == Framework::exit_code) return defines_main(text);
    return has_tests(text) || !(defines_main(text) || text.find("_CONFIG_") != std::string::npos);
}

/// That secret_code_test.cpp is named after the student's secret_code.h does not make it a secret.
fs::path without_subject(const fs::path& suite, const Survey& found) {
    std::string name = suite.filename();
    for (const fs::path source : found.sources) {
        const std::string stem = source.stem();
        if (is_named_hidden(stem)) name = replaced(name, stem, "");
    }
    return suite.parent_path() / name;
}

/// Whether the source has a header of its own, which only hidden tests include.
bool serves_only_hidden_tests(const fs::path& source, const Files& tests) {
    bool is_included = false;
    for (const auto& [name, text] : tests) {
        if (fs::path(name).stem() == source.stem()) continue;
        for (const fs::path header : names_included_by({{name, text}})) {
            if (header.stem() != source.stem()) continue;
            if (!name.starts_with("hidden/")) return false;
            is_included = true;
        }
    }
    return is_included;
}

/// Puts each of the tests' own files in visible/ or hidden/. Those in `answers` are hidden whatever their
/// names.
void place_tests(Survey& found, const Files& own, const std::set<std::string>& included,
                 const std::set<std::string>& answers, const fs::path& secrecy) {
    const std::string home = old_home_of(own, included);
    std::vector<std::string> helpers;
    bool has_hidden_suite = false;
    for (const auto& [name, text] : own) {
        const bool is_sorted = name.starts_with("visible/") || name.starts_with("hidden/");
        const std::string inside = is_sorted ? name.substr(name.find('/') + 1) : home + name;
        const bool is_a_suite = is_suite(name, text, found.framework, included);
        const bool is_hidden = name.starts_with("hidden/") || answers.contains(name) ||
                               (is_a_suite ? is_named_hidden(secrecy / without_subject(name, found))
                                           : is_in_hidden_folder(secrecy / name));
        found.tests[(is_hidden ? "hidden/" : "visible/") + inside] = text;
        if (!is_a_suite) continue;
        if (!contains(found.suites, inside)) found.suites.push_back(inside);
        has_hidden_suite = has_hidden_suite || is_hidden;
        if (!is_hidden && !is_sorted && found.framework != Framework::exit_code && !has_tests(text))
            helpers.push_back(inside);
    }
    // The hidden suites are linked apart from the visible ones.
    if (!has_hidden_suite) helpers.clear();
    for (const std::string& name : helpers) {
        found.tests.emplace("hidden/" + name, found.tests.at("visible/" + name));
        if (serves_only_hidden_tests(name, found.tests)) found.tests.erase("visible/" + name);
    }
    copy_headers_for_hidden_tests(found.tests);
}

Survey survey_suites(Survey found, Files tests, const OldFolders& folders) {
    found.framework = framework_of(tests, folders.tests);
    if (found.framework == Framework::exit_code) set_own_programs_aside(found, tests, folders);
    std::set<std::string> answers;
    for (const auto& [name, text] : tests) {
        if (is_changed_by_solution(found, name) && has_text(found.solution, name, text)) answers.insert(name);
    }
    remove_tests_from_work(found, tests);
    const std::set<std::string> included = names_included_by(tests);
    const Files old_starter = found.starter;
    const fs::path secrecy = secrecy_of_folder(folders.tests, folders.solution);
    choose_sources(found, folders, Main::a_driver, included);
    if (found.framework == Framework::exit_code) give_shared_sources(found, tests, included, secrecy);
    std::erase_if(tests, [&](const auto& test) {
        const auto is_namesake = [&](const auto& file) {
            return is_code_file(test.first) &&
                   fs::path(file.first).filename() == fs::path(test.first).filename();
        };
        return std::ranges::any_of(found.solution, is_namesake) ||
               std::ranges::any_of(found.starter, is_namesake);
    });
    place_tests(found, tests, included, answers, secrecy);
    if (found.suites.empty() && !found.own_programs.empty())
        throw InputError(
            "found no tests in {}, but only what may be the solution's own programs: {}. If they are "
            "tests, move them to a folder of their own, and give that as --tests",
            folders.tests.string(), listed(found.own_programs));
    if (found.suites.empty())
        throw InputError(
            "found no tests in {}: no C++ source there has tests for GoogleTest, Catch2 or doctest, or a "
            "main of its own, and no file is named as a case is, such as 1.in or 1.out",
            folders.tests.string());
    if (!folders.starter.empty()) refuse_possible_oracles(found, old_starter, folders);
    place_data_files(found, found.tests);
    return found;
}

}  // namespace

Survey survey(const OldFolders& folders) {
    Survey found{.solution = files_in(folders.solution, "--solution", {folders.tests, folders.starter})};
    if (!folders.starter.empty())
        found.starter = files_in(folders.starter, "--starter", {folders.tests, folders.solution});
    const Files tests = files_in(folders.tests, "--tests", {folders.solution, folders.starter});
    if (are_cases(tests, found.solution)) return survey_program(found, tests, folders);
    return survey_suites(found, tests, folders);
}

}  // namespace grader
