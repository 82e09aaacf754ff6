#include <fmt/core.h>

#include <memory>

#include "authoring/new/scaffold.h"
#include "cli/commands.h"
#include "course/course.h"
#include "support/text.h"

namespace grader {
namespace {

struct NewArguments {
    std::string name;
    std::string course;
};

int run_new(const NewArguments& arguments) {
    const fs::path here = fs::current_path();
    const fs::path root =
        arguments.course.empty() ? nearest_course(here).value_or(here) : fs::absolute(arguments.course);
    const std::vector<fs::path> files = write_new_assignment(root, arguments.name);
    fmt::print("Wrote these in {}:\n", printable_line(root.string()));
    for (const fs::path& file : files) fmt::print("  {}\n", file.string());
    fmt::print("Edit them, and audit your work from that folder with: grader verify --assignment {}\n",
               arguments.name);
    return exit_code::done;
}

}  // namespace

void add_new(Command& root) {
    const auto arguments = std::make_shared<NewArguments>();
    root.subcommand("new", "Write a small, complete assignment, ready to edit", "grader new week_1")
        .option("name", "NAME", arguments->name, "The assignment's id: letters, digits, _ and -")
        .required()
        .option(
            "--course", "DIR", arguments->course,
            "The course to add it to (default: the nearest at or above this folder, or else a new one here)")
        .runs([arguments] { return run_new(*arguments); });
}

}  // namespace grader
