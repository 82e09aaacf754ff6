#include "pipeline/observe.h"

#include "pipeline/follow_through.h"
#include "pipeline/trial.h"

namespace grader {
namespace {

Observations build_and_run(const Marking& marking, const Group& group, const std::vector<TargetWork>& works) {
    Observations seen;
    std::vector<FirstTry> first_tries;
    for (const TargetWork& work : works) {
        Trial trial(marking, work, work.target.questions);
        if (work.is_begun)
            work.target.question().kind->build(marking.context, work,
                                               [&](const Build& build) { trial.run(build); });
        seen.add(trial.finish());
        first_tries.push_back({work, trial.code()});
    }
    // A kit has no solution to stand in.
    if (!marking.context.assignment().course.is_kit) follow_through(marking, group, first_tries, seen);
    return seen;
}

}  // namespace

Observations observe(const Marking& marking, const Submission& submission, const Group& group, Reuse reuse) {
    const Assignment& assignment = marking.context.assignment();
    Words inputs = {marking.plan.empty() ? "rules" : "tests",
                    assignment.follow_through ? "follow-through" : "one try",
                    assignment.confirm_with.text(),
                    marking.excuses_skips ? "skips excused" : "skips as they are",
                    marking.context.options().runs_both_ways ? "both ways" : "our way",
                    marking.context.options().watches ? "watched" : "unwatched",
                    marking.context.options().traced_test};
    std::vector<TargetWork> works;
    for (const Target& target : Assignment::targets_of(group)) {
        works.push_back(work_on(target, submission, assignment));
        inputs = std::move(inputs) + inputs_of(works.back());
    }
    return remembered(marking.context, "observations", inputs, reuse,
                      [&] { return build_and_run(marking, group, works); });
}

}  // namespace grader
