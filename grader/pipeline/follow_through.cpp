#include "pipeline/follow_through.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/names.h"
#include "pipeline/trial.h"
#include "score/score.h"
#include "score/statuses.h"
#include "support/errors.h"
#include "support/parallel.h"
#include "support/text.h"

namespace grader {
namespace {

/// The work, built with some stand-ins. It has all the target's other questions, so that they can share it.
class SecondTry {
public:
    SecondTry(const Marking& marking, const FirstTry& first, const Questions& stand_ins)
        : marking_(marking), work_(first.work) {
        std::erase_if(work_.target.questions,
                      [&](const Question* question) { return contains(stand_ins, question); });
        work_.stand_ins = stand_ins;
        if (first.code) work_.first_try = &*first.code;
        work_.target.question().kind->build(marking.context, work_,
                                            [&](const Build& build) { builds_.push_back(build); });
    }

    Observations of(const Question& question) const {
        Trial trial(marking_, work_, {&question});
        for (const Build& build : builds_) trial.run(build);
        return trial.finish();
    }

private:
    const Marking& marking_;
    TargetWork work_;
    std::vector<Build> builds_;
};

void check_stand_in(const Marking& marking, const Submission& solution, const Question& question,
                    const Question& foundation) {
    const Assignment& assignment = marking.context.assignment();
    Target target = assignment.target_of(question);
    target.questions = {&question};
    FirstTry first{work_on(target, solution, assignment)};
    question.kind->build(marking.context, first.work, [&](const Build& build) { first.code = build.code; });
    const QuestionResult result =
        scored(question, SecondTry(marking, first, {&foundation}).of(question).questions.front());
    if (!lost_test_marks(result)) return;
    const auto& error = result.criteria.front().compile_error;
    throw BrokenCourse(
        fmt::format("{}:{}: follow-through does not work for '{}' with the signature of '{}': {}",
                    assignment.scheme_file().string(), foundation.line, question.id, foundation.id,
                    foundation.signature),
        error ? error->message : std::string(phrase_for(result.status)));
}

}  // namespace

void follow_through(const Marking& marking, const Group& group, const std::vector<FirstTry>& first_tries,
                    Observations& seen) {
    const Assignment& assignment = marking.context.assignment();
    std::map<std::pair<std::string, Questions>, SecondTry> second_tries;
    for (const Question* question : group) {
        if (question->builds_on.empty()) continue;
        Questions stand_ins;
        for (const std::string& id :
             stand_ins_for(assignment, *seen.first_try(question->id), score(assignment, seen)))
            stand_ins.push_back(assignment.question(id));
        if (stand_ins.empty()) continue;
        const auto first = std::ranges::find_if(first_tries, [&](const FirstTry& each) {
            return contains(each.work.target.questions, question);
        });
        const auto second =
            second_tries.try_emplace({question->file, stand_ins}, marking, *first, stand_ins).first;
        seen.add(second->second.of(*question));
    }
}

void check_follow_through(const Marking& marking, int jobs) {
    const Assignment& assignment = marking.context.assignment();
    std::vector<std::pair<const Question*, const Question*>> uses;
    for (const Question* question : assignment.questions()) {
        for (const std::string& id : assignment.foundations_of(*question))
            uses.emplace_back(question, assignment.question(id));
    }
    if (!assignment.follow_through || uses.empty()) return;
    marking.context.cache().once(marking.context.builds().key("follows-through"), [&] {
        const Submission solution = solution_of(assignment);
        in_parallel(uses.size(), jobs, [&](std::size_t index) {
            check_stand_in(marking, solution, *uses[index].first, *uses[index].second);
        });
    });
}

}  // namespace grader
