#include "authoring/new/survey.h"

#include <algorithm>
#include <optional>
#include <set>

#include "authoring/new/old_cases.h"
#include "course/starter.h"
#include "intake/entries/litter.h"
#include "support/errors.h"
#include "support/includes.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

using Files = Survey::Files;

constexpr std::uintmax_t largest_old_file = 16 << 20;

bool is_header_file(const fs::path& name) { return is_code_file(name) && !is_source_file(name); }

/// A copy of a framework that came with the assignment.
bool is_vendored(const fs::path& name) {
    return contains(std::array{"catch.hpp", "catch_amalgamated.hpp", "catch_amalgamated.cpp", "doctest.h"},
                    name.filename().string());
}

/// All that is worth copying from a folder, less what belongs to `others` inside it. The installed GoogleTest
/// is always used, so a copy of that is left behind too.
Files files_in(const fs::path& folder, const char* option, const std::vector<fs::path>& others) {
    if (!fs::is_directory(folder)) throw InputError("{}: {} is not a folder", option, folder.string());
    Files files;
    for (const fs::path& file : files_below(folder)) {
        const fs::path name = file.lexically_relative(folder);
        const auto is_googletest = [](const fs::path& step) {
            return step == "googletest" || step == "gtest" || step == "gmock" || step == "_deps";
        };
        const auto belongs_to = [&](const fs::path& other) {
            return !other.empty() && is_within(file, other) && !is_within(folder, other);
        };
        // A case may work on files of any sort.
        const auto is_cases_folder = [](const fs::path& step) {
            return step.extension() == ".before" || step.extension() == ".after";
        };
        if (std::ranges::any_of(name.parent_path(), is_cases_folder) &&
            std::ranges::none_of(others, belongs_to)) {
            files[name] = read_input(file);
            continue;
        }
        const bool is_built =
            name.extension() == ".o" || name.extension() == ".a" || fs::file_size(file) > largest_old_file;
        if (is_built || is_litter_or_built(name.string()) || name.filename().string().starts_with('.') ||
            std::ranges::any_of(name, is_googletest) || std::ranges::any_of(others, belongs_to))
            continue;
        if (std::string bytes = read_input(file); !bytes.starts_with("\177ELF"))
            files[name] = std::move(bytes);
    }
    return files;
}

/// Whether some word of the code that `fits` is followed by a bracket.
bool has_call_of(std::string_view code, bool (*fits)(std::string_view)) {
    std::string_view word;
    for (RoughToken token; !code.empty(); code.remove_prefix(token.size)) {
        token = first_token(code);
        if (code.front() == '(' && fits(word)) return true;
        if (std::isspace(static_cast<unsigned char>(code.front())) == 0) word = code.substr(0, token.size);
    }
    return false;
}

bool has_main(const std::string& code) {
    return has_call_of(code, [](std::string_view word) { return word == "main"; });
}

bool has_tests(const std::string& code) {
    return has_call_of(code, [](std::string_view word) {
        return word == "TEST" || word == "TEST_F" || word == "TEST_P" || word.starts_with("TYPED_TEST") ||
               word.ends_with("SCENARIO") || word.find("TEST_CASE") != std::string_view::npos;
    });
}

std::set<std::string> names_included_by(const Files& files) {
    std::set<std::string> names;
    for (const auto& [name, text] : files) {
        for (const IncludeName& include :
             is_code_file(name) && !is_vendored(name) ? includes_in(text) : std::vector<IncludeName>())
            names.insert(include.name);
    }
    return names;
}

Framework framework_of(const Files& tests, const fs::path& folder) {
    std::set<Framework> found;
    for (const fs::path header : names_included_by(tests)) {
        const std::string name = header.filename();
        if (name.starts_with("gtest") || name.starts_with("gmock")) found.insert(Framework::googletest);
        if (name == "catch.hpp" || name.starts_with("catch_")) found.insert(Framework::catch2);
        if (name == "doctest.h") found.insert(Framework::doctest);
        for (const char* other : {"boost/test/", "cxxtest/", "cppunit/"}) {
            if (header.string().starts_with(other))
                throw InputError(
                    "the tests in {} include {}, and the grader runs only GoogleTest, Catch2, doctest and "
                    "plain programs",
                    folder.string(), header.string());
        }
    }
    if (found.size() > 1)
        throw InputError("the tests in {} use more than one framework; adopt one folder of them at a time",
                         folder.string());
    return found.empty() ? Framework::exit_code : *found.begin();
}

/// Sorts the code into what the student writes and what the course gives. Unless it `is_program`, a file with
/// a `main` is neither.
void choose_sources(Survey& found, const OldFolders& folders, bool is_program,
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
        const bool is_driver = !is_program && is_source_file(path) && has_main(text) &&
                               !headers.contains(path.stem()) && !is_included;
        // A header that only the solution has is the solution's own affair.
        const bool is_private =
            has_starter && !found.starter.contains(name) && is_header_file(path) && !is_included;
        if (!is_code_file(path) || is_driver || is_private) continue;
        (changed.contains(path.stem()) ? found.sources : found.given).push_back(name);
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
                !tests.contains(include) && !is_vendored(name))
                return include.substr(0, include.size() - name.size());
        }
    }
    return "";
}

