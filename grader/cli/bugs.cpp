#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "authoring/bugs/mutant_bugs.h"
#include "cli/commands.h"
#include "cli/shared_options.h"
#include "course/test_plan.h"
#include "kinds/own_tests/own_tests.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

struct BugsArguments {
    CourseOptions where;
    SandboxOptions sandbox;
    int count = 10;
};

bool has_criterion_for(const Question& question, const std::string& bug) {
    return std::ranges::any_of(question.criteria,
                               [&](const Criterion& criterion) { return fits_any(bug, criterion.tests); });
}

std::string on_change(const Mutant& mutant) {
    return printable_line(
        fmt::format("{}:{}: {}", mutant.file, mutant.line, clipped(trimmed(mutant.mutated), 100)));
}

void show(const MutantBugs& made, const Assignment& assignment, const Question& question) {
    fmt::print("{}: wrote {} bug{} in tests/{}/bugs.\n", question.id, made.written.size(),
               made.written.size() == 1 ? "" : "s", assignment.id);
    for (const auto& [name, mutant] : made.written) fmt::print("  {}  {}\n", name, on_change(mutant));
    if (!made.missed.empty()) fmt::print("Your own tests pass on these, so they were not used:\n");
    for (const Mutant& mutant : made.missed) fmt::print("  {}\n", on_change(mutant));
    if (std::ranges::any_of(made.written,
                            [&](const auto& bug) { return !has_criterion_for(question, bug.first); }))
        fmt::print(
            "In marks.toml, give the question a criterion with tests = [\"mutant_*\"] and scoring = "
            "\"proportional\".\n");
}

int run_bugs(const BugsArguments& arguments) {
    const auto has_bugs = [](const Question& question) { return question.kind == &own_tests_kind(); };
    const Assignment assignment = arguments.where.choose_to_edit(has_bugs, R"(kind = "tests")");
    bool is_any_written = false;
    for (const Question* question : assignment.questions()) {
        if (!has_bugs(*question)) continue;
        const MutantBugs made =
            write_mutant_bugs(assignment, *question, arguments.count, arguments.sandbox.strict());
        show(made, assignment, *question);
        is_any_written = is_any_written || !made.written.empty();
    }
    return is_any_written ? exit_code::done : exit_code::marks_lost;
}

}  // namespace

void add_bugs(Command& root) {
    const auto arguments = std::make_shared<BugsArguments>();
    Command command =
        root.subcommand("bugs", "Plant bugs for students' own tests to catch, by mutating the solution",
                        "grader bugs --assignment week_1 --count 8");
    command.option("--count", "N", arguments->count, "How many to add for each question (default: 10)");
    arguments->where.add_to(command);
    arguments->sandbox.add_to(command);
    command.runs([arguments] { return run_bugs(*arguments); });
}

}  // namespace grader
