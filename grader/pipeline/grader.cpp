#include "pipeline/grader.h"

#include <algorithm>

#include "intake/intake.h"
#include "kinds/work.h"
#include "model/names.h"
#include "pipeline/assembly.h"
#include "pipeline/follow_through.h"
#include "pipeline/health.h"
#include "pipeline/observe.h"
#include "pipeline/planning.h"
#include "pipeline/tidying.h"
#include "score/differences.h"
#include "score/doubts.h"
#include "support/errors.h"
#include "support/hash.h"
#include "support/installation.h"
#include "support/parallel.h"
#include "support/text.h"

namespace grader {
namespace {

/// Whether the solution is marked too where work loses marks, in case it loses the same.
enum class Solution : std::uint8_t { compared, left_alone };

}  // namespace

class Grader::State {
public:
    State(Assignment assignment, GradingOptions options)
        : context(std::move(assignment), std::move(options)) {}

    const std::vector<PlannedTest>& plan_tests() {
        const std::scoped_lock lock(planning_);
        if (!tidying_) tidying_.emplace(context);
        if (!plan_)
            plan_ = context.options().run_tests ? plan_of(list_tests(context), context.assignment())
                                                : std::vector<PlannedTest>();
        return *plan_;
    }

    /// The grader and the course are found to be sound before a student's code is blamed for anything.
    Marking prepare() {
        const std::scoped_lock lock(preparing_);
        if (!is_checked_) {
            check_rules_work(context);
            refuse_idle_rules(context);
            // Landlock either holds or refuses to start a process. Another user's permissions must be tried.
            if (context.options().isolation.mode == Isolation::Mode::user) check_sandbox_holds(context);
            is_checked_ = true;
        }
        return {context, plan_tests()};
    }

    Result grade(const Submission& submission, const std::string& part, Reuse reuse, int jobs,
                 Observations* all_seen = nullptr, Solution solution = Solution::compared) {
        const Marking marking = prepare();
        const Assignment& assignment = context.assignment();
        const std::vector<Group> groups = groups_of(assignment, part);
        std::vector<Observations> of_groups(groups.size());
        in_parallel(groups.size(), jobs, [&](std::size_t index) {
            of_groups[index] = observe_all(marking, submission, groups[index], reuse);
        });
        Observations seen;
        for (std::size_t index = 0; index < groups.size(); ++index) {
            seen.add(of_groups[index]);
            const Score earned = score(assignment, of_groups[index]);
            seen.add({.notes = doubts_about(earned, submission, assignment)});
            if (solution == Solution::compared && blames_the_work(earned) && !marking.plan.empty() &&
                fs::is_directory(assignment.solution_folder()))
                seen.add({.notes = criteria_beyond_the_solution(earned,
                                                                score_of_solution(marking, groups[index]))});
        }
        if (all_seen != nullptr) *all_seen = seen;

        Result result = assemble(assignment, submission, seen, score(assignment, seen), part);
        result.hidden_tests_ran = context.options().run_tests && context.builds().inputs().has_hidden_tests;
        result.submission_hash = hash_of(submission);
        result.setting = setting();
        return result;
    }

    Setting setting() {
        return {context.builds().inputs().assignment_hash, context.tools().description, grader_build(),
                std::string(context.options().isolation.name())};
    }

    Context context;

private:
    Observations observe_all(const Marking& marking, const Submission& submission, const Group& group,
                             Reuse reuse) const {
        Observations seen = observe(marking, submission, group, reuse);
        tidying_.value().add_to(seen, submission, group, reuse);
        return seen;
    }

    const Score& score_of_solution(const Marking& marking, const Group& group) {
        const std::scoped_lock lock(scoring_solution_);
        const Assignment& assignment = context.assignment();
        if (!solution_scores_.contains(group))
            solution_scores_[group] =
                score(assignment, observe_all(marking, solution_of(assignment), group, Reuse::allowed));
        return solution_scores_.at(group);
    }

    std::mutex preparing_;
    bool is_checked_ = false;
    std::mutex planning_;
    std::optional<Tidying> tidying_;
    std::optional<std::vector<PlannedTest>> plan_;
    std::mutex scoring_solution_;
    std::map<Group, Score> solution_scores_;
};

Grader::Grader(Assignment assignment, GradingOptions options)
    : state_(std::make_unique<State>(std::move(assignment), std::move(options))) {}

Grader::~Grader() = default;

const Assignment& Grader::assignment() const { return state_->context.assignment(); }

Setting Grader::setting() { return state_->setting(); }

const std::vector<PlannedTest>& Grader::plan_tests() { return state_->plan_tests(); }

Result Grader::grade(const Submission& submission, const std::string& part) {
    if (!part.empty() && assignment().part(part) == nullptr) {
        std::vector<std::string> ids;
        std::ranges::transform(assignment().parts, std::back_inserter(ids), &Part::id);
        throw InputError("{} has no part '{}'; its parts are {}", assignment().id, part, listed(ids));
    }
    const GradingOptions& options = state_->context.options();
    return state_->grade(submission, part, options.reuse_observations ? Reuse::allowed : Reuse::never,
                         options.jobs);
}

Result Grader::measure(const Submission& submission, Observations& seen) {
    return state_->grade(submission, "", Reuse::never, state_->context.options().jobs, &seen,
                         Solution::left_alone);
}

Comparison Grader::compare(const Submission& submission) {
    Observations seen;
    const Result result =
        state_->grade(submission, "", Reuse::allowed, state_->context.options().jobs, &seen);
    Comparison comparison = compare_with_plain(assignment(), seen);
    comparison.needs_review = result.needs_review();
    return comparison;
}

void Grader::check_health(int jobs) {
    check_sandbox_holds(state_->context);
    const Result result =
        state_->grade(take_in(assignment().solution_folder(), assignment()), "", Reuse::never, jobs);
    for (const QuestionResult* question : result.questions()) {
        if (question->marks == question->out_of) continue;
        throw Fault(
            "the solution gets {} of {} for {} ({}), so no mark could be trusted; to see why, run: grader "
            "check {} --audience staff",
            question->marks.text(), question->out_of.text(), question->id, phrase_for(question->status),
            assignment().solution_folder().string());
    }
    check_follow_through(jobs);
}

void Grader::check_follow_through(int jobs) { grader::check_follow_through(state_->prepare(), jobs); }

std::string hash_of(const Submission& submission) {
    Hash hash;
    for (const auto& [name, file] : submission.files) hash.add(name).add(file.origin).add(file.text);
    for (const auto& [name, bytes] : submission.data) hash.add(name).add(bytes);
    for (const Note& note : submission.notes) hash.add(note.kind).add(note.message + note.unmarked_digest);
    for (const UnusedSource& source : submission.unused) hash.add(source.origin).add(source.digest);
    return hash.hex();
}

}  // namespace grader
