#include "pipeline/grader.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "intake/intake.h"
#include "model/names.h"
#include "pipeline/assembly.h"
#include "pipeline/doubts.h"
#include "pipeline/follow_through.h"
#include "pipeline/health.h"
#include "pipeline/verdicts.h"
#include "support/hash.h"
#include "support/installation.h"
#include "support/parallel.h"
#include "support/text.h"

namespace grader {

struct Grader::State {
    State(Assignment assignment, GradingOptions options)
        : context(std::move(assignment), std::move(options)),
          setting{context.builds().assignment_hash(), context.builds().tools().description, grader_build(),
                  std::string(context.options().isolation.name())} {}

    using Judge = Verdict (*)(const Context&, const Submission&, const Group&);

    Result grade(const Submission& submission, const std::string& part, Judge judge) const {
        check_rules_work(context);
        // Landlock either holds or refuses to start a process. Another user's permissions must be tried.
        if (context.options().isolation.mode == Isolation::Mode::user) check_sandbox_holds(context);
        const std::vector<Group> groups = groups_of(context.assignment(), part);
        std::vector<Verdict> verdicts(groups.size());
        in_parallel(groups.size(), context.options().jobs, [&](std::size_t index) {
            verdicts[index] = judge(context, submission, groups[index]);
            add_doubts(verdicts[index], submission, groups[index]);
        });
        Result result = assemble(context, submission, verdicts, part);
        result.setting = setting;
        return result;
    }

    void add_doubts(Verdict& verdict, const Submission& submission, const Group& group) const {
        verdict.add_remarks_of({.notes = unchecked_criteria(verdict)});
        verdict.add_remarks_of({.notes = definitions_left_out(verdict, submission, context.assignment())});
        const bool blames_student =
            std::ranges::any_of(verdict.questions, [](const QuestionResult& question) {
                return question.test_marks < question.out_of && question.status != Status::not_attempted;
            });
        if (blames_student && context.options().run_tests &&
            fs::is_directory(context.assignment().solution_folder()))
            verdict.add_remarks_of(
                {.notes = criteria_beyond_the_solution(verdict, verdict_on_solution(group))});
    }

    const Verdict& verdict_on_solution(const Group& group) const {
        const std::scoped_lock lock(solution_mutex);
        if (!solution_verdicts.contains(group))
            solution_verdicts[group] = verdict_on(
                context, take_in(context.assignment().solution_folder(), context.assignment()), group);
        return solution_verdicts.at(group);
    }

    Context context;
    Setting setting;
    mutable std::mutex solution_mutex;
    mutable std::map<Group, Verdict> solution_verdicts;
};

Grader::Grader(Assignment assignment, GradingOptions options)
    : state_(std::make_unique<State>(std::move(assignment), std::move(options))) {}

Grader::~Grader() = default;

const Assignment& Grader::assignment() const { return state_->context.assignment(); }

const Setting& Grader::setting() const { return state_->setting; }

const std::vector<PlannedTest>& Grader::tests() const { return state_->context.plan(); }

Result Grader::grade(const Submission& submission, const std::string& part) const {
    if (!part.empty() && assignment().part(part) == nullptr) {
        std::vector<std::string> ids;
        std::ranges::transform(assignment().parts, std::back_inserter(ids), &Part::id);
        throw InputError("{} has no part '{}'; its parts are {}", assignment().id, part, listed(ids));
    }
    return state_->grade(submission, part,
                         state_->context.options().reuse_verdicts ? verdict_on : judge_group);
}

void Grader::check_health() const {
    check_sandbox_holds(state_->context);
    const fs::path folder = assignment().solution_folder();
    const Result result = state_->grade(take_in(folder, assignment()), "", judge_group);
    for (const QuestionResult* question : result.questions()) {
        if (question->marks == question->out_of) continue;
        throw Fault(
            "the solution gets {} of {} for {} ({}), so no mark could be trusted; to see why, run: grader "
            "check {} --audience staff",
            question->marks.text(), question->out_of.text(), question->id, phrase_for(question->status),
            folder.string());
    }
    check_follow_through();
}

void Grader::check_follow_through() const {
    const Context& context = state_->context;
    const std::string name =
        "follows-through-" +
        Hash().add(context.builds().tools().grader_stamp).add(context.builds().machine_hash()).hex();
    if (context.builds().cache().recall(name)) return;
    grader::check_follow_through(context, take_in(assignment().solution_folder(), assignment()));
    context.builds().cache().remember(name, "");
}

std::string hash_of(const Submission& submission) {
    Hash hash;
    for (const auto& [name, file] : submission.files) hash.add(name).add(file.origin).add(file.text);
    for (const Note& note : submission.notes) hash.add(note.kind).add(note.message);
    for (const UnusedSource& source : submission.unused) hash.add(joined(source.defines, " "));
    return hash.hex();
}

}  // namespace grader
