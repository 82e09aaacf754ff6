#include "authoring/survey/placing.h"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/outline/outline.h"
#include "authoring/survey/hidden_tests.h"
#include "authoring/survey/old_files.h"
#include "support/file_endings.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

/// That secret_code_test.cpp is named after the student's secret_code.h does not make it a secret.
fs::path without_subject(const fs::path& suite, const Survey& found) {
    std::string name = suite.filename();
    for (const fs::path source : found.sources) {
        const std::string stem = source.stem();
        if (is_named_hidden(stem)) name = replaced(name, stem, "");
    }
    return suite.parent_path() / name;
}

/// Whether only hidden tests include the source's header or, where it has none, name its functions.
bool serves_only_hidden_tests(const fs::path& source, const Survey::Files& tests) {
    const auto has_its_stem = [&](const fs::path& name) { return name.stem() == source.stem(); };
    const std::vector<Piece> outline = outline_of_text("", with_line_feeds(tests.at("visible" / source)));
    const bool has_header = std::ranges::any_of(names_included_by(tests), has_its_stem);
    bool is_used = false;
    for (const auto& [name, text] : tests) {
        if (has_its_stem(name) || !is_code_file(name) || is_framework_copy(name)) continue;
        const auto is_named = [&](const Piece& piece) { return piece.body && mentions(text, piece.name); };
        const bool uses_it = has_header ? std::ranges::any_of(names_included_by({{name, text}}), has_its_stem)
                                        : std::ranges::any_of(outline, is_named);
        if (uses_it && !name.starts_with("hidden/")) return false;
        is_used = is_used || uses_it;
    }
    return is_used;
}

bool is_sorted_already(const std::string& name) {
    return name.starts_with("visible/") || name.starts_with("hidden/");
}

}  // namespace

std::string TestsToPlace::new_name(const std::string& name) const {
    return is_sorted_already(name) ? name.substr(name.find('/') + 1)
                                   : fs::path(home + name).lexically_normal().string();
}

std::string old_home_of(const Survey::Files& tests) {
    for (const std::string& include : names_included_by(tests)) {
        for (const auto& [name, text] : tests) {
            if (include.ends_with("/" + name) && !include.starts_with('.') && !include.starts_with('/') &&
                !tests.contains(include) && !is_framework_copy(name))
                return include.substr(0, include.size() - name.size());
        }
    }
    return "";
}

void hide_if_partly_hidden(const std::vector<std::string>& sources, const std::set<std::string>& in_starter,
                           const Survey& found, TestsToPlace& tests) {
    for (const std::string& name : sources) {
        if (!in_starter.contains(name) && is_named_hidden(without_subject(name, found)))
            tests.secrets.insert({name, sources.front()});
    }
}

void place_tests(const TestsToPlace& tests, Survey& found) {
    std::vector<std::string> shared;
    if (!tests.answers.empty())
        found.remarks.push_back(
            fmt::format("The starter has other code in {}, so the solution's version is hidden.",
                        a_few_of({tests.answers.begin(), tests.answers.end()}, 4)));
    bool has_hidden_suite = false;
    for (const auto& [name, text] : tests.files) {
        const bool is_suite = tests.suites.contains(name);
        const bool is_hidden = name.starts_with("hidden/") || tests.answers.contains(name) ||
                               tests.secrets.contains(name) ||
                               (is_suite ? is_named_hidden(tests.secrecy / without_subject(name, found))
                                         : is_in_hidden_folder(tests.secrecy / name));
        found.tests[(is_hidden ? "hidden/" : "visible/") + tests.new_name(name)] = text;
        has_hidden_suite = has_hidden_suite || (is_suite && is_hidden);
        if (!is_hidden && !is_sorted_already(name) && tests.helpers.contains(name))
            shared.push_back(tests.new_name(name));
    }
    // The hidden suites are linked apart from the visible ones.
    if (!has_hidden_suite) shared.clear();
    for (const std::string& name : shared) {
        found.tests.emplace("hidden/" + name, found.tests.at("visible/" + name));
        if (serves_only_hidden_tests(name, found.tests)) found.tests.erase("visible/" + name);
    }
    copy_headers_for_hidden_tests(found.tests);
}

}  // namespace grader
