#include <fmt/format.h>

#include <memory>

#include "authoring/new/account.h"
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
    std::string build;
    std::string standard;
    std::vector<std::string> defines;
    SandboxOptions sandbox;
};

int run_adopt(const NewArguments& arguments, const fs::path& root) {
    if (arguments.tests.empty())
        throw InputError("to adopt an existing assignment, give both --solution and --tests");
    const Adopted adopted =
        adopt_assignment(root, arguments.name,
                         {.folders = {arguments.solution, arguments.tests, arguments.starter},
                          .build = arguments.build,
                          .standard = arguments.standard,
                          .defines = arguments.defines,
                          .grading = arguments.sandbox.strict()});
    fmt::print("{}", account_of(adopted));
    return adopted.is_sound() ? exit_code::done : exit_code::marks_lost;
}

int run_new(const NewArguments& arguments) {
    const fs::path here = fs::current_path();
    const fs::path root =
        arguments.course.empty() ? nearest_course(here).value_or(here) : fs::absolute(arguments.course);
    if (!(arguments.solution + arguments.tests + arguments.starter + arguments.build + arguments.standard)
             .empty() ||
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
        .option(
            "--tests", "DIR", arguments->tests,
            "Its tests: GoogleTest, Catch2, doctest, plain programs, inputs and outputs, or a Kattis package")
        .option("--starter", "DIR", arguments->starter, "What students start from (default: empty files)")
        .option("--build", "COMMAND", arguments->build,
                "The course's own build, if it is not plain make or CMake")
        .option("--standard", "S", arguments->standard,
                "As for -std (default: the build's, or else c++20, or c++17 if only that builds)")
        .option("--define", "D", arguments->defines, "A macro, as NAME or NAME=VALUE; may be repeated");
    arguments->sandbox.add_to(command);
    command.runs([arguments] { return run_new(*arguments); });
}

}  // namespace grader
