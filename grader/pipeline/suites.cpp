#include "pipeline/suites.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "compile/suite/build.h"
#include "course/starter.h"
#include "explain/clues.h"
#include "intake/intake.h"
#include "model/json.h"
#include "pipeline/explaining.h"
#include "run/suite/linked.h"
#include "support/text.h"

namespace grader {
namespace {

/// All that a hidden batch adds is hidden too: its build can quote a test, and its run can spell out an
/// input.
void add_batch(Observations& seen, Observations batch, bool hidden) {
    QuestionFacts& all = seen.questions.front();
    const QuestionFacts more = std::exchange(batch.questions, {}).front();
    all.tests.insert(all.tests.end(), more.tests.begin(), more.tests.end());
    // Each batch judges must-use on all the batches so far.
    std::erase_if(all.findings, [&](const Finding& finding) {
        return finding.rule == "must-use" && !contains(more.findings, finding);
    });
    for (Finding finding : more.findings) {
        const auto is_known = [&](const Finding& known) {
            return known.where == finding.where && known.rule == finding.rule;
        };
        finding.hidden = hidden;
        if (std::ranges::none_of(all.findings, is_known)) all.findings.push_back(finding);
    }
    if (more.refusal) all.refusal = more.refusal;
    std::erase_if(batch.notes, [&](const Note& note) { return contains(seen.notes, note); });
    for (Note& note : batch.notes) note.hidden = hidden;
    for (Finding& finding : batch.findings) finding.hidden = hidden;
    seen.add(batch);
}

/// An error that cost marks in any visible batch is shown with those marks, and needs no note.
void drop_needless_notes(Observations& seen) {
    std::erase_if(seen.notes, [&](const Note& note) {
        return note.kind == "salvaged" &&
               std::ranges::any_of(seen.questions.front().tests, [&](const TestFacts& test) {
                   const auto& error = test.compile_error;
                   return error && !error->hidden &&
                          note.message.starts_with(
                              fmt::format("{}:{}:", error->where.file, error->where.line));
               });
    });
}

void refuse_damage(const Salvaged& salvaged, const Assignment& assignment) {
    std::vector<CompileError> errors;
    if (salvaged.beyond_salvage) errors.push_back(*salvaged.beyond_salvage);
    for (const Damage& damage : salvaged.damage) {
        // The grader has a main program of its own for the framework.
        if (damage.name != "main" && !contains(errors, damage.error)) errors.push_back(damage.error);
    }
    if (errors.empty()) return;
    std::string detail;
    for (const CompileError& error : errors | std::views::take(5))
        detail += fmt::format("{}:{}: {}\n",
                              replaced(error.where.file, suite_folder, "tests/" + assignment.id + "/"),
                              error.where.line, error.message);
    throw BrokenCourse(fmt::format("the suite in {} does not build with the solution in {}",
                                   assignment.tests_folder().string(), assignment.solution_folder().string()),
                       detail);
}

std::vector<PlannedTest> registered_with_solution(Context& context, const Question& question) {
    const Assignment& assignment = context.assignment();
    const Target target = Assignment::targets_of({&question}).front();
    std::vector<std::string> absent;
    const Submission solution = fs::is_directory(assignment.solution_folder())
                                    ? take_in(assignment.solution_folder(), assignment)
                                    : Submission();
    SuiteBuilder builder(context.new_workbench(), target, context.texts_for(target, solution, absent));
    if (solution.files.empty())
        throw InputError(
            "{} has none of {}, and a linked suite's tests are listed by building it with the solution",
            assignment.solution_folder().string(), listed(target.files, "or"));
    std::vector<PlannedTest> tests;
    for (const Batch& batch : batches_of(assignment, question, context.options().hidden_tests)) {
        const Built built = builder.build(batch);
        refuse_damage(builder.salvaged(), assignment);
        const Runner runner{assignment, context.builds().tools(), context.options().isolation, built};
        for (PlannedTest& test : list_linked_tests(runner, context.builds().host_for(target))) {
            test.hidden = batch.hidden;
            tests.push_back(std::move(test));
        }
    }
    return tests;
}

std::vector<PlannedTest> parse_test_list(const std::string& text, const Assignment& assignment,
                                         const Question& question) {
    std::vector<PlannedTest> tests;
    try {
        for (const Json& test : Json::parse(text))
            tests.push_back({test.at("name"), test.at("hidden"), question.id, "",
                             assignment.tests_folder() / test.at("file").get<std::string>(),
                             test.at("line")});
    } catch (const Json::exception&) {
        throw InputError("{} is damaged; get the kit's own copy again",
                         assignment.test_list_file(question).string());
    }
    return tests;
}

}  // namespace

Observations observe_suite(Context& context, const Submission& submission, const Target& target) {
    const Assignment& assignment = context.assignment();
    const Question& question = *target.questions.front();
    Observations seen{.questions = {{question.id, question.file}}};
    const Texts texts = context.texts_for(target, submission, seen.questions.front().remarks);
    if (!context.holds_work(texts, submission)) {
        seen.questions.front().refusal = {Status::not_attempted};
        return context.run_tests(target, {seen});
    }
    // The course is found to be sound before the student's code is blamed for anything.
    if (context.options().run_tests) context.plan();
    SuiteBuilder builder(context.new_workbench(), target, texts);
    // Clues come from the first visible batch that fails, so that they owe nothing to a hidden one.
    std::optional<Recipe> telling;
    bool reads_uninitialised = false;
    std::vector<Batch> batches = batches_of(assignment, question, context.options().hidden_tests);
    // Where every test is hidden, the student's sources are first built alone, so that their errors can be
    // shown.
    if (!batches.empty() && batches.front().hidden) batches.insert(batches.begin(), Batch());
    for (const Batch& batch : batches) {
        const Built built = builder.build(batch);
        if (!telling || (!batch.hidden && !wants_clues(seen.questions.front()))) {
            telling = builder.salvaged().built;
            reads_uninitialised = built.reads_uninitialised;
        }
        const auto is_in_batch = [&](const PlannedTest& test) {
            return test.hidden == batch.hidden &&
                   (question.framework != Framework::exit_code || contains(batch.files, test.file));
        };
        add_batch(seen, context.run_tests(target, built, is_in_batch), batch.hidden);
    }
    drop_needless_notes(seen);
    return telling ? explained(context, seen, *telling, reads_uninitialised) : seen;
}

std::vector<PlannedTest> tests_of_suite(Context& context, const Question& question) {
    const Assignment& assignment = context.assignment();
    if (question.framework == Framework::exit_code) {
        std::vector<PlannedTest> tests;
        for (const Batch& batch : batches_of(assignment, question, context.options().hidden_tests))
            tests.push_back({.name = batch.files.front().stem(),
                             .hidden = batch.hidden,
                             .question = question.id,
                             .file = batch.files.front()});
        return tests;
    }
    if (assignment.course.is_kit)
        return parse_test_list(read_input(assignment.test_list_file(question)), assignment, question);
    Cache& cache = context.builds().cache();
    const std::string name = context.cache_name("tests", Hash().add(question.id));
    std::optional<std::string> text = cache.recall(name);
    if (!text)
        cache.remember(name,
                       text.emplace(test_list_text(registered_with_solution(context, question), assignment)));
    return parse_test_list(*text, assignment, question);
}

std::string test_list_text(const std::vector<PlannedTest>& tests, const Assignment& assignment) {
    Json list = Json::array();
    for (const PlannedTest& test : tests)
        list.push_back({{"name", test.name},
                        {"hidden", test.hidden},
                        {"file", test.file.lexically_relative(assignment.tests_folder())},
                        {"line", test.line}});
    return json_text(list);
}

}  // namespace grader
