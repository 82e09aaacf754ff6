#include "authoring/survey/harness_files.h"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/outline/outline.h"
#include "authoring/survey/old_files.h"
#include "authoring/survey/roles.h"
#include "support/file_endings.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

bool makes_checks_in(const std::string& header, const std::string& test) {
    const auto checks = [](const std::string& text) {
        return mentions(text, "if") || mentions(text, "__LINE__");
    };
    return std::ranges::any_of(macros_leading_to(checks, {{"header.h", header}}),
                               [&](const std::string& macro) { return mentions(test, macro); });
}

/// A header of no functions with an `assert` of its own is never what is tested, though the work may use it
/// too.
bool is_only_for_asserting(const std::string& header) {
    const std::vector<MacroDefinition> macros = macros_defined_in(with_line_feeds(header));
    return std::ranges::count(macros, "assert", &MacroDefinition::name) > 0 &&
           outline_of_text("", with_line_feeds(header)).empty();
}

/// The header, the source with its stem, and all that those include. Another header that the tests include
/// themselves may be what they test, so it is left out with all that only it leads to.
std::set<std::string> files_that_come_with(const fs::path& header, Survey::Files work,
                                           const std::set<fs::path>& tests_include) {
    std::set<fs::path> subjects;
    for (const fs::path& name : tests_include) subjects.insert(name.stem());
    subjects.erase(header.stem());
    std::erase_if(work, [&](const auto& file) { return subjects.contains(fs::path(file.first).stem()); });
    std::vector<std::string> own;
    for (const auto& [name, text] : work) {
        if (is_code_file(name) && fs::path(name).stem() == header.stem()) own.push_back(name);
    }
    std::set<std::string> all = files_reached_from(own, work, Following::also_sources);
    all.insert(own.begin(), own.end());
    return all;
}

}  // namespace

void give_harness(const Survey::Files& tests, Survey& found) {
    Survey::Files programs;
    for (const std::string& name : tests_with_main(tests, found)) {
        if (tests.contains(name)) programs[name] = tests.at(name);
    }
    const std::set<fs::path> included = last_names_included_by(programs);
    for (const auto& [header, text] : found.solution) {
        if (found.starter.contains(header) || is_source_file(header) || is_framework_copy(header) ||
            !included.contains(fs::path(header).filename()))
            continue;
        const auto is_checked_by_it = [&](const auto& program) {
            return makes_checks_in(text, program.second);
        };
        const auto gives_verdicts = [&](const auto& file) {
            return is_code_file(file.first) && fs::path(file.first).stem() == fs::path(header).stem() &&
                   !programs.contains(file.first) && prints_verdicts(file.second);
        };
        if (std::ranges::none_of(programs, is_checked_by_it) &&
            std::ranges::none_of(found.solution, gives_verdicts))
            continue;
        const std::set<std::string> harness = files_that_come_with(header, found.solution, included);
        std::vector<std::string> rest;
        for (const auto& [name, other] : found.solution) {
            if (is_code_file(name) && !harness.contains(name) && !programs.contains(name))
                rest.push_back(name);
        }
        const auto is_harness = [&](const std::string& name) { return harness.contains(name); };
        const bool may_be_work = std::ranges::any_of(files_reached_from(rest, found.solution), is_harness) &&
                                 !(harness.size() == 1 && is_only_for_asserting(text));
        if (rest.empty() || may_be_work) continue;
        for (const std::string& name : harness) found.starter.emplace(name, found.solution.at(name));
        found.remarks.push_back(
            fmt::format("{} was taken for the tests' harness, so it is given. If students write it, put a "
                        "stub of it in --starter.",
                        header));
    }
}

}  // namespace grader
