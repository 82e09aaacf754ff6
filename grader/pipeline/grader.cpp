#include "pipeline/grader.h"

#include <algorithm>

#include "intake/intake.h"
#include "model/names.h"
#include "pipeline/assembly.h"
#include "pipeline/functions.h"
#include "pipeline/health.h"
#include "pipeline/observe.h"
#include "pipeline/tidying.h"
#include "score/doubts.h"
#include "support/installation.h"
#include "support/parallel.h"
#include "support/text.h"

namespace grader {

struct Grader::State : Context {
    using Context::Context;

    Result grade(const Submission& submission, const std::string& part, bool reuse_observations, int jobs,
                 Effort* effort = nullptr) {
        check_rules_work(*this);
        refuse_idle_rules(*this);
        // Landlock either holds or refuses to start a process. Another user's permissions must be tried.
        if (options().isolation.mode == Isolation::Mode::user) check_sandbox_holds(*this);
        tidying.prepare();
        const std::vector<Group> groups = groups_of(assignment(), part);
        std::vector<Observations> of_groups(groups.size());
        in_parallel(groups.size(), jobs, [&](std::size_t index) {
            of_groups[index] = observe_all(submission, groups[index], reuse_observations);
        });
        Observations seen;
        for (std::size_t index = 0; index < groups.size(); ++index) {
            seen.add(of_groups[index]);
            seen.add(
                {.notes = doubts_about(score(assignment(), of_groups[index]), submission, groups[index])});
        }
        if (effort != nullptr) *effort = seen.effort;
        Result result = assemble(assignment(), submission, seen, score(assignment(), seen), part);
        result.hidden_tests_ran = options().run_tests && builds().inputs().has_hidden_tests;
        result.submission_hash = hash_of(submission);
        result.setting = setting();
        return result;
    }

    Observations observe_all(const Submission& submission, const Group& group, bool reuse_observations) {
        Observations seen = (reuse_observations ? recall_or_observe : observe)(*this, submission, group);
        tidying.add_to(seen, submission, group, reuse_observations);
        return seen;
    }

    std::vector<Note> doubts_about(const Score& earned, const Submission& submission, const Group& group) {
        Observations doubts{.notes = unchecked_criteria(earned)};
        doubts.add({.notes = definitions_left_out(earned, submission, assignment())});
        doubts.add({.notes = copies_not_marked(earned, submission, assignment())});
        doubts.add({.notes = encodings_in_doubt(earned, submission, assignment())});
        const bool blames_student = std::ranges::any_of(earned.questions, [](const QuestionResult& question) {
            return question.test_marks < question.out_of && question.status != Status::not_attempted;
        });
        if (!blames_student || !options().run_tests || !fs::is_directory(assignment().solution_folder()))
            return doubts.notes;
        const std::scoped_lock lock(solution_mutex);
        if (!solution_scores.contains(group))
            solution_scores[group] = score(assignment(), observe_all(solution(), group, true));
        doubts.add({.notes = criteria_beyond_the_solution(earned, solution_scores.at(group))});
        return doubts.notes;
    }

    Submission solution() const { return take_in(assignment().solution_folder(), assignment()); }

    Setting setting() {
        return {builds().inputs().assignment_hash, builds().tools().description, grader_build(),
                std::string(options().isolation.name())};
    }

    Tidying tidying{*this};
    std::mutex solution_mutex;
    std::map<Group, Score> solution_scores;
};

Grader::Grader(Assignment assignment, GradingOptions options)
    : state_(std::make_unique<State>(std::move(assignment), std::move(options))) {}

Grader::~Grader() = default;

const Assignment& Grader::assignment() const { return state_->assignment(); }

Setting Grader::setting() { return state_->setting(); }

const std::vector<PlannedTest>& Grader::tests() {
    state_->tidying.prepare();
    return state_->plan();
}

Result Grader::grade(const Submission& submission, const std::string& part) {
    if (!part.empty() && assignment().part(part) == nullptr) {
        std::vector<std::string> ids;
        std::ranges::transform(assignment().parts, std::back_inserter(ids), &Part::id);
        throw InputError("{} has no part '{}'; its parts are {}", assignment().id, part, listed(ids));
    }
    return state_->grade(submission, part, state_->options().reuse_observations, state_->options().jobs);
}

Result Grader::measure(const Submission& submission, Effort& effort) {
    return state_->grade(submission, "", false, state_->options().jobs, &effort);
}

void Grader::check_health(int jobs) {
    check_sandbox_holds(*state_);
    const Result result = state_->grade(state_->solution(), "", false, jobs);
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

void Grader::check_follow_through(int jobs) {
    const std::string name = state_->cache_name("follows-through");
    if (state_->builds().cache().recall(name)) return;
    grader::check_follow_through(*state_, state_->solution(), jobs);
    state_->builds().cache().remember(name, "");
}

std::string hash_of(const Submission& submission) {
    Hash hash;
    for (const auto& [name, file] : submission.files) hash.add(name).add(file.origin).add(file.text);
    for (const Note& note : submission.notes) hash.add(note.kind).add(note.message);
    for (const UnusedSource& source : submission.unused) hash.add(joined(source.defines, " "));
    return hash.hex();
}

}  // namespace grader
