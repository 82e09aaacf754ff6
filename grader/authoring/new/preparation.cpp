#include "authoring/new/preparation.h"

#include <algorithm>
#include <ranges>
#include <regex>

#include "authoring/new/seen_tests.h"
#include "authoring/survey/new_id.h"
#include "authoring/survey/old_files.h"
#include "course/files.h"
#include "course/scheme.h"
#include "support/file_endings.h"
#include "support/text.h"

namespace grader {
namespace {

bool is_cutest(const fs::path& name) { return name.filename() == "CuTest.c"; }

/// By itself, it only counts those that pass.
void make_cutest_name_its_tests(Survey::Files& files, Survey& found) {
    constexpr const char* run = "CuTestRun(testCase);";
    constexpr const char* report =
        R"( printf("\n%s %s: %s\n", testCase->failed ? "FAIL" : "PASS", testCase->name, testCase->failed ? testCase->message : "");)";
    for (auto& [name, text] : files) {
        if (!is_cutest(name) || text.find(run) == std::string::npos) continue;
        text = replaced(text, run, std::string(run) + report);
        found.remarks.push_back(
            fmt::format("The copy of {} prints a line for each test, so that each has its mark.", name));
    }
}

}  // namespace

void enable_if_all_are_disabled(Survey& found) {
    const std::vector<SeenTest> seen = tests_seen_in(found);
    const auto is_disabled = [](const SeenTest& test) {
        return test.name.find("DISABLED_") != std::string::npos;
    };
    if (seen.empty() || !std::ranges::all_of(seen, is_disabled)) return;
    for (const SeenTest& test : seen)
        found.tests[test.file] = replaced(found.tests[test.file], "DISABLED_", "");
    found.remarks.emplace_back("Every test was DISABLED_, so the copies have lost that prefix.");
}

void ask_for_every_verdict(Survey& found) {
    make_cutest_name_its_tests(found.tests, found);
    if (std::ranges::none_of(found.sources, is_cutest)) make_cutest_name_its_tests(found.starter, found);
    static const std::regex quiet_run(R"((\bsrunner_run\w*\s*\([^;]*\b)CK_(?:SILENT|MINIMAL|NORMAL|ENV)\b)");
    Words changed;
    for (auto& [name, text] : found.tests) {
        if (!is_source_file(name) || !mentions(text, "SRunner") || !std::regex_search(text, quiet_run))
            continue;
        text = std::regex_replace(text, quiet_run, "$1CK_VERBOSE");
        changed.push_back(name);
    }
    if (!changed.empty())
        found.remarks.push_back(fmt::format(
            "Check is run with CK_VERBOSE in {}, so that each test has its mark.", a_few_of(changed)));
    if (!last_names_included_by(found.tests).contains("greatest.h")) return;
    for (DraftQuestion& question : found.questions) {
        if (!question.is_program() && question.runs == DraftQuestion().runs) question.runs = {{"", {"-v"}}};
    }
}

void drop_checked_containers_beside_libraries(Survey& found) {
    const bool uses_catch_3 = std::ranges::any_of(
        names_included_by(found.tests),
        [](const std::string& name) { return name.starts_with("catch2/") && name != "catch2/catch.hpp"; });
    const auto uses_googletest = [](const DraftQuestion& question) {
        return !question.is_program() && question.framework == Framework::googletest;
    };
    if (!uses_catch_3 && std::ranges::none_of(found.questions, uses_googletest)) return;
    DraftSettings& settings = found.settings;
    const auto turns_them_on = [](const std::string& define) {
        return define.starts_with(checked_containers);
    };
    if (std::erase_if(settings.defines, turns_them_on) == 0) return;
    if (settings.undefined_behaviour == UndefinedBehaviour::note)
        settings.undefined_behaviour = UndefinedBehaviour::review;
    found.remarks.push_back(fmt::format(
        "The build has {}, which the installed test framework cannot be used with. The sanitizers "
        "stand in for it, and find a bad index or iterator once it reaches memory that is not in use.",
        checked_containers));
}

bool take_options(const Adoption& adoption, Survey& found) {
    DraftSettings& settings = found.settings;
    for (const std::string& define : adoption.defines) {
        std::erase_if(settings.defines, [&](const std::string& each) {
            return each.substr(0, each.find('=')) == define.substr(0, define.find('='));
        });
        settings.defines.push_back(define);
    }
    if (!adoption.standard.empty()) {
        if (year_of_c(adoption.standard) != 0) {
            settings.c_standard = adoption.standard;
        } else {
            settings.standard = adoption.standard;
        }
    }
    const bool has_c = !settings.c_as_cpp && std::ranges::any_of(found.sources, is_c_file);
    const bool needs_cpp =
        !has_c || std::ranges::any_of(found.tests | std::views::keys, [](const fs::path& file) {
            return code_kind_of(file) == CodeKind::source;
        });
    if (has_c && settings.c_standard.empty()) settings.c_standard = Assignment().c_standard;
    if (!settings.standard.empty() || !needs_cpp) return true;
    settings.standard = Assignment().standard;
    return false;
}

void drop_idle_settings(Survey& found) {
    std::erase_if(found.settings.include, [&](const fs::path& folder) {
        const auto lies_there = [&](const auto& file) {
            return is_named_within(fs::path(file.first).parent_path(), folder);
        };
        const auto lies_there_in_tests = [&](const auto& file) {
            return is_named_within(fs::path(file.first.substr(file.first.find('/') + 1)).parent_path(),
                                   folder);
        };
        return std::ranges::none_of(found.starter, lies_there) &&
               std::ranges::none_of(found.tests, lies_there_in_tests);
    });
    const auto is_data = [](const std::string& name) { return !is_code_file(name); };
    if (std::ranges::any_of(found.given, is_data) ||
        std::ranges::any_of(found.tests | std::views::keys, is_data))
        return;
    for (DraftQuestion& question : found.questions) question.working_folder.clear();
}

void name_questions(const std::string& assignment, Survey& found) {
    std::set<std::string> ids;
    for (DraftQuestion& question : found.questions) {
        const auto shown = std::ranges::find_if(question.suites, [&](const std::string& file) {
            const auto visible = found.tests.find("visible/" + file);
            if (visible == found.tests.end()) return false;
            return is_home_made(question.framework) || has_tests(visible->second);
        });
        std::string name = shown == question.suites.end() ? assignment : fs::path(*shown).stem().string();
        if (question.is_program()) name = question.cases.substr(0, question.cases.rfind('_'));
        if (found.questions.size() == 1) name = assignment;
        const std::string id = is_column_of_gradebook(name) ? "work" : name;
        question.id = found.questions.size() == 1 ? id : new_id(id, ids);
    }
}

}  // namespace grader
