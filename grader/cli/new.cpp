#include <fmt/format.h>

#include <memory>

#include "authoring/new/adopt.h"
#include "authoring/new/scaffold.h"
#include "cli/commands.h"
#include "cli/shared_options.h"
#include "course/course.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

struct NewArguments {
    std::string name;
    std::string course;
    std::string solution;
    std::string tests;
    std::string starter;
    std::string standard;
    std::vector<std::string> defines;
    SandboxOptions sandbox;
};

/// The files of its suite, or the names of its cases, that lie in that folder of the tests.
std::string tests_in(const std::string& folder, const Adopted& adopted) {
    std::vector<std::string> names;
    for (const std::string& suite : adopted.found.suites) {
        if (adopted.found.tests.contains(folder + "/" + suite)) names.push_back(suite);
    }
    for (const PlannedTest& test : adopted.tests) {
        if (adopted.found.suites.empty() && test.hidden == (folder == "hidden")) names.push_back(test.name);
    }
    return names.empty() ? "none" : listed(names);
}

std::string what_students_get(const Adopted& adopted) {
    const Assignment& assignment = adopted.assignment;
    std::vector<std::string> starter;
    for (const fs::path& file : files_below(assignment.starter_folder()))
        starter.push_back(file.lexically_relative(assignment.starter_folder()));
    std::string data;
    if (!adopted.hidden_data.empty())
        data =
            fmt::format("  Hidden data:    {}, which no visible test needs\n", listed(adopted.hidden_data));
    return fmt::format(
        "Students will get the starter, and the visible tests with the files that those read.\n"
        "  Starter:        {0}\n  Visible tests:  {1}\n  Hidden tests:   {2}\n{4}"
        "To hide a test or to show one, move it with its data between tests/{3}/visible and "
        "tests/{3}/hidden.\n",
        listed(starter), tests_in("visible", adopted), tests_in("hidden", adopted), assignment.id, data);
}

int run_adopt(const NewArguments& arguments, const fs::path& root) {
    if (arguments.solution.empty() || arguments.tests.empty())
        throw InputError("to adopt an existing assignment, give both --solution and --tests");
    const Adopted adopted = adopt_assignment(root, arguments.name,
                                             {{arguments.solution, arguments.tests, arguments.starter},
                                              arguments.standard,
                                              arguments.defines,
                                              arguments.sandbox.strict()});
    const auto& [assignment, failures, found, planned, outputs_written, hidden_data] = adopted;
    const Question& question = *assignment.questions().front();
    const bool is_program = found.suites.empty();
    std::string text = fmt::format("Copied it to starter/{0}, solutions/{0} and tests/{0} in {1}.\n",
                                   assignment.id, root.string());
    text += fmt::format("  Students write: {}\n", listed(question.files));
    if (!assignment.given.empty()) text += fmt::format("  They are given: {}\n", listed(assignment.given));
    const char* cases = question.criteria.size() == 1 ? "case (" : "cases (";
    const std::string tests =
        is_program ? cases : fmt::format("in {} ({}, ", listed(found.suites), name_of(found.framework));
    text +=
        fmt::format("  Tests:          {} {}{}), each worth a mark and given {} s\n",
                    question.criteria.size(), tests, assignment.standard, assignment.limits.test_cpu_seconds);
    if (outputs_written > 0)
        text += fmt::format(
            "  Written:        the expected output of {} of them, from the solution. Read these before you "
            "trust them\n",
            outputs_written);
    if (!question.unmarked.empty())
        text += fmt::format(
            "  Left unmarked:  {}, since no answer can pass a death test or one that skips itself\n",
            listed(question.unmarked));
    if (!found.own_programs.empty())
        text += fmt::format(
            "  Not tests:      {}, which may be the solution's own work. To use one as a test, move it to a "
            "folder that holds only tests\n",
            listed(found.own_programs));
    text += what_students_get(adopted);
    if (failures.empty()) {
        text += "The solution passes them all, so grader check and grader mark will work now.\n";
    } else {
        const char* remedy = is_program ? "grader expect --overwrite has replaced what they expect"
                                        : "they are listed under 'unmarked'";
        text += fmt::format(
            "The solution does not pass these, and grader mark will refuse to run until it does, or {}:\n  "
            "{}\n",
            remedy, joined(failures, "\n  "));
    }
    fmt::print(
        "{}The marks are in tests/{}/marks.toml. To see what is still missing, run from that course: grader "
        "verify --assignment {}\n",
        printable(text), assignment.id, assignment.id);
    return failures.empty() ? exit_code::done : exit_code::marks_lost;
}

int run_new(const NewArguments& arguments) {
    const fs::path here = fs::current_path();
    const fs::path root =
        arguments.course.empty() ? nearest_course(here).value_or(here) : fs::absolute(arguments.course);
    if (!(arguments.solution + arguments.tests + arguments.starter + arguments.standard).empty() ||
        !arguments.defines.empty())
        return run_adopt(arguments, root);
    const std::vector<fs::path> files = write_new_assignment(root, arguments.name);
    fmt::print("Wrote these in {}:\n", printable_line(root.string()));
    for (const fs::path& file : files) fmt::print("  {}\n", file.string());
    fmt::print(
        "Students will get the handout, the starter, and the visible tests with the files that those "
        "read.\n");
    fmt::print("Edit them, and audit your work from that folder with: grader verify --assignment {}\n",
               arguments.name);
    return exit_code::done;
}

}  // namespace

void add_new(Command& root) {
    const auto arguments = std::make_shared<NewArguments>();
    Command command =
        root.subcommand("new", "Adopt an existing assignment, or write a small one that is ready to edit",
                        "grader new lists --solution old/solution --tests old/tests --starter "
                        "old/starter\ngrader new week_1");
    command.option("name", "NAME", arguments->name, "The assignment's id: letters, digits, _ and -")
        .required()
        .option(
            "--course", "DIR", arguments->course,
            "The course to add it to (default: the nearest at or above this folder, or else a new one here)")
        .option("--solution", "DIR", arguments->solution,
                "Adopt an existing assignment: the folder of its solution")
        .option("--tests", "DIR", arguments->tests,
                "Its tests: GoogleTest, Catch2, doctest, plain programs, or inputs and outputs")
        .option("--starter", "DIR", arguments->starter, "What students start from (default: empty files)")
        .option("--standard", "S", arguments->standard,
                "As for -std (default: c++20, or c++17 if only that builds)")
        .option("--define", "D", arguments->defines, "A macro, as NAME or NAME=VALUE; may be repeated");
    arguments->sandbox.add_to(command);
    command.runs([arguments] { return run_new(*arguments); });
}

}  // namespace grader
