#include "authoring/new/old_files.h"

#include <algorithm>
#include <array>
#include <set>

#include "authoring/new/hidden_tests.h"
#include "authoring/new/old_cases.h"
#include "course/starter.h"
#include "intake/entries/compiled.h"
#include "support/errors.h"
#include "support/includes.h"
#include "support/litter.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

constexpr std::uintmax_t largest_old_file = 16 << 20;

}  // namespace

bool is_framework_copy(const fs::path& name) {
    return contains(std::array{"catch.hpp", "catch_amalgamated.hpp", "catch_amalgamated.cpp", "doctest.h"},
                    name.filename().string());
}

FolderContents files_in(const fs::path& folder, const char* option, const std::vector<fs::path>& others) {
    if (!fs::is_directory(folder)) throw InputError("{}: {} is not a folder", option, folder.string());
    FolderContents files;
    for (const fs::path& file : files_through_links(folder)) {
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
        if (is_litter_or_built(name.string()) || name.filename().string().starts_with('.') ||
            std::ranges::any_of(name, is_googletest) || std::ranges::any_of(others, belongs_to))
            continue;
        if (!fs::exists(file) && is_named_hidden(name))
            throw InputError("{} is a link that leads nowhere; mend it, or remove it", file.string());
        if (!fs::exists(file) || (fs::file_size(file) > largest_old_file && !holds_cases({{name, ""}})))
            continue;
        if (std::string bytes = read_input(file); !is_compiled(name.string(), bytes))
            files[name] = std::move(bytes);
    }
    return files;
}

bool has_tests(const std::string& code) {
    const std::vector<CodeToken> tokens = code_tokens(code);
    const auto opens_a_test = [](const CodeToken& word, const CodeToken& next) {
        const std::string_view name = word.text;
        return word.kind == RoughToken::Kind::word && next.text == "(" &&
               (name == "TEST" || name == "TEST_F" || name == "TEST_P" || name.starts_with("TYPED_TEST") ||
                name.ends_with("SCENARIO") || name.find("TEST_CASE") != std::string_view::npos);
    };
    return std::ranges::adjacent_find(tokens, opens_a_test) != tokens.end();
}

std::set<std::string> names_included_by(const FolderContents& files) {
    std::set<std::string> names;
    for (const auto& [name, text] : files) {
        if (!is_code_file(name) || is_framework_copy(name)) continue;
        for (const IncludeName& include : includes_in(text)) names.insert(include.name);
    }
    return names;
}

Framework framework_of(const FolderContents& tests, const fs::path& folder) {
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

}  // namespace grader