/// Each plain test program is built alone, so the sources that they share are given, with their headers.
void give_shared_sources(Survey& found, const Files& tests, const std::set<std::string>& included) {
    std::set<fs::path> stems;
    for (const auto& [name, text] : tests) {
        if (is_source_file(name) && !has_main(text) && !included.contains(name) &&
            !name.starts_with("hidden/"))
            stems.insert(fs::path(name).stem());
    }
    for (const auto& [name, text] : found.solution) stems.erase(fs::path(name).stem());
    for (const auto& [name, text] : tests) {
        if (is_code_file(name) && stems.contains(fs::path(name).stem()) &&
            found.starter.emplace(name, text).second)
            found.given.push_back(name);
    }
}

/// A data file of the starter or solution is given if any of the `readers` names it, so that it is found.
void give_data_files(Survey& found, const Files& readers) {
    Files all = found.starter;
    all.insert(found.solution.begin(), found.solution.end());
    for (const auto& [name, bytes] : all) {
        const std::string file = fs::path(name).filename();
        const auto names_it = [&](const auto& reader) {
            return is_code_file(reader.first)
                       ? reader.second.find(file + '"') != std::string::npos
                       : reader.first.ends_with(".args") && mentions(reader.second, file);
        };
        if (is_code_file(name) || std::ranges::none_of(readers, names_it)) continue;
        found.starter[name] = bytes;
        found.given.push_back(name);
    }
}

/// Whether the folder of tests has cases, and no code but the solution's own.
bool are_cases(const Files& tests, const Files& solution) {
    const auto is_test_code = [&](const auto& file) {
        return is_code_file(file.first) && file.first.find(".before/") == std::string::npos &&
               file.first.find(".after/") == std::string::npos &&
               (!solution.contains(file.first) || has_tests(file.second));
    };
    const auto programs = std::ranges::count_if(
        tests, [](const auto& file) { return is_source_file(file.first) && has_main(file.second); });
    return holds_cases(tests) && programs <= 1 && std::ranges::none_of(tests, is_test_code);
}

Survey survey_program(Survey found, Files cases, const OldFolders& folders) {
    std::erase_if(cases, [&](const auto& file) {
        return is_code_file(file.first) && found.solution.contains(file.first);
    });
    std::erase_if(found.solution, [&](const auto& file) {
        return cases.contains(file.first) && fs::equivalent(folders.solution, folders.tests);
    });
    found.tests = cases_renamed(cases, folders.tests);
    choose_sources(found, folders, true, {});
    Files readers = found.tests;
    for (const Files* code : {&found.solution, &found.starter}) readers.insert(code->begin(), code->end());
    give_data_files(found, readers);
    return found;
}

}  // namespace

Survey survey(const OldFolders& folders) {
    Survey found{.solution = files_in(folders.solution, "--solution", {folders.tests, folders.starter})};
    if (!folders.starter.empty())
        found.starter = files_in(folders.starter, "--starter", {folders.tests, folders.solution});
    const Files tests = files_in(folders.tests, "--tests", {folders.solution, folders.starter});
    if (are_cases(tests, found.solution)) return survey_program(found, tests, folders);
    found.framework = framework_of(tests, folders.tests);

    const auto is_test = [&](const auto& file) {
        const bool is_program =
            found.framework == Framework::exit_code && is_source_file(file.first) && has_main(file.second);
        const bool starts_framework = file.second.find("CATCH_CONFIG_") != std::string::npos ||
                                      file.second.find("RUN_ALL_TESTS") != std::string::npos;
        return is_vendored(file.first) ||
               (is_code_file(file.first) &&
                (has_tests(file.second) || (starts_framework && is_source_file(file.first)))) ||
               (is_program && tests.contains(file.first));
    };
    std::erase_if(found.solution, is_test);
    std::erase_if(found.starter, is_test);
    choose_sources(found, folders, false, names_included_by(tests));

    const std::set<std::string> included = names_included_by(tests);
    if (found.framework == Framework::exit_code) give_shared_sources(found, tests, included);
    Files own;
    for (const auto& [name, text] : tests) {
        const fs::path path = name;
        const auto is_namesake = [&](const auto& file) {
            return is_code_file(path) && fs::path(file.first).filename() == path.filename();
        };
        if (std::ranges::none_of(found.solution, is_namesake) &&
            std::ranges::none_of(found.starter, is_namesake))
            own[name] = text;
    }
    const std::string home = old_home_of(own, included);
    for (const auto& [name, text] : own) {
        const fs::path path = name;
        const bool is_sorted = name.starts_with("visible/") || name.starts_with("hidden/");
        const std::string suite = is_sorted ? name.substr(name.find('/') + 1) : home + name;
        found.tests[is_sorted ? name : "visible/" + suite] = text;
        const bool is_included = std::ranges::any_of(
            included, [&](const fs::path& each) { return each.filename() == path.filename(); });
        const bool only_starts =
            !has_tests(text) && (has_main(text) || text.find("_CONFIG_") != std::string::npos);
        if (!is_source_file(path) || is_vendored(path) || is_included ||
            (found.framework == Framework::exit_code ? !has_main(text) : only_starts))
            continue;
        if (!contains(found.suites, suite)) found.suites.push_back(suite);
    }
    if (found.suites.empty())
        throw InputError(
            "found no tests in {}: no C++ source there has tests for GoogleTest, Catch2 or doctest, or a "
            "main of its own, and no file is named as a case is, such as 1.in or 1.out",
            folders.tests.string());
    give_data_files(found, found.tests);
    return found;
}

}  // namespace grader
