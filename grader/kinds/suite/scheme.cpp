#include "kinds/suite/scheme.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "course/criteria.h"
#include "course/rule_settings.h"
#include "course/values.h"
#include "support/file_endings.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::array expectation_names = {"nothing", "output", "own-output"};

std::vector<TestFile> read_suite_files(const Table& table, const std::string& key, const Assignment& so_far) {
    const std::vector<std::string> names = read_file_names(table, key);
    std::vector<TestFile> files;
    for (const std::string& name : names) {
        const std::size_t before = files.size();
        for (const fs::path folder : {"visible", "hidden"}) {
            if (fs::is_regular_file(so_far.tests_folder() / folder / name)) files.emplace_back(folder / name);
        }
        if (files.size() == before && !so_far.course.is_kit)
            table.refuse(key, fmt::format("there is no {} in {}/visible or in hidden", name,
                                          so_far.tests_folder().string()));
    }
    std::ranges::stable_partition(files, &TestFile::is_visible);
    return files;
}

std::string read_pattern(const Table& table, const char* key, bool is_required, unsigned least_groups = 0) {
    if (!is_required && !table.has(key)) return "";
    if (const std::string fault = fault_in_pattern(table.text(key), least_groups); !fault.empty())
        table.refuse(key,
                     fmt::format("'{}' must be a regular expression for a check's line: {}", key, fault));
    return table.text(key);
}

LinePatterns read_line_patterns(const Table& table, Framework framework) {
    for (const char* key : {"passed", "scored"}) {
        if (table.has(key) && framework != Framework::lines)
            table.refuse(key, fmt::format(R"('{}' is only for framework = "lines")", key));
    }
    const bool has_verdicts = framework == Framework::lines && (table.has("passed") || !table.has("scored"));
    return {.passed = read_pattern(table, "passed", has_verdicts),
            .failed = read_pattern(table, "failed", has_verdicts),
            .scored = read_pattern(table, "scored", /*is_required=*/false, /*least_groups=*/2)};
}

Runs read_runs(const Table& table) {
    if (!table.has("runs")) return {{"", table.texts("arguments")}};
    if (table.has("arguments")) table.refuse("arguments", "each of the 'runs' has its own arguments");
    const Table named = table.table("runs");
    Runs runs;
    for (const std::string& name : named.keys()) {
        if (name.empty() || !std::ranges::all_of(name, is_name_byte))
            named.refuse(name, "the name of a run may have only letters, digits and _");
        runs[name] = named.texts(name);
    }
    if (runs.empty()) table.refuse("runs", "'runs' must name at least one run");
    return runs;
}

std::map<std::string, std::vector<std::string>> read_programs(const Table& table, const Question& question,
                                                              const Assignment& so_far) {
    std::map<std::string, std::vector<std::string>> programs;
    if (!table.is_table("programs")) {
        for (const std::string& name : read_file_names(table, "programs")) programs[name];
        return programs;
    }
    const Table sources = table.table("programs");
    for (const std::string& name : sources.keys()) {
        const fs::path path = fs::path(name).lexically_normal();
        if (path.is_absolute() || contains(path, "..") || !path.has_filename() ||
            name != printable_line(name))
            sources.refuse(name,
                           fmt::format("'{}' must be a path within a test's folder", printable_line(name)));
        programs[path] = read_file_names(sources, name);
        for (const std::string& file : programs[path]) {
            if (!is_source_file(file) ||
                (!contains(question.files, file) && !fs::exists(so_far.starter_folder() / file)))
                sources.refuse(
                    name, fmt::format("{} is not a source file of this question, nor a given one", file));
        }
    }
    return programs;
}

void add_expected_outputs(const Table& table, const Assignment& so_far, Question& question) {
    for (const TestFile& program : suite_of(question).files) {
        for (const PlannedTest& run : runs_of(program.path(), suite_of(question))) {
            const fs::path file = expected_output_of(run);
            if (!fs::is_regular_file(so_far.tests_folder() / file))
                table.refuse("expect", fmt::format("there is no {} with what {} is to print",
                                                   (so_far.tests_folder() / file).string(),
                                                   program.path().filename().string()));
            question.test_files.push_back(file);
        }
    }
}

