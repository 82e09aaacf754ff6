#include "pipeline/context.h"

#include <algorithm>

#include "course/starter.h"
#include "course/test_plan.h"
#include "intake/intake.h"
#include "pipeline/own_tests.h"
#include "pipeline/skips.h"
#include "pipeline/suites.h"
#include "run/calls/relay.h"
#include "run/observed.h"
#include "run/program/contest/cases.h"
#include "run/program/contest/entry.h"
#include "run/program/program.h"
#include "run/suite/linked.h"

namespace grader {

namespace {

/// Those that make calls are listed apart, since one program has them all.
std::vector<PlannedTest> tests_of(Context& context, const Question& question) {
    const bool hidden_too = context.options().hidden_tests;
    if (question.kind == QuestionKind::suite) return tests_of_suite(context, question);
    if (question.kind == QuestionKind::tests) return bugs_as_tests(context.assignment(), question);
    if (question.kind == QuestionKind::program)
        return list_program_cases(context.assignment(), question, hidden_too);
    if (question.kind == QuestionKind::contest) return list_cases(context.assignment(), question, hidden_too);
    return {};
}

}  // namespace

std::vector<PlannedTest> Context::tests_found() {
    std::vector<PlannedTest> found;
    if (!builds_.inputs().calls.empty()) found = list_tests(builds_.test_program(), assignment_);
    for (const Question* question : assignment_.questions()) {
        std::ranges::move(tests_of(*this, *question), std::back_inserter(found));
    }
    return found;
}

const std::vector<PlannedTest>& Context::plan() {
    const std::scoped_lock lock(planning_);
    if (!plan_) plan_ = plan_tests(assignment_, tests_found());
    return *plan_;
}

Observations Context::run_tests(const Target& target, Built built,
                                const std::function<bool(const PlannedTest&)>& is_built) {
    const auto is_asked = [&](const std::string& id) {
        return std::ranges::count(target.questions, id, &Question::id) > 0;
    };
    std::erase_if(built.facts.questions, [&](const QuestionFacts& facts) { return !is_asked(facts.id); });
    Runner runner{.assignment = assignment_,
                  .tools = builds_.tools(),
                  .isolation = options_.isolation,
                  .built = built,
                  .checks_leaks = target.checks_leaks(),
                  .on_test_folder = options_.on_test_folder,
                  .zygotes = &builds_.zygotes()};
    if (options_.run_tests)
        std::ranges::copy_if(plan(), std::back_inserter(runner.tests), is_asked, &PlannedTest::question);
    if (is_built) std::erase_if(runner.tests, std::not_fn(is_built));
    if (runner.runnable().empty()) return observed(runner, {});
    const auto way = target.kind == QuestionKind::contest   ? run_entry
                     : target.kind == QuestionKind::program ? run_program_cases
                     : target.kind == QuestionKind::suite   ? run_linked
                                                            : run_calls;
    Observations seen = observed(runner, way(runner, builds_.host_for(target)));
    if (options_.excuses_skips) excuse_skips(*this, seen);
    return seen;
}

Texts Context::texts_for(const Target& target, const Submission& submission,
                         std::vector<std::string>& remarks) const {
    Texts texts;
    for (const std::string& file : target.files) {
        if (submission.files.contains(file)) {
            for (const std::string& name : files_used_by(submission, file))
                texts[name] = submission.files.at(name).text;
            continue;
        }
        const fs::path starter = assignment_.starter_folder() / file;
        texts[file] = fs::exists(starter) ? read_input(starter) : "";
        remarks.push_back(
            file + (fs::exists(starter) ? " was not found, so the starter's was used." : " was not found."));
    }
    return texts;
}

bool Context::holds_work(const Texts& texts, const Submission& submission) const {
    return std::ranges::any_of(texts, [&](const auto& file) {
        return submission.files.contains(file.first) && !is_untouched(assignment_, file.first, file.second);
    });
}

std::string Context::cache_name(std::string_view kind, Hash inputs) {
    return std::string(kind) + "-" +
           inputs.add(builds_.tools().grader_stamp).add(builds_.inputs().machine_hash).hex();
}

}  // namespace grader
