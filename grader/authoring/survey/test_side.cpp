#include "authoring/survey/test_side.h"

#include <algorithm>

#include "authoring/survey/hidden_tests.h"
#include "authoring/survey/last_resort.h"
#include "authoring/survey/old_cases.h"
#include "authoring/survey/old_files.h"
#include "authoring/survey/roles.h"
#include "support/file_endings.h"
#include "support/includes.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

bool has_text(const Survey::Files& files, const std::string& name, const std::string& text) {
    return files.contains(name) && with_line_feeds(files.at(name)) == with_line_feeds(text);
}

/// A course's own copy of GoogleTest is left behind, wherever its tests find it.
void use_installed_googletest(std::string& text) {
    std::vector<IncludeName> includes = includes_in(text);
    std::ranges::reverse(includes);
    for (const IncludeName& include : includes) {
        const fs::path header = fs::path(include.name).filename();
        const std::string installed = header.stem() / header;
        if ((header == "gtest.h" || header == "gmock.h") && include.name != installed && !include.guessed)
            text.replace(include.offset - 1, include.name.size() + 2, "<" + installed + ">");
    }
}

/// Marking looks for the source of Catch2 3 beside its header.
void keep_catch_together(Survey::Files& files) {
    const auto named = [&](const char* name) {
        return std::ranges::find(files, name,
                                 [](const auto& file) { return fs::path(file.first).filename(); });
    };
    const auto header = named("catch_amalgamated.hpp");
    const auto source = named("catch_amalgamated.cpp");
    if (header != files.end() && source != files.end())
        files.emplace(fs::path(header->first).replace_extension(".cpp"), source->second);
}

class TestSeparator {
public:
    TestSeparator(Survey::Files tests, fs::path home, const OldFolders& folders, Survey& found,
                  const std::set<std::string>& known)
        : side_{.files = std::move(tests)},
          known_(known),
          home_(std::move(home)),
          folders_(folders),
          found_(found) {
        side_.with_main = tests_with_main(side_.files, found);
        included_ = last_names_included_by(side_.files);
        uses_framework_ = std::ranges::any_of(names_included_by(side_.files), [](const fs::path& header) {
            return framework_with(header) != Framework::exit_code;
        });
    }

    TestSide separate() {
        for (const auto& [name, text] : Survey::Files(side_.files)) {
            if (belongs_to_work(name, text)) {
                side_.files.erase(name);
                if (side_.with_main.erase(name) > 0 && !uses_framework_ &&
                    is_written_by_students(found_, in_work(name)))
                    found_.own_programs.push_back(name);
            } else if (is_code(name, text) || !folders_.is_flat()) {
                const std::string old = in_work(name);
                const bool is_solutions = folders_.is_flat() ||
                                          is_within(folders_.tests, folders_.solution) ||
                                          has_text(found_.solution, old, text);
                if (is_solutions && found_.starter.contains(old) && !has_text(found_.starter, old, text))
                    take_other_version(name, found_.starter.at(old));
                if (has_text(found_.starter, old, text)) side_.in_starter.insert(name);
                if (is_code(name, text) || !home_.empty()) remove_from_work(old);
            }
        }
        take_tests_in_work();
        return side_;
    }

private:
    std::string in_work(const std::string& name) const { return home_ / name; }

    /// A file of tests that is included may have any ending.
    bool is_code(const std::string& name, const std::string& text) const {
        return is_code_file(name) || (included_.contains(fs::path(name).filename()) && has_tests(text));
    }

    /// Students may have the starter's version, which will do if only its comments or layout differ.
    void take_other_version(const std::string& name, const std::string& starters) {
        std::string& text = side_.files.at(name);
        if (are_alike(name, starters, text)) {
            text = starters;
        } else if (!is_framework_copy(name)) {
            side_.answers.insert(name);
        }
    }

    void remove_from_work(const std::string& name) {
        found_.solution.erase(name);
        found_.starter.erase(name);
    }

