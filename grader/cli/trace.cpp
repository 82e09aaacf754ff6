#include "report/trace.h"

#include <algorithm>
#include <memory>

#include "cli/commands.h"
#include "cli/one_submission.h"
#include "support/errors.h"
#include "support/parallel.h"
#include "support/text.h"

namespace grader {
namespace {

struct TraceOptions {
    SubmissionOptions submission;
    std::string test;
};

void require_visible_test(const std::string& name, Grader& grader) {
    std::vector<std::string> names;
    for (const PlannedTest& test : grader.plan_tests()) {
        if (!test.hidden && !test.is_bug) names.push_back(test.name);
    }
    if (contains(names, name)) return;
    const std::string guess = did_you_mean(name, names);
    throw InputError("no visible test is called '{}'{}", name,
                     guess.empty() && !names.empty() ? "; there are " + a_few_of(names, 10) : guess);
}

std::string why_nothing_to_trace(const Result& result, const std::string& test) {
    if (!test.empty())
        return test + " cannot be traced, since none of your code ran in it. Check the work to see why.\n";
    return result.marks() == result.out_of()
               ? "Every visible test passes. To step through one all the same, give --test NAME.\n"
               : "No failing test can be traced. Check the work to see why the marks are lost.\n";
}

int run_trace(const TraceOptions& options) {
    Assignment assignment = options.submission.course.choose(options.submission.path);
    assignment.follow_through = false;
    const Submission submission = options.submission.take(assignment);
    GradingOptions grading = options.submission.sandbox.for_course(assignment.course);
    grading.hidden_tests = false;
    grading.traced_test = options.test;
    grading.jobs = jobs_for_memory(assignment.limits.compile_memory_mb);
    Grader grader(scheme_for(assignment, grading), grading);
    if (!options.test.empty()) require_visible_test(options.test, grader);
    const Result result = result_for(Audience::student, grader, submission, options.submission.part);

    Texts sources;
    for (const auto& [name, file] : submission.files) sources[name] = file.text;
    const QuestionResult* question = question_to_trace(result);
    const bool colour = options.submission.style_for_standard_output().colour;
    print_report(question != nullptr ? trace_text(*question, sources, colour)
                                     : why_nothing_to_trace(result, printable_line(options.test)));
    return question != nullptr || result.marks() == result.out_of() ? exit_code::done : exit_code::marks_lost;
}

}  // namespace

void add_trace(Command& root) {
    const auto options = std::make_shared<TraceOptions>();
    Command command = root.subcommand("trace", "Step through a failing visible test, line by line",
                                      "grader trace my-work/ --test small");
    options->submission.add_to(command);
    command
        .option("--test", "NAME", options->test,
                "A visible test (default: the smallest that fails, in the first question that has one)")
        .runs([options] { return run_trace(*options); });
}

}  // namespace grader
