#include "kinds/program/scheme.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "course/criteria.h"
#include "course/rule_settings.h"
#include "course/values.h"
#include "support/text.h"

namespace grader {
namespace {

DiffOptions read_diff_options(const Table& table) {
    for (const char* key : {"whitespace", "case", "tolerance"}) {
        if (table.has(key))
            table.refuse(key,
                         fmt::format("'like' says how far an output may differ, so leave out '{}'", key));
    }
    std::istringstream words(table.text("like"));
    std::string word;
    bool is_known = words >> word && word == "diff";
    DiffOptions options;
    while (is_known && words >> word) is_known = options.take(word);
    if (!is_known)
        table.refuse("like", R"('like' must be "diff", with any of the options -Z, -b, -w, -B and -i)");
    return options;
}

Tolerance read_tolerance(const Table& table) {
    table.allow_only({"whitespace", "case", "tolerance", "like", "printed", "exit", "errors"});
    if (table.has("like")) return {.like_diff = read_diff_options(table)};
    Tolerance allowed{.whitespace = read_choice(table, "whitespace", {"exact", "ignore"}) == 1,
                      .letter_case = read_choice(table, "case", {"exact", "ignore"}) == 1};
    if (table.has("tolerance")) allowed.numbers = read_positive(table, "tolerance");
    return allowed;
}

std::string read_checker(const Table& table, const Assignment& so_far) {
    table.text("checker");
    const std::string name = read_file_names(table, "checker").at(0);
    if (table.has("compare"))
        table.refuse("compare", "a 'checker' judges the output, so there is nothing for 'compare' to do");
    if (name.starts_with("hidden/"))
        table.refuse("checker", "a kit needs the checker too, so it cannot lie in hidden/");
    for (const std::string& place : {name, "visible/" + name}) {
        if (fs::exists(so_far.tests_folder() / place)) return place;
    }
    table.refuse("checker", fmt::format("there is no {} in {}", name, so_far.tests_folder().string()));
}

std::string read_driver(const Table& table, const Assignment& so_far) {
    if (table.text("driver", "").empty()) return "";
    const std::string name = read_file_names(table, "driver").at(0);
    if (!is_source_file(name) || !fs::is_regular_file(so_far.starter_folder() / name))
        table.refuse("driver",
                     fmt::format("there is no source {} in {}", name, so_far.starter_folder().string()));
    return name;
}

Question read_program_with_sources(const Table& table, const Assignment& so_far) {
    table.allow_only({"id", "kind", "sources", "any_name", "driver", "started_as", "cases", "compare",
                      "checker", "checker_arguments", "checker_gives_marks", "interactive", "processes",
                      "objects", "rules", "criterion"});
    table.text("cases");
    Question question{.id = read_id(table),
                      .files = read_sources(table),
                      .rules = read_rule_settings(table.table("rules"), so_far.rules),
                      .objects = read_objects(table),
                      .starts_processes = table.flag("processes", false)};
    question.takes_any_name = table.flag("any_name", false);
    if (question.takes_any_name && (question.files.size() != 1 || !is_source_file(question.files.front())))
        table.refuse("any_name", "'any_name' is for a program whose 'sources' are one source file");
    for (const char* key : {"checker_arguments", "checker_gives_marks", "interactive"}) {
        if (table.has(key) && !table.has("checker"))
            table.refuse(key, fmt::format("'{}' needs a 'checker'", key));
    }
    question.settings = ProgramSettings{
        .cases = read_file_names(table, "cases").at(0),
        .driver = read_driver(table, so_far),
        .started_as = printable_line(table.text("started_as", "./" + question.id)),
        .compare = read_tolerance(table.table("compare")),
        .ignores_printed = read_choice(table.table("compare"), "printed", {"compare", "ignore"}) == 1,
        .exit = static_cast<ExitRule>(
            read_choice(table.table("compare"), "exit", {exit_rule_names.begin(), exit_rule_names.end()})),
        .merges_errors = read_choice(table.table("compare"), "errors", {"apart", "merge"}) == 1,
        .checker = table.has("checker") ? read_checker(table, so_far) : "",
        .checker_arguments = table.texts("checker_arguments"),
        .is_interactive = table.flag("interactive", false),
        .checker_gives_marks = table.flag("checker_gives_marks", false)};
    // What is said of the whole program is said of its first source file.
    std::ranges::stable_partition(question.files, is_source_file);
    read_criteria(table, question, Judges::any);
    return question;
}

Question read_contest(const Table& table) {
    table.allow_only({"id", "kind", "files", "cases", "leaderboard", "points", "criterion"});
    Question question{.id = read_id(table),
                      .files = read_file_names(table, "files"),
                      .takes_one_file = true,
                      .leaderboard = table.flag("leaderboard", false)};
    const ProgramSettings settings{.cases = table.text("cases"),
                                   .started_as = "./" + question.id,
                                   .is_exact = true,
                                   .points = table.text("points", "")};
    question.settings = settings;
    const auto is_program = [](const std::string& name) {
        return name.ends_with(".cpp") || name.ends_with(".pl");
    };
    if (question.files.empty() || !std::ranges::all_of(question.files, is_program))
        table.refuse("files",
                     "a program needs 'sources', which lists all its files; or 'files', which lists the "
                     "names that its one file may have, each ending in .cpp or .pl");
    if (!settings.points.empty() && settings.points != "column row" && settings.points != "row column")
        table.refuse("points", R"('points' must be "column row" or "row column")");
    read_criteria(table, question, Judges::tests_and_marker);
    return question;
}

}  // namespace

Question read_program_question(const Table& table, const Assignment& so_far) {
    Question question = table.has("sources") ? read_program_with_sources(table, so_far) : read_contest(table);
    const ProgramSettings& settings = program_of(question);
    question.start = CodeStart::main;
    question.test_files = {"visible/" + settings.cases, "hidden/" + settings.cases};
    if (!settings.checker.empty()) {
        question.test_files.emplace_back(settings.checker);
        question.may_read_any_file = true;
    }
    return question;
}

}  // namespace grader
