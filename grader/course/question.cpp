#include "course/question.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "course/criteria.h"
#include "course/rule_settings.h"
#include "course/signature.h"
#include "course/values.h"
#include "support/text.h"

namespace grader {
namespace {

void check_foundation(const Table& table, const Assignment& so_far, const std::string& id) {
    const Question* foundation = so_far.question(id);
    if (foundation == nullptr || foundation->kind != QuestionKind::function) {
        table.refuse("builds_on", fmt::format("'{}' is not an earlier question about a function", id));
    }
    if (!so_far.follow_through) return;
    try {
        parameter_names(foundation->signature, foundation->function);
    } catch (const std::invalid_argument& cause) {
        table.refuse(
            "builds_on",
            fmt::format(
                "follow-through needs a 'signature' for the question '{}': {}. Or set follow_through = false",
                id, cause.what()));
    }
}

Question read_function_question(const Table& table, const Assignment& so_far) {
    table.allow_only(
        {"id", "kind", "function", "file", "sources", "signature", "builds_on", "rules", "criterion"});
    const std::string function = table.text("function");
    table.text("file");
    Question question{.id = read_id(table, function),
                      .files = read_file_names(table, "file"),
                      .function = function,
                      .signature = table.text("signature", ""),
                      .builds_on = table.texts("builds_on"),
                      .rules = read_rule_settings(table.table("rules"), so_far.rules)};
    for (const std::string& source : read_file_names(table, "sources")) {
        if (!contains(question.files, source)) question.files.push_back(source);
    }
    if (question.files.empty()) table.refuse("file", "'file' must name the header");
    for (const std::string& id : question.builds_on) check_foundation(table, so_far, id);
    return question;
}

std::vector<std::string> read_sources(const Table& table) {
    std::vector<std::string> sources = read_file_names(table, "sources");
    if (sources.empty()) table.refuse("sources", "'sources' must list the files that the student writes");
    return sources;
}

Framework read_framework(const Table& table) {
    table.text("framework");
    return static_cast<Framework>(
        read_choice(table, "framework", {framework_names.begin(), framework_names.end()}));
}

Question read_suite_question(const Table& table, const Assignment& so_far) {
    table.allow_only({"id", "kind", "sources", "framework", "suites", "unmarked", "rules", "criterion"});
    Question question{.id = read_id(table),
                      .kind = QuestionKind::suite,
                      .files = read_sources(table),
                      .rules = read_rule_settings(table.table("rules"), so_far.rules),
                      .framework = read_framework(table),
                      .suites = read_file_names(table, "suites"),
                      .unmarked = table.texts("unmarked")};

    if (question.suites.empty())
        table.refuse("suites", "'suites' must list the files of tests, which lie in visible/ or hidden/");
    for (const std::string& name : question.suites) {
        const fs::path tests = so_far.tests_folder();
        if (!so_far.course.is_kit && !fs::is_regular_file(tests / "visible" / name) &&
            !fs::is_regular_file(tests / "hidden" / name))
            table.refuse("suites",
                         fmt::format("there is no {} in {}/visible or in hidden", name, tests.string()));
    }
    return question;
}

Question read_tests_question(const Table& table, const Assignment& so_far) {
    table.allow_only({"id", "kind", "sources", "framework", "subject", "rules", "criterion"});
    Question question{.id = read_id(table),
                      .kind = QuestionKind::tests,
                      .files = read_sources(table),
                      .rules = read_rule_settings(table.table("rules"), so_far.rules),
                      .framework = read_framework(table),
                      .subject = read_file_names(table, "subject")};
    if (std::ranges::none_of(question.files, is_source_file))
        table.refuse("sources",
                     "'sources' must name a source file, such as my_test.cpp, for the student's tests");
    if (question.subject.empty())
        table.refuse("subject", "'subject' must list the files of the solution that are to be tested");
    for (const std::string& name : question.subject) {
        if (contains(question.files, name))
            table.refuse("subject", fmt::format("{} cannot be both a test and its subject", name));
        if (!so_far.course.is_kit && !fs::is_regular_file(so_far.solution_folder() / name))
            table.refuse("subject",
                         fmt::format("there is no {} in {}", name, so_far.solution_folder().string()));
    }
    return question;
}

Tolerance read_tolerance(const Table& table) {
    table.allow_only({"whitespace", "case", "tolerance"});
    return {read_choice(table, "whitespace", {"exact", "ignore"}) == 1,
            read_choice(table, "case", {"exact", "ignore"}) == 1,
            table.has("tolerance") ? std::optional(read_positive(table, "tolerance")) : std::nullopt};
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

Question read_program_question(const Table& table, const Assignment& so_far) {
    table.allow_only({"id", "kind", "sources", "cases", "compare", "checker", "rules", "criterion"});
    table.text("cases");
    Question question{.id = read_id(table),
                      .kind = QuestionKind::program,
                      .files = read_sources(table),
                      .rules = read_rule_settings(table.table("rules"), so_far.rules),
                      .cases = read_file_names(table, "cases").at(0),
                      .compare = read_tolerance(table.table("compare")),
                      .checker = table.has("checker") ? read_checker(table, so_far) : ""};
    // What is said of the whole program is said of its first source file.
    std::ranges::stable_partition(question.files, is_source_file);
    return question;
}

Question read_contest_question(const Table& table) {
    table.allow_only({"id", "kind", "files", "cases", "leaderboard", "points", "criterion"});
    Question question{.id = read_id(table),
                      .kind = QuestionKind::contest,
                      .files = read_file_names(table, "files"),
                      .cases = table.text("cases"),
                      .leaderboard = table.flag("leaderboard", false),
                      .points = table.text("points", "")};
    const auto is_program = [](const std::string& name) {
        return name.ends_with(".cpp") || name.ends_with(".pl");
    };
    if (question.files.empty() || !std::ranges::all_of(question.files, is_program)) {
        table.refuse("files",
                     "a program needs 'sources', which lists all its files; or 'files', which lists the "
                     "names that its one file may have, each ending in .cpp or .pl");
    }
    if (!question.points.empty() && question.points != "column row" && question.points != "row column") {
        table.refuse("points", R"('points' must be "column row" or "row column")");
    }
    return question;
}

/// A kit has neither the subject nor the bugs, so all that it can tell is whether the tests compile.
void leave_bugs_to_staff(Question& question) {
    std::erase_if(question.criteria, [](const Criterion& each) { return !each.tests.empty(); });
    for (Criterion& each : question.criteria) each.needs.clear();
    question.criteria.insert(question.criteria.begin(),
                             {.id = "compiles", .title = "the tests compile", .tests = {"*"}});
}

}  // namespace

Question read_question(const Table& table, const Assignment& so_far) {
    const auto kind =
        static_cast<QuestionKind>(read_choice(table, "kind", {"function", "suite", "program", "tests"}));
    Question question = kind == QuestionKind::function ? read_function_question(table, so_far)
                        : kind == QuestionKind::suite  ? read_suite_question(table, so_far)
                        : kind == QuestionKind::tests  ? read_tests_question(table, so_far)
                        : table.has("sources")         ? read_program_question(table, so_far)
                                                       : read_contest_question(table);
    question.line = table.line();
    question.file = question.files.front();
    if (question.kind == QuestionKind::function && !fs::exists(so_far.calls_file(question.file)))
        table.refuse(
            "",
            fmt::format(
                R"(the question '{}' has no CALL in {}. If its tests include the student's header, use kind = "suite")",
                question.id, so_far.calls_file(question.file).string()));

    const std::set<std::string> gradebook_columns = {"id", "name", "status", "raw", "penalty", "total"};
    if (const std::string id = lower_case(question.id);
        gradebook_columns.contains(id) || id.starts_with("part_")) {
        table.refuse("id", fmt::format("'{}' is a column of the gradebook; give this question another 'id'",
                                       question.id));
    }
    if (so_far.question(question.id) != nullptr)
        table.refuse("id", fmt::format("there is already a question '{}'", question.id));
    read_criteria(table, question);
    if (kind == QuestionKind::tests && so_far.course.is_kit) leave_bugs_to_staff(question);
    return question;
}

}  // namespace grader
