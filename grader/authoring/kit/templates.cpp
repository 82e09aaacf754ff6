#include "authoring/kit/templates.h"

#include <algorithm>
#include <set>

#include "authoring/kit/tidy_settings.h"
#include "support/errors.h"
#include "support/installation.h"
#include "support/text.h"

namespace grader {
namespace {

using FactList = Fact::List;
using FactTable = Fact::Table;

void check_address(const std::string& url) {
    const auto is_plain = [](char letter) {
        return letter > ' ' && letter < 127 && !contains(std::string_view("'\"`$\\<>"), letter);
    };
    const bool has_scheme =
        url.starts_with("https://") || url.starts_with("http://") || url.starts_with("file:///");
    if (url.empty() || (has_scheme && std::ranges::all_of(url, is_plain))) return;
    throw InputError(
        "--grader-url must be an https://, http:// or file:/// address, with spaces, quotes and dollar signs "
        "percent-encoded: {}",
        url);
}

bool names_bundle(const std::string& url) { return url.substr(0, url.find('?')).ends_with(".tar.gz"); }

std::string checked_digest(const KitOptions& options) {
    std::string digest = lower_case(options.grader_digest);
    if (digest.empty()) return digest;
    if (digest.size() != 64 || digest.find_first_not_of("0123456789abcdef") != std::string::npos)
        throw InputError("--grader-digest must be the 64 hexadecimal digits of the bundle's .sha256 file");
    if (!names_bundle(options.grader_url))
        throw InputError("--grader-digest needs a --grader-url that ends in .tar.gz");
    return digest;
}

/// One for each line of compile_flags.txt.
FactList editor_flags_of(const Assignment& assignment) {
    FactList flags;
    for (const std::string& define : assignment.defines) flags.emplace_back("-D" + define);
    std::set<std::string> folders(assignment.include.begin(), assignment.include.end());
    for (const auto& files : {assignment.files(), assignment.given}) {
        for (const std::string& file : files) folders.insert(fs::path(file).parent_path());
    }
    folders.erase("");
    for (const std::string& folder : folders) flags.emplace_back("-I" + folder);
    return flags;
}

FactList parts_of(const Assignment& assignment) {
    FactList parts;
    for (const Part& part : assignment.parts) parts.emplace_back(FactTable{{"part", part.id}});
    return parts;
}

/// Each as a quoted argument of CMake, with a space before it.
std::string cmake_arguments(const std::vector<std::string>& items) {
    std::string text;
    for (std::string item : items) {
        for (const std::string special : {"\\", "\"", "$", ";"})
            item = replaced(item, special, "\\" + special);
        text += " \"" + item + '"';
    }
    return text;
}

/// As CMake writes it, which knows C++03 as 98.
std::string cmake_standard(int year) { return year < 2011 ? "98" : std::to_string(year % 100); }

FactList headers_of(const Assignment& assignment) {
    FactList headers;
    for (Target& target : assignment.targets()) {
        if (target.kind != QuestionKind::function) continue;
        std::erase(target.files, target.file);
        headers.emplace_back(
            FactTable{{"file", target.file}, {"other_files", cmake_arguments(target.files)}});
    }
    return headers;
}

std::vector<std::string> visible_suites_of(const Question& question, const Assignment& assignment) {
    std::vector<std::string> names;
    for (const fs::path& file : assignment.suite_files(question, false))
        names.push_back(file.lexically_relative(assignment.tests_folder() / "visible"));
    return names;
}

/// Questions that share out one suite's tests need only one program.
FactList linked_suites_of(const Assignment& assignment) {
    FactList suites;
    std::set<std::pair<std::string, std::string>> seen;
    for (const Question* question : assignment.questions()) {
        const std::string files = cmake_arguments(question->files);
        const std::string suite_files = cmake_arguments(visible_suites_of(*question, assignment));
        if (suite_files.empty() || !seen.emplace(files, suite_files).second) continue;
        suites.emplace_back(FactTable{
            {"question", question->id},
            {"framework", std::string(framework_names.at(static_cast<std::size_t>(question->framework)))},
            {"files", files},
            {"suite_files", suite_files}});
    }
    return suites;
}

/// The first program in the kit's build that runs a framework's tests. Empty if there is none.
std::string first_test_program(const Assignment& assignment) {
    for (const Question* question : assignment.questions()) {
        if (question->kind == QuestionKind::function)
            return fs::path(question->file).stem().string() + "_test";
        if (question->kind == QuestionKind::suite && question->framework != Framework::exit_code)
            return question->id + "_test";
    }
    return "";
}

bool uses_framework(const Assignment& assignment, Framework framework) {
    return std::ranges::any_of(assignment.questions(), [&](const Question* question) {
        return question->kind != QuestionKind::contest && question->framework == framework;
    });
}

/// "CMake, a C++20 compiler and GoogleTest"
std::string tools_needed(const Assignment& assignment) {
    const bool has_calls =
        std::ranges::count(assignment.questions(), QuestionKind::function, &Question::kind) > 0;
    const int year = std::max(assignment.standard_year(), has_calls ? 2020 : 0);
    std::vector<std::string> tools = {"CMake", "a C++" + cmake_standard(year) + " compiler"};
    if (uses_framework(assignment, Framework::googletest)) tools.emplace_back("GoogleTest");
    if (uses_framework(assignment, Framework::catch2))
        tools.emplace_back("Catch2 (unless `tests/` has a copy)");
    if (uses_framework(assignment, Framework::doctest))
        tools.emplace_back("doctest (unless `tests/` has a copy)");
    return listed(tools);
}

/// The frameworks that the grader's package does not bring, each with a space before it.
std::string framework_packages(const Assignment& assignment) {
    return std::string(uses_framework(assignment, Framework::catch2) ? " catch2" : "") +
           (uses_framework(assignment, Framework::doctest) ? " doctest-dev" : "");
}

/// The student's files that a driver may be linked with, which a whole program is not.
std::vector<std::string> linkable_files(const Assignment& assignment) {
    std::vector<std::string> files = assignment.files();
    for (const Question* question : assignment.questions()) {
        if (question->kind == QuestionKind::contest)
            std::erase_if(files, [&](const std::string& file) { return contains(question->files, file); });
    }
    return files;
}

FactList programs_of(const Assignment& assignment) {
    FactList programs;
    for (const Question* question : assignment.questions()) {
        if (question->kind != QuestionKind::contest) continue;
        programs.emplace_back(FactTable{{"question", question->id},
                                        {"cases", question->cases},
                                        {"choices", joined(question->files, ";")}});
    }
    return programs;
}

/// The starter's own programs, which are neither a question's sources nor given ones.
FactList drivers_of(const Assignment& assignment) {
    FactList drivers;
    for (const fs::path& path : files_below(assignment.starter_folder())) {
        const std::string file = path.lexically_relative(assignment.starter_folder());
        if (!is_source_file(path) || file != path.filename() || contains(assignment.files(), file) ||
            contains(assignment.given, file))
            continue;
        drivers.emplace_back(
            FactTable{{"file", file},
                      {"stem", path.stem().string()},
                      {"build", contains(assignment.optimised_drivers, file) ? "OPTIMISED" : "SANITIZED"}});
    }
    return drivers;
}

/// "`a.h` and `b.h`", or "`a.cpp` or `a.pl`".
std::string files_to_edit(const Assignment& assignment) {
    std::vector<std::string> choices;
    for (const Question* question : assignment.questions()) {
        const bool are_alternatives = question->kind == QuestionKind::contest;
        for (const std::string& file :
             are_alternatives ? std::vector{joined(question->files, "` or `")} : question->files) {
            if (!contains(choices, "`" + file + "`")) choices.push_back("`" + file + "`");
        }
    }
    return listed(choices);
}

}  // namespace

std::string benchmark_of(const Assignment& assignment) {
    return "tests/bench/" + assignment.id + "_bench.cpp";
}

KitTemplates::KitTemplates(const Assignment& assignment, const KitOptions& options) {
    check_address(options.grader_url);
    const TidySettings tidy = tidy_settings(assignment);
    const FactList suites = linked_suites_of(assignment);
    const std::string test_program = first_test_program(assignment);
    std::string include_flags;
    for (const std::string& folder : assignment.include) include_flags += " -I" + folder;
    const FactList drivers = drivers_of(assignment);
    const bool has_benchmark = fs::exists(assignment.course.root / benchmark_of(assignment));
    facts_ =
        FactTable{{"id", assignment.id},
                  {"title", assignment.title},
                  {"first_part", assignment.parts.front().id},
                  {"files_to_edit", files_to_edit(assignment)},
                  {"url", options.grader_url},
                  {"digest", checked_digest(options)},
                  {"is_bundle", options.grader_url.empty() || names_bundle(options.grader_url)},
                  {"editor_flags", editor_flags_of(assignment)},
                  {"parts", parts_of(assignment)},
                  {"standard", assignment.standard},
                  {"standard_number", cmake_standard(assignment.standard_year())},
                  {"adapter_standard_number", cmake_standard(std::max(assignment.standard_year(), 2017))},
                  {"extensions", assignment.standard.starts_with("gnu") ? "ON" : "OFF"},
                  {"defines", trimmed(cmake_arguments(assignment.defines))},
                  {"has_defines", !assignment.defines.empty()},
                  {"include_folders", cmake_arguments(assignment.include)},
                  {"include_flags", include_flags},
                  {"your_files", cmake_arguments(linkable_files(assignment))},
                  {"given_files", cmake_arguments(assignment.given)},
                  {"leaks_count", std::ranges::any_of(assignment.targets(), &Target::checks_leaks)},
                  {"tools", tools_needed(assignment)},
                  {"framework_packages", framework_packages(assignment)},
                  {"headers", headers_of(assignment)},
                  {"suites", suites},
                  {"has_suites", !suites.empty()},
                  {"test_program", test_program},
                  {"has_test_program", !test_program.empty()},
                  {"programs", programs_of(assignment)},
                  {"drivers", drivers},
                  {"has_drivers", !drivers.empty()},
                  {"has_benchmark", has_benchmark},
                  {"benchmark", benchmark_of(assignment)},
                  {"has_rules", !tidy.checks.empty()},
                  {"tidy_checks", tidy.checks},
                  {"tidy_options", tidy.options}};
}

std::string KitTemplates::filled(const std::string& name) const {
    const auto as_it_is = [](std::string_view text) { return std::string(text); };
    return rendered_template(read_file(share_folder() / "kit" / (name + ".mustache")), facts_,
                             {"<%", "%>", as_it_is}, name);
}

}  // namespace grader
