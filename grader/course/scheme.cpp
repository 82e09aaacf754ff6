#include "course/scheme.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <regex>
#include <set>

#include "course/files.h"
#include "course/rule_settings.h"
#include "course/table.h"
#include "course/values.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

void read_optimised_drivers(const Table& top, Assignment& assignment) {
    assignment.optimised_drivers = read_file_names(top, "optimised_drivers");
    for (const std::string& name : assignment.optimised_drivers) {
        const fs::path path = assignment.starter_folder() / name;
        if (!fs::exists(path))
            top.refuse("optimised_drivers", fmt::format("the driver {} does not exist", path.string()));
    }
}

CourseCompiler read_course_compiler(const Table& top) {
    static const std::regex form(fmt::format("(gcc|clang)(?: ({}))?", CourseCompiler::levels));
    const std::string text = top.text("confirm_with", "");
    if (text.empty()) return {};
    std::smatch parts;
    if (!std::regex_match(text, parts, form))
        top.refuse(
            "confirm_with",
            R"('confirm_with' must be "gcc" or "clang", with any level of optimisation, as in "gcc -O2")");
    return {parts[1], parts[2].matched ? parts[2].str() : "-O0"};
}

/// A folder stands for every file in it that no question asks for.
void read_given(const Table& top, Assignment& assignment) {
    for (const std::string& name : read_file_names(top, "given")) {
        const fs::path path = assignment.starter_folder() / name;
        if (!fs::exists(path))
            top.refuse("given", fmt::format("the given file {} does not exist", path.string()));
        if (!fs::is_directory(path)) assignment.given.push_back(name);
        for (const fs::path& file : course_files_below(path)) {
            const std::string inner = file.lexically_normal().lexically_relative(assignment.starter_folder());
            if (!file.filename().string().starts_with('.') && !contains(assignment.files(), inner) &&
                !contains(assignment.given, inner))
                assignment.given.push_back(inner);
        }
    }
}

/// A kit hands out compiled code only if `given` names it.
void require_objects_to_be_given(const Table& top, const Assignment& assignment) {
    for (const Question* question : assignment.questions()) {
        for (const std::string& name : question->objects) {
            if (!contains(read_file_names(top, "given"), name))
                top.refuse("given", fmt::format("'given' must name {}, which is among the 'objects' of {}",
                                                name, question->id));
        }
    }
}

void read_include_first(const Table& top, Assignment& assignment) {
    assignment.include_first = read_file_names(top, "include_first");
    for (const std::string& name : assignment.include_first) {
        if (!contains(assignment.given, name))
            top.refuse("include_first", fmt::format("{} must be under 'given' too", name));
    }
}

void read_standards(const Table& top, Assignment& assignment) {
    std::set<bool> languages;
    for (const std::string& standard : top.texts("standard")) {
        const bool is_c = year_of_c(standard) != 0;
        if (!is_c && year_of_cpp(standard) == 0)
            top.refuse("standard",
                       fmt::format(R"('{}' is no standard; write one such as "c++17", "gnu++20" or "c99")",
                                   standard));
        if (!languages.insert(is_c).second)
            top.refuse("standard", "give one standard for C and one for C++, at most");
        if (is_c) {
            assignment.c_standard = standard;
        } else {
            assignment.standard = standard;
        }
    }
}

void read_libraries(const Table& top, Assignment& assignment) {
    assignment.libraries = top.texts("libraries");
    for (const std::string& name : assignment.libraries) {
        if (name.empty() || name.starts_with('-') ||
            name.find_first_not_of(std::string(id_letters) + "+.") != std::string::npos)
            top.refuse("libraries", fmt::format(R"('{}' must be a library's name without -l, such as "z")",
                                                printable_line(name)));
    }
}

