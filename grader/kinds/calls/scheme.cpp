#include "kinds/calls/scheme.h"

#include <fmt/format.h>

#include <stdexcept>

#include "course/criteria.h"
#include "course/rule_settings.h"
#include "course/values.h"
#include "kinds/calls/signature.h"
#include "support/text.h"

namespace grader {
namespace {

void check_foundation(const Table& table, const Assignment& so_far, const std::string& id) {
    const Question* foundation = so_far.question(id);
    if (foundation == nullptr || !foundation->is_about_a_function()) {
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

}  // namespace

Question read_function_question(const Table& table, const Assignment& so_far) {
    table.allow_only(
        {"id", "kind", "function", "file", "sources", "signature", "builds_on", "rules", "criterion"});
    const std::string function = table.text("function");
    if (function.empty()) table.refuse("function", "'function' must name what the student writes");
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
    const fs::path calls = calls_file_for(question.files.front(), so_far);
    if (!fs::exists(calls))
        table.refuse(
            "",
            fmt::format(
                R"(the question '{}' has no CALL in {}. If its tests include the student's header, use kind = "suite")",
                question.id, calls.string()));
    read_criteria(table, question, Judges::any);
    return question;
}

fs::path calls_file_for(const std::string& header, const Assignment& assignment) {
    return assignment.tests_folder() / (fs::path(header).stem().string() + "_calls.h");
}

}  // namespace grader
