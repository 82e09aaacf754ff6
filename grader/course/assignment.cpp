#include <algorithm>
#include <set>
#include <utility>

#include "course/course.h"
#include "course/criteria.h"
#include "course/rule_settings.h"
#include "course/signature.h"
#include "course/table.h"
#include "course/values.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// Paths within the student's work, or within a folder of the course.
std::vector<std::string> read_file_names(const Table& table, const std::string& key) {
    std::vector<std::string> names = table.texts(key);
    for (std::string& name : names) {
        const std::string written = std::exchange(name, fs::path(name).lexically_normal());
        if (name.ends_with('/')) name.pop_back();
        if (name.empty() || name.starts_with('-') || name.starts_with('/') || name.starts_with("..") ||
            name.find_first_not_of(std::string(id_letters) + ".+/") != std::string::npos) {
            table.refuse(
                key,
                fmt::format("'{}' must be a plain name or a relative path, without .. or spaces", written));
        }
    }
    return names;
}

/// A folder stands for every file in it that no question asks for.
void read_optimised_drivers(const Table& top, Assignment& assignment) {
    assignment.optimised_drivers = read_file_names(top, "optimised_drivers");
    for (const std::string& name : assignment.optimised_drivers) {
        const fs::path path = assignment.starter_folder() / name;
        if (!fs::exists(path))
            top.refuse("optimised_drivers", fmt::format("the driver {} does not exist", path.string()));
    }
}

void read_given(const Table& top, Assignment& assignment) {
    for (const std::string& name : read_file_names(top, "given")) {
        const fs::path path = assignment.starter_folder() / name;
        if (!fs::exists(path))
            top.refuse("given", fmt::format("the given file {} does not exist", path.string()));
        if (!fs::is_directory(path)) assignment.given.push_back(name);
        for (const fs::path& file : files_below(path)) {
            const std::string inner = file.lexically_normal().lexically_relative(assignment.starter_folder());
            if (!file.filename().string().starts_with('.') && !contains(assignment.files(), inner) &&
                !contains(assignment.given, inner))
                assignment.given.push_back(inner);
        }
    }
}

void read_language(const Table& top, Assignment& assignment) {
    assignment.standard = top.text("standard", assignment.standard);
    if (assignment.standard_year() == 0)
        top.refuse("standard", fmt::format(R"('{}' is no standard; write one such as "c++17" or "gnu++20")",
                                           assignment.standard));
    assignment.defines = top.texts("defines");
    for (const std::string& define : assignment.defines) {
        const std::string name = define.substr(0, define.find('='));
        if (name.empty() || !std::ranges::all_of(name, is_name_byte) || define != printable_line(define))
            top.refuse("defines", fmt::format("'{}' must be NAME or NAME=VALUE, without -D", define));
    }
    assignment.include = read_file_names(top, "include");
    for (const std::string& name : assignment.include) {
        if (!fs::is_directory(assignment.starter_folder() / name) &&
            !fs::is_directory(assignment.solution_folder() / name) && !assignment.course.is_kit)
            top.refuse("include", fmt::format("there is no folder '{}' in {}", name,
                                              assignment.starter_folder().string()));
    }
}

Limits read_limits(const Table& table) {
    table.allow_only({"test_cpu_seconds", "worker_memory_mb", "compile_cpu_seconds", "compile_memory_mb"});
    const Limits usual;
    return {read_positive(table, "test_cpu_seconds", usual.test_cpu_seconds),
            static_cast<int>(read_positive(table, "worker_memory_mb", usual.worker_memory_mb)),
            read_positive(table, "compile_cpu_seconds", usual.compile_cpu_seconds),
            static_cast<int>(read_positive(table, "compile_memory_mb", usual.compile_memory_mb))};
}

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

Question read_suite_question(const Table& table, const Assignment& so_far) {
    table.allow_only({"id", "kind", "sources", "framework", "suites", "unmarked", "rules", "criterion"});
    table.text("framework");
    Question question{.id = read_id(table),
                      .kind = QuestionKind::suite,
                      .files = read_file_names(table, "sources"),
                      .rules = read_rule_settings(table.table("rules"), so_far.rules),
                      .framework = static_cast<Framework>(
                          read_choice(table, "framework", {framework_names.begin(), framework_names.end()})),
                      .suites = read_file_names(table, "suites"),
                      .unmarked = table.texts("unmarked")};
    if (question.files.empty())
        table.refuse("sources", "'sources' must list the files that the student writes");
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

Question read_program_question(const Table& table) {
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
                     "'files' must list the names that the program may have, each ending in .cpp or .pl");
    }
    if (!question.points.empty() && question.points != "column row" && question.points != "row column") {
        table.refuse("points", R"('points' must be "column row" or "row column")");
    }
    return question;
}

Question read_question(const Table& table, const Assignment& so_far) {
    const auto kind = static_cast<QuestionKind>(read_choice(table, "kind", {"function", "suite", "program"}));
    Question question = kind == QuestionKind::program ? read_program_question(table)
                        : kind == QuestionKind::suite ? read_suite_question(table, so_far)
                                                      : read_function_question(table, so_far);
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
    return question;
}

void add_part(const Table& table, Assignment& assignment) {
    table.allow_only({"id", "title", "question"});
    const std::string id = read_id(table);
    if (assignment.part(id) != nullptr) table.refuse("id", fmt::format("there is already a part '{}'", id));
    assignment.parts.push_back({.id = id, .title = printable_line(table.text("title", ""))});
    for (const Table& question : table.tables("question")) {
        assignment.parts.back().questions.push_back(read_question(question, assignment));
    }
    if (assignment.parts.back().questions.empty())
        table.refuse("", fmt::format("the part '{}' has no [[part.question]]", id));
}

}  // namespace

Assignment load_assignment(const Course& course, const std::string& id) {
    if (!contains(course.assignments, id)) {
        throw InputError("the course in {} has no assignment '{}'; it has {}", course.root.string(), id,
                         course.assignments.empty() ? "none" : listed(course.assignments));
    }
    Assignment assignment{.course = course, .id = id};
    const Table top = Table::read(assignment.scheme_file());
    top.require_schema(1);
    top.allow_only({"schema", "title", "given", "standard", "defines", "include", "follow_through",
                    "optimised_drivers", "limits", "rules", "part"});
    assignment.title = printable_line(top.text("title", id));
    read_language(top, assignment);
    assignment.follow_through = top.flag("follow_through", true);
    assignment.limits = read_limits(top.table("limits"));
    assignment.rules = read_rule_settings(top.table("rules"), {});
    for (const Table& part : top.tables("part")) add_part(part, assignment);
    if (assignment.parts.empty()) top.refuse("", "the assignment has no [[part]]");
    read_given(top, assignment);
    read_optimised_drivers(top, assignment);
    return assignment;
}

}  // namespace grader
