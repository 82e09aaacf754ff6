#include "kinds/own_tests/scheme.h"

#include <fmt/format.h>

#include <algorithm>

#include "course/criteria.h"
#include "course/rule_settings.h"
#include "course/values.h"
#include "support/text.h"

namespace grader {
namespace {

/// A kit has neither the subject nor the bugs, so all that it can tell is whether the tests compile.
void leave_bugs_to_staff(Question& question) {
    std::erase_if(question.criteria, [](const Criterion& each) { return !each.tests.empty(); });
    for (Criterion& each : question.criteria) each.needs.clear();
    question.criteria.insert(question.criteria.begin(),
                             {.id = "compiles", .title = "the tests compile", .tests = {"*"}});
}

}  // namespace

Question read_tests_question(const Table& table, const Assignment& so_far) {
    table.allow_only({"id", "kind", "sources", "framework", "subject", "rules", "criterion"});
    Question question{.id = read_id(table),
                      .files = read_sources(table),
                      .rules = read_rule_settings(table.table("rules"), so_far.rules),
                      .start = CodeStart::everywhere,
                      .answer_is_tests = true};
    const OwnTestsSettings settings{read_framework(table), read_file_names(table, "subject")};
    if (read_framework(table) == Framework::lines)
        table.refuse(
            "framework",
            R"(students' own tests cannot use "lines"; with "exit-code", their program is one test)");
    if (std::ranges::none_of(question.files, is_source_file))
        table.refuse("sources",
                     "'sources' must name a source file, such as my_test.cpp, for the student's tests");
    if (settings.subject.empty())
        table.refuse("subject", "'subject' must list the files of the solution that are to be tested");
    for (const std::string& name : settings.subject) {
        if (contains(question.files, name))
            table.refuse("subject", fmt::format("{} cannot be both a test and its subject", name));
        if (!so_far.course.is_kit && !fs::is_regular_file(so_far.solution_folder() / name))
            table.refuse("subject",
                         fmt::format("there is no {} in {}", name, so_far.solution_folder().string()));
    }
    question.settings = settings;
    read_criteria(table, question, Judges::tests_and_marker);
    if (so_far.course.is_kit) leave_bugs_to_staff(question);
    return question;
}

}  // namespace grader
