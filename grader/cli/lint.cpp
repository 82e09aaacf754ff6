#include "report/lint.h"

#include <memory>

#include "cli/commands.h"
#include "cli/one_submission.h"
#include "model/audience.h"
#include "support/parallel.h"

namespace grader {
namespace {

struct LintOptions {
    SubmissionOptions submission;
    std::string format = "text";
};

int run_lint(const LintOptions& options) {
    const Assignment assignment = options.submission.course.choose(options.submission.path);
    const Submission submission = options.submission.take(assignment);
    GradingOptions grading = options.submission.sandbox.for_course(assignment.course);
    grading.run_tests = false;
    grading.jobs = jobs_for_memory(assignment.limits.compile_memory_mb);
    const Result result = for_audience(Grader(assignment, grading).grade(submission, options.submission.part),
                                       Audience::student);
    const ReportStyle style = options.submission.style_for_standard_output();
    print_report(options.format == "json" ? lint_json(result, style) : lint_text(result, style));
    return breaks_a_rule(result) ? exit_code::marks_lost : exit_code::done;
}

}  // namespace

void add_lint(Command& root) {
    const auto options = std::make_shared<LintOptions>();
    Command command =
        root.subcommand("lint", "Apply the style rules and any clang-tidy checks, without tests",
                        "grader lint my-work/ --format json");
    options->submission.add_to(command);
    command
        .choice("--format", {"text", "json"}, options->format,
                "Lines that an editor can jump to, or JSON (default: text)")
        .runs([options] { return run_lint(*options); });
}

}  // namespace grader