std::string name_of_run(const fs::path& program, const std::string& run) {
    return program.stem().string() + (run.empty() ? "" : "." + run);
}

}  // namespace

std::vector<PlannedTest> runs_of(const fs::path& program, const SuiteSettings& suite) {
    std::vector<PlannedTest> tests;
    for (const auto& [run, arguments] : suite.runs)
        tests.push_back({.name = name_of_run(program, run), .file = program});
    return tests;
}

const Runs::value_type& run_of(const PlannedTest& test, const SuiteSettings& suite) {
    const auto found = std::ranges::find_if(suite.runs, [&](const Runs::value_type& run) {
        return (test.name + ".").starts_with(name_of_run(test.file, run.first) + ".");
    });
    return found == suite.runs.end() ? *suite.runs.begin() : *found;
}

std::string name_of_run_with(const PlannedTest& test, const SuiteSettings& suite) {
    return name_of_run(test.file, run_of(test, suite).first);
}

std::string name_of(Expectation expectation) {
    return expectation_names.at(static_cast<std::size_t>(expectation));
}

Question read_suite_question(const Table& table, const Assignment& so_far) {
    table.allow_only({"id",       "kind",     "sources",   "framework",      "suites",    "helpers",
                      "unmarked", "rules",    "criterion", "passed",         "failed",    "scored",
                      "runs",     "programs", "processes", "working_folder", "arguments", "expect",
                      "together", "objects"});
    Question question{.id = read_id(table),
                      .files = read_sources(table),
                      .rules = read_rule_settings(table.table("rules"), so_far.rules),
                      .unmarked = table.texts("unmarked"),
                      .objects = read_objects(table),
                      .shares_process = true,
                      .starts_processes = table.flag("processes", table.has("programs"))};
    const Framework framework = read_framework(table);
    if (table.texts("suites").empty())
        table.refuse("suites", "'suites' must list the files of tests, which lie in visible/ or hidden/");
    if (table.has("helpers") && !is_home_made(framework))
        table.refuse("helpers",
                     "with this framework, all the files are one program; list these under 'suites'");
    for (const char* key : {"arguments", "runs", "failed"}) {
        if (table.has(key) && !is_home_made(framework))
            table.refuse(key, fmt::format(R"('{}' is only for framework = "exit-code" or "lines")", key));
    }
    if (table.has("expect") && framework != Framework::exit_code)
        table.refuse("expect", R"('expect' is only for framework = "exit-code")");
    if (table.has("together") && is_home_made(framework))
        table.refuse("together", "'together' is only for GoogleTest, Catch2 and doctest");
    table.text("working_folder", "");
    const SuiteSettings settings{
        .framework = framework,
        .files = read_suite_files(table, "suites", so_far),
        .helpers = read_suite_files(table, "helpers", so_far),
        .lines = read_line_patterns(table, framework),
        .expect = static_cast<Expectation>(
            read_choice(table, "expect", {expectation_names.begin(), expectation_names.end()})),
        .programs = read_programs(table, question, so_far),
        .working_folder = table.has("working_folder") ? read_file_names(table, "working_folder").at(0) : "",
        .runs = read_runs(table),
        .runs_together = table.flag("together", false)};
    if (!settings.programs.empty() && !question.starts_processes)
        table.refuse("processes", "a test cannot start its 'programs' unless 'processes' is true");
    question.settings = settings;
    for (const TestFile& file : settings.files) question.test_files.push_back(file.path());
    for (const TestFile& file : settings.helpers) question.test_files.push_back(file.path());
    if (settings.expect != Expectation::nothing) add_expected_outputs(table, so_far, question);
    read_criteria(table, question, Judges::any);
    return question;
}

}  // namespace grader
