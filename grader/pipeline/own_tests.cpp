#include "pipeline/own_tests.h"

#include <algorithm>

#include "intake/intake.h"
#include "pipeline/own_suite.h"
#include "support/errors.h"
#include "support/parallel.h"
#include "support/text.h"

namespace grader {
namespace {

TestFacts facts_about(const PlannedTest& bug, Status status) {
    TestFacts facts{bug.criterion, {.name = bug.name, .status = status, .is_bug = true}};
    if (status == Status::wrong_answer)
        facts.result.failure = {.got = "a planted bug passes all of your tests"};
    return facts;
}

}  // namespace

std::vector<PlannedTest> bugs_as_tests(const Assignment& assignment, const Question& question) {
    if (assignment.course.is_kit) return {{.name = "compiles", .question = question.id}};
    std::vector<PlannedTest> tests;
    for (const PlantedBug& bug : planted_bugs(assignment, question))
        tests.push_back(
            {.name = bug.name, .question = question.id, .file = assignment.bugs_folder() / bug.name});
    return tests;
}

Observations observe_own_tests(Context& context, const Submission& submission, const Target& target) {
    const Assignment& assignment = context.assignment();
    const Question& question = *target.questions.front();
    std::vector<PlannedTest> planned;
    if (context.options().run_tests)
        std::ranges::copy_if(context.plan(), std::back_inserter(planned),
                             [&](const PlannedTest& each) { return each.question == question.id; });
    std::vector<std::string> remarks;
    const Texts texts = context.texts_for(target, submission, remarks);

    std::optional<OwnSuite> suite;
    Observations seen{
        .questions = {{.id = question.id, .file = question.file, .refusal = Refusal{Status::not_attempted}}}};
    if (context.holds_work(texts, submission))
        seen = suite.emplace(context, target, texts).try_on_correct_code();
    QuestionFacts& facts = seen.questions.front();
    facts.remarks.insert(facts.remarks.begin(), remarks.begin(), remarks.end());
    const std::vector<PlantedBug> bugs = planted_bugs(assignment, question);
    for (const PlannedTest& test : planned) {
        const auto bug = std::ranges::find(bugs, test.name, &PlantedBug::name);
        const bool is_met = !facts.refusal && (bug == bugs.end() || suite.value().catches(*bug, test.file));
        facts.tests.push_back(facts_about(test, facts.refusal ? facts.refusal->status
                                                : is_met      ? Status::passed
                                                              : Status::wrong_answer));
    }
    seen.is_repeatable = seen.is_repeatable && (!suite || !suite->has_met_a_time_out());
    return seen;
}

std::vector<std::optional<bool>> caught_by_staff(const Assignment& assignment, const Question& question,
                                                 const std::vector<PlantedBug>& bugs,
                                                 const GradingOptions& options) {
    Context context(assignment, options);
    const Target target = Assignment::targets_of({&question}).front();
    std::vector<std::string> absent;
    OwnSuite suite(context, target,
                   context.texts_for(target, take_in(assignment.solution_folder(), assignment), absent));
    const QuestionFacts facts = suite.try_on_correct_code().questions.front();
    if (facts.refusal) absent.push_back(facts.refusal->error.message);
    std::ranges::copy(facts.remarks, std::back_inserter(absent));
    if (!absent.empty())
        throw BrokenCourse(fmt::format("the tests in {} must pass on the solution first",
                                       assignment.solution_folder().string()),
                           joined(absent, "\n"));
    std::vector<std::optional<bool>> caught(bugs.size());
    in_parallel(bugs.size(), available_cores(), [&](std::size_t index) {
        try {
            caught[index] = suite.catches(bugs[index], assignment.solution_folder());
        } catch (const BrokenCourse&) {
            caught[index].reset();
        }
    });
    return caught;
}

}  // namespace grader
