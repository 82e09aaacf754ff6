#include "pipeline/yardstick.h"

#include "model/json.h"
#include "pipeline/plain_twin.h"

namespace grader {
namespace {

/// Added to both times, so that those too short to measure give a share near 1.
constexpr double noise_seconds = 0.005;

std::string key_of(const PlannedTest& test) { return test.question + " " + test.name; }

/// The share of each test that the solution passes plainly.
Json measure(const Marking& marking, const Target& target, PlainWay way) {
    const Assignment& assignment = marking.context.assignment();
    const TargetWork work = work_on(target, solution_of(assignment), assignment);
    Json shares = Json::object();
    const auto add_tests_of = [&](const Build& build) {
        if (!build.plainly) return;
        Build usual = build;
        usual.built.is_stateless = false;  // A worker that is shared does not say what each test took.
        const Runner runner = runner_for(marking, usual, target.questions);
        PlainTwin plain(usual, runner);
        TestOutcomes usually;
        for (const PlannedTest& test : runner.tests) {
            const TestOutcome& outcome = plain.outcome_of(test, way);
            if (outcome.result.status != Status::passed) continue;
            double share = 1;
            if (way == PlainWay::optimised) {
                share = (outcome.effort.test_seconds + noise_seconds) /
                        (outcome_in(usual, runner, test, usually).effort.test_seconds + noise_seconds);
            }
            shares[key_of(test)] = std::min(share, 1.0);
        }
    };
    if (work.is_begun) target.question().kind->build(marking.context, work, add_tests_of);
    return shares;
}

}  // namespace

std::optional<Yardstick> yardstick_for(const Marking& marking, const PlannedTest& test, PlainWay way) {
    Context& context = marking.context;
    const Assignment& assignment = context.assignment();
    if (!fs::is_directory(assignment.solution_folder())) return std::nullopt;
    const Target target = assignment.target_of(*assignment.question(test.question));
    const Words inputs = {
        target.question().id, std::to_string(static_cast<int>(way)), assignment.confirm_with.optimisation,
        std::to_string(assignment.limits.test_cpu_seconds), std::string(context.options().isolation.name())};
    const Json all = Json::from_cbor(context.cache().memo(context.builds().key("yardsticks", inputs), [&] {
        return Memo{json_bytes(measure(marking, target, way))};
    }));
    const std::string key = key_of(test);
    if (!all.contains(key)) return Yardstick();
    return Yardstick{.passes = true, .time_share = all.at(key)};
}

}  // namespace grader
