#include "authoring/survey/old_files.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <regex>
#include <set>

#include "analysis/outline/outline.h"
#include "authoring/survey/hidden_tests.h"
#include "authoring/survey/old_cases.h"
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

/// The file that lies at that path from the includer's folder, or else from the top. Empty if neither does.
std::string exact_name_of(const IncludeName& include, const fs::path& includer, const FolderContents& files) {
    const std::string beside = (includer.parent_path() / include.name).lexically_normal();
    if (!include.angled && files.contains(beside)) return beside;
    return files.contains(include.name) ? include.name : "";
}

}  // namespace

FolderContents files_in(const fs::path& folder, const char* option, const std::vector<fs::path>& others) {
    if (fs::is_regular_file(folder) && is_source_file(folder))
        return {{folder.filename(), read_input(folder)}};
    if (!fs::is_directory(folder)) throw InputError("{}: {} is not a folder", option, folder.string());
    FolderContents files;
    for (const fs::path& file : files_through_links(folder)) {
        const fs::path name = file.lexically_relative(folder);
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
            is_in_googletest(folder, name) || std::ranges::any_of(others, belongs_to))
            continue;
        if (!fs::exists(file) && is_named_hidden(name))
            throw InputError("{} is a link that leads nowhere; mend it, or remove it", file.string());
        if (!fs::exists(file) || (fs::file_size(file) > largest_old_file && !holds_cases({{name, ""}})))
            continue;
        if (std::string bytes = read_input(file);
            !is_compiled(name.string(), bytes) || holds_inputs({{name, ""}}))
            files[name] = std::move(bytes);
    }
    return files;
}

bool is_in_googletest(const fs::path& folder, const fs::path& name) {
    static const std::regex own_file(R"(g(test|mock)(-[a-z_-]+|_main|_prod|_pred_impl)?\.(h|cc)(\.pump)?)");
    static const std::regex own_folder(R"(g(oogle)?(test|mock)(-.*)?)");
    const bool has_own_name = std::regex_match(name.filename().string(), own_file);
    if (has_own_name && fs::exists(folder / name.parent_path() / "gtest-all.cc")) return true;
    fs::path place = folder;
    for (const fs::path& step : name.parent_path()) {
        place /= step;
        if (step == "_deps") return true;
        if (!std::regex_match(step.string(), own_folder)) continue;
        // A course may give such a name to the folder of its own tests.
        if (has_own_name) return true;
        for (const char* sign : {"include/gtest", "include/gmock", "googletest/include/gtest"}) {
            if (fs::exists(place / sign)) return true;
        }
    }
    return false;
}

bool is_build_file(const fs::path& name) {
    return contains(build_file_names, name.filename().string()) || name.extension() == ".mk" ||
           name.extension() == ".cmake";
}

bool are_alike(const fs::path& name, const std::string& one, const std::string& other) {
    if (one == other) return true;
    if (!is_code_file(name)) return with_line_feeds(one) == with_line_feeds(other);
    return bare_code(one) == bare_code(other);
}

bool is_test_macro(std::string_view name) {
    return name == "TEST" || name == "TEST_F" || name == "TEST_P" || name == "TYPED_TEST" ||
           name == "TYPED_TEST_P" || name.ends_with("SCENARIO") ||
           name.find("TEST_CASE") != std::string_view::npos;
}

bool has_tests(const std::string& code) {
    const std::vector<CodeToken> tokens = code_tokens(code);
    const auto opens_a_test = [](const CodeToken& word, const CodeToken& next) {
        return word.kind == RoughToken::Kind::word && !word.in_directive && next.text == "(" &&
               is_test_macro(word.text);
    };
    return std::ranges::adjacent_find(tokens, opens_a_test) != tokens.end();
}

bool is_named_as_test(const fs::path& name) {
    static const std::regex word("(^|[^a-z])tests?|unittest|Test|TEST");
    return std::regex_search(name.string(), word);
}

bool is_named_as_test_program(const fs::path& name, const std::string& code) {
    return is_named_as_test(name) || (name.stem().string().ends_with("test") && mentions(code, "assert"));
}

std::set<std::string> macros_leading_to(const std::function<bool(const std::string&)>& is_sought,
                                        const FolderContents& files) {
    std::vector<MacroDefinition> all;
    for (const auto& [name, text] : files) {
        if (is_code_file(name) && !is_framework_copy(name))
            std::ranges::move(macros_defined_in(with_line_feeds(text)), std::back_inserter(all));
    }
    std::set<std::string> found;
    for (const MacroDefinition& macro : all) {
        if (is_sought(macro.text)) found.insert(macro.name);
    }
    for (std::size_t known = 0; known != found.size();) {
        known = found.size();
        for (const MacroDefinition& macro : all) {
            if (std::ranges::any_of(found,
                                    [&](const std::string& name) { return mentions(macro.text, name); }))
                found.insert(macro.name);
        }
    }
    return found;
}

