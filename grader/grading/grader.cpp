#include "grading/grader.h"

#include <algorithm>

#include "grading/assembly.h"
#include "grading/health.h"
#include "grading/verdicts.h"
#include "intake/intake.h"
#include "model/names.h"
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
        in_parallel(groups.size(), context.options().jobs,
                    [&](std::size_t index) { verdicts[index] = judge(context, submission, groups[index]); });
        Result result = assemble(context, submission, verdicts, part);
        result.setting = setting;
        return result;
    }

    Context context;
    Setting setting;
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
    return state_->grade(submission, part, verdict_on);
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
}

std::string hash_of(const Submission& submission) {
    Hash hash;
    for (const auto& [name, file] : submission.files) hash.add(name).add(file.origin).add(file.text);
    for (const Note& note : submission.notes) hash.add(note.kind).add(note.message);
    return hash.hex();
}

}  // namespace grader