    /// Only a file that the work has at the same place can be in doubt.
    bool belongs_to_work(const std::string& name, const std::string& text) const {
        const bool is_in_work =
            found_.solution.contains(in_work(name)) || found_.starter.contains(in_work(name));
        const bool is_compiled = is_code_file(name) || included_.contains(fs::path(name).filename());
        if (!is_compiled || !is_in_work || !home_.empty() || is_framework_copy(name) || known_.contains(name))
            return false;
        if ((uses_framework_ || !is_code_file(name)) && has_tests(text)) return false;
        if (uses_framework_ && starts_framework(name, text)) return false;
        if (is_in_hidden_folder(name) && has_hidden_tests_beside(name)) return false;
        const bool is_changed = is_changed_by_solution(found_, name);
        const bool is_suite_for_check = mentions(text, "START_TEST") && mentions(text, "END_TEST");
        if (!side_.with_main.contains(name))
            return is_changed ||
                   !(is_named_as_test(name) || is_suite_for_check || leans_on_tests(name, text));
        // Any program would pass for a plain test, so the solution's own must be told apart.
        if (uses_framework_)
            return has_text(found_.solution, name, text) || has_text(found_.starter, name, text);
        if (is_changed) return has_text(found_.solution, name, text) || has_text(found_.starter, name, text);
        if (!folders_.is_flat()) return false;
        if (found_.starter.contains(name)) return false;
        const auto is_source_of_tests = [](const fs::path& file) {
            return is_source_file(file) && is_named_as_test(file);
        };
        const bool includes_tests =
            std::ranges::any_of(names_included_by({{name, text}}), is_source_of_tests);
        return !is_named_as_test_program(name, text) && !is_named_hidden(name) && !includes_tests &&
               !is_suite_for_check && !is_driver_with_output(name);
    }

    /// As public01.c is, beside public01.output, if it takes no input and tries the rest of the work.
    bool is_driver_with_output(const fs::path& name) const {
        const auto is_its_output = [&](const auto& file) {
            return fs::path(file.first).replace_extension() == fs::path(name).replace_extension() &&
                   is_named_as_output(file.first);
        };
        return drivers_.contains(name) && std::ranges::any_of(side_.files, is_its_output);
    }

    /// The work cannot need a header of the tests. A source that has a header of its own may still be work.
    bool leans_on_tests(const fs::path& name, const std::string& text) const {
        const auto is_own_header = [&](const fs::path& header) { return header.stem() == name.stem(); };
        const auto is_of_tests = [&](const fs::path& header) {
            const std::string file = (name.parent_path() / header).lexically_normal();
            return side_.files.contains(file) && is_named_as_test(file) &&
                   !is_changed_by_solution(found_, file);
        };
        const auto included = names_included_by({{name, text}});
        return is_source_file(name) && std::ranges::none_of(included, is_own_header) &&
               std::ranges::any_of(included, is_of_tests);
    }

    bool has_hidden_tests_beside(const std::string& name) const {
        return std::ranges::any_of(side_.files, [&](const auto& other) {
            const bool is_test = side_.with_main.contains(other.first) ||
                                 (is_code_file(other.first) && has_tests(other.second));
            return is_test && is_in_hidden_folder(other.first) &&
                   name.starts_with((fs::path(other.first).parent_path() / "").string());
        });
    }

    /// A framework's files and tests may lie elsewhere in the work, and so may data in a folder of hidden
    /// tests.
    void take_tests_in_work() {
        std::vector<std::string> strays;
        for (const auto& [name, text] : whole_work(found_)) {
            const bool is_frameworks =
                is_framework_copy(name) || (uses_framework_ && starts_framework(name, text));
            const bool is_stray = uses_framework_ && is_code(name, text) && has_tests(text);
            const bool is_secret = home_.empty() && side_.files.contains(name) && is_in_hidden_folder(name) &&
                                   has_hidden_tests_beside(name);
            if (is_frameworks || is_stray || is_secret) remove_from_work(name);
            const auto is_copy = [&](const auto& test) {
                return fs::path(test.first).filename() == fs::path(name).filename();
            };
            if (std::ranges::any_of(side_.files, is_copy)) continue;
            if (is_frameworks && !is_stray)
                side_.files.emplace(home_.empty() ? fs::path(name) : fs::path(name).lexically_relative(home_),
                                    text);
            if (is_stray && !is_frameworks) strays.push_back(name);
        }
        if (!strays.empty()) found_.not_adopted.push_back(listed(strays) + ", outside the folder of tests");
    }

    TestSide side_;
    const std::set<std::string>& known_;
    fs::path home_;
    const OldFolders& folders_;
    Survey& found_;
    std::set<fs::path> included_;  ///< The last names of what the tests include.
    std::set<std::string> drivers_ = folders_.is_flat() ? likely_drivers(found_) : std::set<std::string>();
    bool uses_framework_ = false;
};

}  // namespace

TestSide separate_tests(Survey::Files tests, const fs::path& home, const OldFolders& folders, Survey& found,
                        const std::set<std::string>& known) {
    TestSide side = TestSeparator(std::move(tests), home, folders, found, known).separate();
    for (auto& [name, text] : side.files) {
        if (is_code_file(name)) use_installed_googletest(text);
    }
    keep_catch_together(side.files);
    return side;
}

}  // namespace grader
