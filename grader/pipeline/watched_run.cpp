#include "pipeline/watched_run.h"

#include <algorithm>

#include "run/watch_log.h"

namespace grader {
namespace {

/// Steps, and not seconds, so that the same work is always told the same.
constexpr std::int64_t most_steps_of_a_time_out = 200'000;
constexpr std::int64_t most_steps_of_another_run = 2'000'000;
constexpr std::int64_t steps_at_the_end = 30;
constexpr std::int64_t steps_before_a_sign = 8;

bool is_same_ending(const TestOutcome& one, const TestOutcome& other) {
    const auto ending_of = [](const TestOutcome& outcome) {
        const Failure failure = outcome.result.failure.value_or(Failure());
        return std::tuple(outcome.result.status, failure.got, failure.where, outcome.wrong_byte);
    };
    return ending_of(one) == ending_of(other);
}

class Rerun {
public:
    Rerun(const Build& twin, const Runner& usual, const PlannedTest& test, const TestOutcome& outcome)
        : twin_(twin), usual_(usual), test_(test), outcome_(outcome) {}

    WatchedRun with(const WatchOrders& orders) const { return run(orders, /*fills_with_zeros=*/false); }
    Watched with_zeros(const WatchOrders& orders) const {
        return run(orders, /*fills_with_zeros=*/true).watched;
    }

private:
    WatchedRun run(const WatchOrders& orders, bool fills_with_zeros) const {
        WatchLog log(orders);
        Runner runner = usual_.for_one_test(test_.name, twin_.built);
        runner.fills_with_zeros = fills_with_zeros;
        runner.watch = &log;
        const bool is_the_same = twin_.repeat ? twin_.repeat(runner, test_, outcome_)
                                              : is_same_ending(outcome_, twin_.run(runner).at(test_.name));
        Watched watched = log.read();
        const bool has_ended = !watched.tally.is_cut_short;
        return {std::move(watched), is_the_same && has_ended};
    }

    const Build& twin_;
    const Runner& usual_;
    const PlannedTest& test_;
    const TestOutcome& outcome_;
};

WatchOrders with_windows(WatchOrders orders, const Watched& first) {
    orders.folds = true;
    // A run that ran out of time would not get as far again.
    orders.most_steps = std::min(orders.most_steps, first.tally.steps + 1);
    orders.windows = {
        {{first.tally.steps, steps_at_the_end}, {first.tally.last_returned_step, steps_before_a_sign}}};
    if (!first.signs.empty()) orders.windows[2] = {first.signs.front().step, steps_before_a_sign};
    if (const Sign* wrong = first.sign(Sign::Kind::wrong_byte))
        orders.windows[3] = {wrong->step, steps_before_a_sign};
    return orders;
}

bool rests_on_the_fill(const Sign& sign) {
    return sign.kind == Sign::Kind::unset_value || sign.kind == Sign::Kind::unterminated;
}

}  // namespace

WatchedRun watch_run(const Build& twin, const Runner& usual, const PlannedTest& test,
                     const TestOutcome& outcome) {
    const Rerun rerun(twin, usual, test, outcome);
    const WatchOrders orders{.most_steps = outcome.result.status == Status::timed_out
                                               ? most_steps_of_a_time_out
                                               : most_steps_of_another_run,
                             .wrong_byte = outcome.wrong_byte.value_or(-1)};
    WatchedRun run = rerun.with(orders);
    if (run.watched.tally.steps > most_unfolded_steps) run = rerun.with(with_windows(orders, run.watched));

    // Code may make the filler's value itself, and then it does so whatever the filler is.
    std::vector<Sign>& signs = run.watched.signs;
    WatchOrders as_far{.folds = true};
    for (const Sign& sign : signs) {
        if (rests_on_the_fill(sign)) as_far.most_steps = sign.step + 1;
    }
    if (as_far.most_steps == 0) return run;
    const Watched zeroed = rerun.with_zeros(as_far);
    std::erase_if(signs, [&](const Sign& sign) {
        return rests_on_the_fill(sign) && zeroed.sign(sign.kind) != nullptr;
    });
    return run;
}

}  // namespace grader
