#include <fmt/format.h>

#include <cstdio>
#include <memory>

#include "authoring/verify/against_report.h"
#include "authoring/verify/audit.h"
#include "cli/commands.h"
#include "cli/one_submission.h"
#include "cli/shared_options.h"
#include "cli/whole_class.h"
#include "course/course.h"
#include "kinds/table.h"
#include "support/errors.h"
#include "support/parallel.h"
#include "support/text.h"

namespace grader {
namespace {

struct VerifyArguments {
    CourseOptions where;
    SandboxOptions sandbox;
    bool mutate = false;
    std::string against;
    std::string format = "text";
    int jobs = available_cores();
};

/// All are read before any is audited, so that a slip in a scheme is reported at once.
std::vector<Assignment> assignments_to_verify(const CourseOptions& where) {
    const Course course = find_course(where.course);
    if (!where.assignment.empty()) return {load_assignment(course, where.assignment)};
    if (course.assignments.empty()) {
        throw InputError("the course in {} has no assignment; start one with: grader new NAME",
                         course.root.string());
    }
    std::vector<Assignment> assignments;
    assignments.reserve(course.assignments.size());
    for (const std::string& id : course.assignments) assignments.push_back(load_assignment(course, id));
    return assignments;
}

void show_at_once(const std::string& text) {
    std::fputs(text.c_str(), stdout);
    std::fflush(stdout);
}

int run_against(const VerifyArguments& arguments) {
    if (arguments.mutate) throw InputError("--mutate and --against are separate checks; give one at a time");
    const Download download = read_download(arguments.against);
    const Assignment assignment = assignment_to_mark(arguments.where, download);
    const ComparedClass compared =
        compare_class(download, assignment, arguments.sandbox.strict(), arguments.jobs, progress_bar());
    print_report(arguments.format == "json" ? comparison_json(compared) : comparison_text(compared));
    return compared.has_silent_difference() ? exit_code::marks_lost : exit_code::done;
}

int run_verify(const VerifyArguments& arguments) {
    if (!arguments.against.empty()) return run_against(arguments);
    if (arguments.format != "text") throw InputError("--format {} needs --against", arguments.format);
    const std::vector<Assignment> assignments = assignments_to_verify(arguments.where);
    AuditOptions options{
        .mutate = arguments.mutate, .jobs = arguments.jobs, .grading = arguments.sandbox.strict()};
    options.grading.jobs = 1;
    std::vector<std::string> unsound;
    for (const Assignment& assignment : assignments) {
        show_at_once(printable_line(assignment.id) + "\n");
        if (!audit(assignment, options, [](const AuditItem& item) { show_at_once(audit_text(item)); })) {
            unsound.push_back(printable_line(assignment.id));
        }
    }
    show_at_once(unsound.empty() ? "Sound.\n" : fmt::format("Faults found in {}.\n", listed(unsound)));
    return unsound.empty() ? exit_code::done : exit_code::marks_lost;
}

}  // namespace

void add_verify(Command& root) {
    const auto arguments = std::make_shared<VerifyArguments>();
    Command command =
        root.subcommand("verify", "Audit the assignments themselves: all of them, unless one is named",
                        "grader verify --assignment week_1 --mutate");
    command
        .flag("--mutate", arguments->mutate,
              "Also plant small faults in the solution, and show those that no test catches")
        .option("--against", "DIR", arguments->against,
                "Mark this class our way and with a plain build, and list where they differ")
        .choice("--format", {"text", "json"}, arguments->format, "Of that list")
        .option("--jobs", "N", arguments->jobs, "How many submissions to mark at once (default: one a core)");
    arguments->where.add_to(command);
    arguments->sandbox.add_to(command);
    command.runs([arguments] { return run_verify(*arguments); });
}

}  // namespace grader