std::set<std::string> files_with_main(const FolderContents& files) {
    const auto opens_main = [](const std::string& text) {
        return bare_code(text).find("\nmain\n(\n") != std::string::npos;
    };
    const std::set<std::string> givers = macros_leading_to(opens_main, files);
    std::set<std::string> found;
    std::set<std::string> headers;
    for (const auto& [name, text] : files) {
        if (!is_code_file(name) || is_framework_copy(name)) continue;
        const std::string lines = with_line_feeds(text);
        const auto gives_main = [&](const CodeToken& token) {
            return !token.in_directive && givers.contains(std::string(token.text));
        };
        const bool has_main = (mentions(lines, "main") && defines_main(lines)) ||
                              (!givers.empty() && std::ranges::any_of(code_tokens(lines), gives_main));
        if (!has_main) continue;
        if (is_source_file(name)) {
            found.insert(name);
        } else {
            headers.insert(name);
        }
    }
    const auto has_main = [&](const std::string& header) { return headers.contains(header); };
    for (const auto& [name, text] : files) {
        if (!headers.empty() && is_source_file(name) &&
            std::ranges::any_of(files_reached_from({name}, files), has_main))
            found.insert(name);
    }
    return found;
}

std::set<std::string> files_reached_from(std::vector<std::string> start, const FolderContents& files,
                                         Following following) {
    std::multimap<fs::path, std::string> by_stem;
    for (const auto& [name, text] : files) by_stem.emplace(fs::path(name).stem(), name);
    std::set<std::string> reached;
    for (std::size_t next = 0; next < start.size(); ++next) {
        if (!files.contains(start[next]) || is_framework_copy(start[next])) continue;
        for (const IncludeName& include : includes_in(files.at(start[next]))) {
            const fs::path wanted = fs::path(include.name).filename();
            const std::string exact = exact_name_of(include, start[next], files);
            const auto [first, last] = by_stem.equal_range(wanted.stem());
            for (auto each = first; each != last; ++each) {
                const std::string& name = each->second;
                const bool is_it = exact.empty() ? fs::path(name).filename() == wanted : name == exact;
                const bool leads_there = is_it || (following == Following::also_sources &&
                                                   is_source_file(name) && is_code_file(wanted));
                if (leads_there && reached.insert(name).second) start.push_back(name);
            }
        }
    }
    return reached;
}

bool reads_input(const std::string& code) {
    const std::string words = bare_code(code);
    return std::ranges::any_of(std::array{"cin", "stdin", "scanf", "getchar", "argv", "STDIN_FILENO"},
                               [&](const char* name) { return mentions(words, name); });
}

bool prints_verdicts(const std::string& code) {
    std::string texts;
    for (const CodeToken& token : code_tokens(code)) {
        if (token.text.starts_with('"')) texts += lower_case(std::string(token.text));
    }
    static const std::regex good(R"(\bpass(ed)?\b|✓|✔|✅)");
    static const std::regex bad(R"(\bfail(ed)?\b|\bnot pass|✗|✘|✖|❌)");
    return std::regex_search(texts, good) && std::regex_search(texts, bad);
}

bool starts_processes(const FolderContents& files) {
    constexpr std::array starters = {"popen",       "system",       "fork",        "vfork",
                                     "posix_spawn", "posix_spawnp", "EXPECT_EXIT", "ASSERT_EXIT"};
    const auto starts_one = [&](const CodeToken& word, const CodeToken& next) {
        return next.text == "(" &&
               (contains(starters, word.text) || word.text.find("_DEATH") != std::string_view::npos);
    };
    return std::ranges::any_of(files, [&](const auto& file) {
        if (!is_code_file(file.first) || is_framework_copy(file.first)) return false;
        const std::vector<CodeToken> tokens = code_tokens(file.second);
        return std::ranges::adjacent_find(tokens, starts_one) != tokens.end();
    });
}

std::set<std::string> names_included_by(const FolderContents& files) {
    std::set<std::string> names;
    for (const auto& [name, text] : files) {
        if (!is_code_file(name) || is_framework_copy(name)) continue;
        for (const IncludeName& include : includes_in(text)) names.insert(include.name);
    }
    return names;
}

std::set<fs::path> last_names_included_by(const FolderContents& files) {
    std::set<fs::path> names;
    for (const fs::path name : names_included_by(files)) names.insert(name.filename());
    return names;
}

bool starts_framework(const std::string& name, const std::string& text) {
    return is_source_file(name) && (text.find("CATCH_CONFIG_") != std::string::npos ||
                                    text.find("DOCTEST_CONFIG_") != std::string::npos ||
                                    text.find("RUN_ALL_TESTS") != std::string::npos);
}

Framework framework_with(const fs::path& header) {
    const std::string name = header.filename();
    if (name.starts_with("gtest") || name.starts_with("gmock")) return Framework::googletest;
    if (name == "catch.hpp" || (name.starts_with("catch_") && name.ends_with(".hpp")))
        return Framework::catch2;
    return name == "doctest.h" ? Framework::doctest : Framework::exit_code;
}

Framework framework_of(const FolderContents& tests, const fs::path& folder) {
    std::set<Framework> found;
    for (const fs::path header : names_included_by(tests)) {
        found.insert(framework_with(header));
        // A header of the course's own may have that name too.
        if (header.filename() == "catch.h" && std::ranges::any_of(std::views::values(tests), has_tests))
            found.insert(Framework::catch2);
        for (const char* other : {"boost/test/", "cxxtest/", "cppunit/", "criterion/"}) {
            if (header.string().starts_with(other))
                throw InputError(
                    "the tests in {} include {}, and the grader runs only GoogleTest, Catch2, doctest and "
                    "programs with a main of their own",
                    folder.string(), header.string());
        }
    }
    found.erase(Framework::exit_code);
    if (found.size() > 1)
        throw InputError("the tests in {} use more than one framework; adopt one folder of them at a time",
                         folder.string());
    return found.empty() ? Framework::exit_code : *found.begin();
}

}  // namespace grader
