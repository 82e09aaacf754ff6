#include "authoring/verify/examples.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "authoring/verify/losses.h"
#include "compile/course_inputs.h"
#include "compile/plain_compile.h"
#include "intake/intake.h"
#include "model/names.h"
#include "support/includes.h"
#include "support/text.h"

namespace grader {
namespace {

void list_findings(const std::vector<Finding>& findings, AuditItem& item) {
    for (const Finding& finding : findings) {
        item.problems.push_back(fmt::format("{}:{}:{}: {} [{}]", finding.where.file, finding.where.line,
                                            finding.where.column, finding.message, finding.rule));
    }
}

/// The answers' own files, and the drivers at the top.
std::set<std::string> starter_sources(const Assignment& assignment) {
    std::set<std::string> names;
    std::set<fs::path> included;
    for (const fs::path& file : files_below(assignment.starter_folder())) {
        const fs::path name = file.lexically_relative(assignment.starter_folder());
        const bool is_driver = is_source_file(name) && !name.has_parent_path();
        const bool is_given_header =
            contains(assignment.given, name) && is_code_file(name) && !is_source_file(name);
        if (is_driver || (contains(assignment.files(), name) && is_cpp(name))) names.insert(name);
        if (!names.contains(name) && !is_given_header) continue;
        for (const IncludeName& include : includes_in(read_input(file)))
            included.insert(fs::path(include.name).filename());
    }
    // A file that another includes need not compile by itself.
    std::erase_if(names, [&](const fs::path& name) { return included.contains(name.filename()); });
    return names;
}

}  // namespace

std::string cause_of_loss(const CriterionResult& criterion) {
    if (const auto& error = criterion.compile_error) {
        if (error->where.line == 0) return error->message;
        return fmt::format("{}:{}: {}", error->where.file, error->where.line, error->message);
    }
    if (!criterion.unmet_need.empty()) return "it needs " + criterion.unmet_need;
    const TestResult* test = criterion.smallest_failure();
    std::vector<std::string> missed;
    for (const TestResult& each : criterion.tests) {
        if (each.is_bug && each.status == Status::wrong_answer) missed.push_back(each.name);
    }
    if (!missed.empty()) return "no test catches " + listed(missed, "or");
    if (test == nullptr) return std::string(phrase_for(criterion.status));
    const Failure& failure = *test->failure;
    std::string cause = trimmed((failure.call == test->name ? "" : failure.call) + " " + failure.got);
    if (failure.where) cause += fmt::format(" at {}:{}", failure.where->file, failure.where->line);
    if (failure.call == test->name && !failure.detail.empty() && test->status != Status::leaked)
        cause += ": " + replaced(failure.detail, "\n", " ");
    if (!failure.expected.empty()) cause += ", expected " + failure.expected;
    return test->name + ": " + clipped(printable_line(cause.empty() ? failure.detail : cause), 300);
}

AuditItem audit_solution(Grader& grader, const Submission& solution) {
    AuditItem item{"the solution gets full marks and breaks no rule"};
    if (solution.files.empty()) {
        return {item.claim,
                {fmt::format("solutions/{} has none of {}", grader.assignment().id,
                             listed(grader.assignment().files(), "or"))}};
    }
    const Result result = grader.grade(solution);
    for (const QuestionResult* question : result.questions()) {
        for (const CriterionResult& criterion : question->criteria) {
            if (criterion.marks == criterion.out_of) continue;
            item.problems.push_back(
                fmt::format("it loses {}.{}: {}", question->id, criterion.id, cause_of_loss(criterion)));
        }
        list_findings(question->findings, item);
        // Such as a test of the staff's that fails on correct code, which need cost no mark.
        if (grader.assignment().question(question->id)->answer_is_tests)
            std::ranges::copy(question->remarks, std::back_inserter(item.problems));
    }
    list_findings(result.findings, item);
    for (const Note& note : result.notes) {
        if (note.review && note.kind != "solution_fails")
            item.problems.push_back("it asks for review: " + note.message);
    }
    return item;
}

std::vector<std::string> compile_errors_of_starter(const Assignment& assignment) {
    const fs::path folder = assignment.starter_folder();
    std::vector<std::string> errors;
    for (const std::string& name : starter_sources(assignment)) {
        const Finished compiled = compile_plainly(
            folder, name, flags_for_file(assignment, name) + include_flags(assignment, folder));
        if (compiled.succeeded()) continue;
        errors.push_back(fmt::format("starter/{}/{} does not compile:\n{}", assignment.id, name,
                                     clipped(compiled.errors, 1500)));
    }
    return errors;
}

AuditItem audit_starter(Grader& grader) {
    const Assignment& assignment = grader.assignment();
    AuditItem item{assignment.starter_compiles ? "the starter compiles and gets 0" : "the starter gets 0"};
    const Submission starter = touched_starter(assignment);
    for (const Question* question : assignment.questions()) {
        const auto is_there = [&](const std::string& file) { return starter.files.contains(file); };
        if (std::ranges::any_of(question->files, is_there)) continue;
        item.problems.push_back(fmt::format("starter/{} has no {}, for {}", assignment.id,
                                            listed(question->files, "or"), question->id));
    }
    if (!item.problems.empty()) return item;

    if (assignment.starter_compiles) item.problems = compile_errors_of_starter(assignment);
    const Result result = grader.grade(starter);
    for (const QuestionResult* question : result.questions()) {
        for (const CriterionResult& criterion : question->criteria) {
            const std::vector<Criterion>& criteria = assignment.question(question->id)->criteria;
            if (criterion.marks == Marks() ||
                std::ranges::find(criteria, criterion.id, &Criterion::id)->is_earned_by_starter)
                continue;
            item.problems.push_back(
                fmt::format("it earns {}.{}; add a test that it fails", question->id, criterion.id));
        }
    }
    return item;
}

}  // namespace grader
