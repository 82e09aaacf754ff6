#include <fmt/format.h>

#include <memory>

#include "cli/commands.h"
#include "cli/shared_options.h"
#include "kinds/program/expected_outputs.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

struct ExpectArguments {
    CourseOptions where;
    SandboxOptions sandbox;
    bool overwrite = false;
};

int run_expect(const ExpectArguments& arguments) {
    const Assignment assignment =
        arguments.where.choose_to_edit(has_cases_to_answer, R"(kind = "program" and sources)");
    const ExpectedOutputs done = expected_outputs(
        assignment, arguments.overwrite ? Answered::overwrite : Answered::keep, arguments.sandbox.strict());
    std::vector<fs::path> written;
    for (const auto& [file, bytes] : done.to_write) {
        write_file(file, bytes);
        written.push_back(file);
    }
    const auto list = [&](const char* heading, const std::vector<fs::path>& files) {
        if (!files.empty()) fmt::print("{}\n", heading);
        for (const fs::path& file : files)
            fmt::print("  {}\n", printable_line(file.lexically_relative(assignment.course.root).string()));
    };
    fmt::print("Ran the solution on {} case{}.{}\n", done.cases, done.cases == 1 ? "" : "s",
               written.empty() ? " There was nothing to write." : "");
    list("Read these before you trust them, since they only record what it did:", written);
    list("It disagrees with these, which were left as they are. If it is right, run again with --overwrite:",
         done.differing);
    return done.differing.empty() ? exit_code::done : exit_code::marks_lost;
}

}  // namespace

void add_expect(Command& root) {
    const auto arguments = std::make_shared<ExpectArguments>();
    Command command =
        root.subcommand("expect", "Write the expected outputs of a program's cases, from its solution",
                        "grader expect --assignment week_1");
    command.flag("--overwrite", arguments->overwrite, "Also replace those that are there already");
    arguments->where.add_to(command);
    arguments->sandbox.add_to(command);
    command.runs([arguments] { return run_expect(*arguments); });
}

}  // namespace grader
