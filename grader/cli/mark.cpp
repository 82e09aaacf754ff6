#include <memory>

#include "authoring/verify/recogniser.h"
#include "cli/commands.h"
#include "cli/one_submission.h"
#include "cli/whole_class.h"
#include "cohort/mark_class.h"
#include "support/errors.h"
#include "support/parallel.h"

namespace grader {
namespace {

struct MarkOptions {
    std::string download;
    std::string out;
    std::string shard = "1/1";
    MarkRequest request{.jobs = 0};
    CourseOptions course;
    SandboxOptions sandbox;
};

int run_mark(const MarkOptions& options) {
    MarkRequest request = options.request;
    request.out = options.out;
    request.shard = Shard::parse(options.shard);
    const Download download = read_download(options.download, request.out);
    Assignment assignment = assignment_to_mark(options.course, download);
    GradingOptions grading = options.sandbox.strict();
    grading.reuse_observations = !request.again;
    Grader grader(std::move(assignment), std::move(grading));
    const Limits& limits = grader.assignment().limits;
    if (request.jobs == 0)
        request.jobs = jobs_for_memory(std::max(limits.compile_memory_mb, limits.worker_memory_mb));

    Recogniser recogniser(grader);
    const Marker marker{.setting = grader.setting(),
                        .grade =
                            [&](const Submission& submission, const std::string& part) {
                                return recogniser.recognised(grader.grade(submission, part));
                            },
                        .check_health =
                            [&] {
                                tell_user("Checking the sandbox, the rules and the solution");
                                grader.check_health(request.jobs);
                            }};
    const auto report = [&](const MarkOutcome& ended) {
        if (ended.regraded == 0) tell_user("Nothing needed marking again");
        print_report(request.dry_run ? dry_run_text(ended) : closing_text(ended.summary, request.out));
    };
    const MarkOutcome outcome =
        mark_class(download, grader.assignment(), marker, request, {tell_user, progress_bar(), report});
    if (outcome.faults == 0) return exit_code::done;
    throw Fault("marking failed for {} of {} students; the same command will try only those again",
                outcome.faults, outcome.students);
}

}  // namespace

void add_mark(Command& root) {
    const auto options = std::make_shared<MarkOptions>();
    MarkRequest& request = options->request;
    Command command =
        root.subcommand("mark", "Mark a whole class, and write its gradebook and feedback",
                        "grader mark download.zip --out marks/ --roster worksheet.csv --term term.toml");
    command.option("class", "CLASS", options->download, "A folder of submissions, or a platform's download")
        .required()
        .option("--out", "DIR", options->out, "The results folder; a later run marks only what has changed")
        .required()
        .option("--roster", "CSV", request.rosters,
                "Students, hand-in times and extensions; a second adds to the first")
        .option("--term", "TOML", request.term, "The time zone, deadlines and late policy")
        .option("--adjustments", "CSV", request.adjustments,
                "Manual marks and decided reviews, which add to or replace the earlier ones")
        .option("--marker", "NAME", request.marker,
                "Who is deciding, for the history (default: your user name)")
        .toggle("groups", request.groups, "Give each member of a roster's group the group's marks")
        .option("--part", "ID", request.part, "Mark only this part, and keep the others as they are")
        .toggle("reveal-hidden", request.reveal_hidden, "Show hidden tests' details in the feedback")
        .option("--jobs", "N", request.jobs,
                "Submissions to mark at once (default: as cores and memory allow)")
        .option("--shard", "I/N", options->shard,
                "Mark only the Ith of N shares of the class; see grader merge")
        .flag("--again", request.again, "Run all the work again, whatever is stored")
        .flag("--dry-run", request.dry_run, "Show whose marks would move, and write nothing");
    options->course.add_to(command);
    options->sandbox.add_to(command);
    command.runs([options] { return run_mark(*options); });
}

}  // namespace grader
