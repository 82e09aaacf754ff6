#include <unistd.h>

#include <algorithm>
#include <memory>

#include "cli/commands.h"
#include "cli/one_submission.h"
#include "cli/watch.h"
#include "intake/intake.h"
#include "support/errors.h"
#include "support/parallel.h"

namespace grader {
namespace {

struct CheckOptions {
    SubmissionOptions submission;
    std::string format = "text";
    std::string audience = "student";
    std::vector<std::string> reports;
    bool visible_only = false;
    bool watch = false;
    int memory_limit = 0;
    int jobs = 0;
};

struct ReportFile {
    Format format;
    fs::path path;
};

ReportFile report_file_from(const std::string& argument) {
    const std::size_t equals = argument.find('=');
    if (equals == std::string::npos || equals + 1 == argument.size())
        throw InputError("--report takes FORMAT=PATH, such as json=result.json, not '{}'", argument);
    const ReportFile file{format_named(argument.substr(0, equals)), argument.substr(equals + 1)};
    if (fs::is_directory(file.path)) throw InputError("--report: {} is a folder", file.path.string());
    return file;
}

void write_report_file(const fs::path& path, const std::string& report) {
    // A link or a device, such as /dev/stderr, must be written through and not replaced.
    const fs::file_status status = fs::symlink_status(path);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        write_file(path, report);
    } else {
        write_atomically(path, report);
    }
}

Submission take_or_refuse(const CheckOptions& options, const Assignment& assignment,
                          const std::vector<ReportFile>& files) {
    try {
        return options.submission.take(assignment);
    } catch (const Unreadable& refusal) {
        const RefusedWork work{assignment.id, assignment.out_of() - assignment.markers_share(),
                               refusal.what()};
        for (const ReportFile& file : files) {
            if (file.format.refuse != nullptr) write_report_file(file.path, file.format.refuse(work));
        }
        throw;
    }
}

int run_check(const CheckOptions& options) {
    std::vector<ReportFile> files;
    std::ranges::transform(options.reports, std::back_inserter(files), report_file_from);
    Assignment assignment = options.submission.course.choose(options.submission.path);
    for (int* limit : {&assignment.limits.worker_memory_mb, &assignment.limits.compile_memory_mb}) {
        if (options.memory_limit > 0) *limit = std::min(*limit, options.memory_limit);
    }
    GradingOptions grading = options.submission.sandbox.for_course(assignment.course);
    grading.hidden_tests = !options.visible_only;
    grading.jobs = options.jobs > 0 ? options.jobs : jobs_for_memory(assignment.limits.compile_memory_mb);
    const auto take = [&] { return options.submission.take(assignment); };
    const Submission first = take_or_refuse(options, assignment, files);
    Grader grader(scheme_for(assignment, grading), grading);

    const auto check = [&](const Submission& submission) {
        const Audience audience = options.audience == "staff" ? Audience::staff : Audience::student;
        const Result result = result_for(audience, grader, submission, options.submission.part);
        const bool fresh_screen = options.watch && options.format == "text" && isatty(STDOUT_FILENO) != 0;
        ReportStyle style = options.submission.style_for_standard_output();
        style.trace_command = options.submission.command_for("trace");
        if (options.watch) std::tie(style.screen_rows, style.screen_columns) = room_while_watching();
        print_report((fresh_screen ? "\x1b[H\x1b[2J" : "") +
                     format_named(options.format).write(result, style));
        for (const ReportFile& file : files)
            write_report_file(file.path, file.format.write(result, options.submission.style_for_file()));
        // In a kit, a student's own tests carry no marks, but can fail to compile.
        const bool is_whole =
            result.marks() == result.out_of() &&
            std::ranges::count(result.questions(), Status::compile_error, &QuestionResult::status) == 0;
        return is_whole ? exit_code::done : exit_code::marks_lost;
    };
    if (options.watch) watch(options.submission.path, take, check);
    return check(first);
}

}  // namespace

void add_check(Command& root) {
    const auto options = std::make_shared<CheckOptions>();
    Command command = root.subcommand("check", "Mark one submission, and explain each mark lost",
                                      "grader check my-work/ --part a --watch\ngrader check work.zip "
                                      "--audience staff --report json=result.json");
    options->submission.add_to(command);
    command.flag("--visible-only", options->visible_only, "Leave out the hidden tests")
        .flag("--watch", options->watch, "Check again on each save")
        .choice("--format", format_names(), options->format, "What goes to standard output (default: text)")
        .option("--report", "FORMAT=PATH", options->reports,
                "Also write this format to a file; may be repeated")
        .choice("--audience", {"student", "staff"}, options->audience,
                "Staff also see the hidden tests' calls (default: student)")
        .option("--memory-limit", "MB", options->memory_limit,
                "Lower the memory limits of workers and compiles to this")
        .option("--jobs", "N", options->jobs,
                "How many files to mark at once (default: all cores, as memory allows)")
        .runs([options] { return run_check(*options); });
}

}  // namespace grader