void read_language(const Table& top, Assignment& assignment) {
    read_standards(top, assignment);
    assignment.c_as_cpp = top.flag("c_as_cpp", false);
    assignment.common_globals = top.flag("common_globals", false);
    read_libraries(top, assignment);
    assignment.defines = top.texts("defines");
    for (const std::string& define : assignment.defines) {
        const std::string name = define.substr(0, define.find('='));
        if (name.empty() || !std::ranges::all_of(name, is_name_byte) || define != printable_line(define))
            top.refuse("defines", fmt::format("'{}' must be NAME or NAME=VALUE, without -D", define));
    }
    assignment.include = read_file_names(top, "include");
    for (const std::string& name : assignment.include) {
        const std::array homes = {assignment.starter_folder(), assignment.solution_folder(),
                                  assignment.tests_folder() / "visible",
                                  assignment.tests_folder() / "hidden"};
        const auto has_it = [&](const fs::path& home) { return fs::is_directory(home / name); };
        if (std::ranges::none_of(homes, has_it) && !assignment.course.is_kit)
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

Question checked_question(const Table& table, const Assignment& so_far, const QuestionReader& read_question) {
    Question question = read_question(table, so_far);
    question.line = table.line();
    question.undefined_behaviour = so_far.undefined_behaviour;
    question.file = question.files.front();
    if (is_column_of_gradebook(question.id))
        table.refuse("id", fmt::format("'{}' is a column of the gradebook; give this question another 'id'",
                                       question.id));
    if (so_far.question(question.id) != nullptr)
        table.refuse("id", fmt::format("there is already a question '{}'", question.id));
    return question;
}

void add_part(const Table& table, Assignment& assignment, const QuestionReader& read_question) {
    table.allow_only({"id", "title", "question"});
    const std::string id = read_id(table);
    if (assignment.part(id) != nullptr) table.refuse("id", fmt::format("there is already a part '{}'", id));
    assignment.parts.push_back({.id = id, .title = printable_line(table.text("title", ""))});
    for (const Table& question : table.tables("question")) {
        assignment.parts.back().questions.push_back(checked_question(question, assignment, read_question));
    }
    if (assignment.parts.back().questions.empty())
        table.refuse("", fmt::format("the part '{}' has no [[part.question]]", id));
}

}  // namespace

bool is_column_of_gradebook(const std::string& id) {
    const std::string lowered = lower_case(id);
    return contains(std::array{"id", "name", "status", "raw", "penalty", "total"}, lowered) ||
           lowered.starts_with("part_");
}

Assignment read_scheme(const Course& course, const std::string& id, const QuestionReader& read_question) {
    if (!contains(course.assignments, id)) {
        throw InputError("the course in {} has no assignment '{}'; it has {}", course.root.string(), id,
                         course.assignments.empty() ? "none" : listed(course.assignments));
    }
    Assignment assignment{.course = course, .id = id};
    const Table top = Table::read(assignment.scheme_file());
    top.require_schema(1);
    top.allow_only({"schema", "title", "given", "standard", "c_as_cpp", "common_globals", "defines",
                    "include", "include_first", "libraries", "follow_through", "undefined_behaviour",
                    "sanitizers", "confirm_with", "optimised_drivers", "starter_compiles", "limits", "rules",
                    "part"});
    assignment.title = printable_line(top.text("title", id));
    read_language(top, assignment);
    assignment.starter_compiles = top.flag("starter_compiles", true);
    assignment.follow_through = top.flag("follow_through", true);
    assignment.undefined_behaviour =
        static_cast<UndefinedBehaviour>(read_choice(top, "undefined_behaviour", {"review", "fail", "note"}));
    assignment.sanitizes_only_memory = read_choice(top, "sanitizers", {"all", "memory"}) == 1;
    assignment.confirm_with = read_course_compiler(top);
    assignment.limits = read_limits(top.table("limits"));
    assignment.rules = read_rule_settings(top.table("rules"), {});
    for (const Table& part : top.tables("part")) add_part(part, assignment, read_question);
    if (assignment.parts.empty()) top.refuse("", "the assignment has no [[part]]");
    read_given(top, assignment);
    require_objects_to_be_given(top, assignment);
    read_include_first(top, assignment);
    read_optimised_drivers(top, assignment);
    return assignment;
}

}  // namespace grader
