#include "pipeline/second_opinion.h"

#include <fmt/format.h>

#include <algorithm>

#include "pipeline/yardstick.h"
#include "support/text.h"

namespace grader {
namespace {

/// What it printed besides is left out, as it decides nothing.
bool are_alike(const TestOutcome& one, const TestOutcome& other) {
    const auto account_of = [](const TestOutcome& outcome) {
        const Failure failure = outcome.result.failure.value_or(Failure());
        return std::tuple(outcome.result.status, failure.call, failure.got, failure.detail);
    };
    return account_of(one) == account_of(other);
}

PlainWay way_for(const Dispute& dispute) {
    return dispute.is_about_a_limit() ? PlainWay::optimised : PlainWay::unoptimised;
}

PlainRun plain_run_of(const PlannedTest& test, PlainTwin& plain) {
    const std::string& error = plain.built(PlainWay::unoptimised).error_without_headers;
    if (!error.empty()) return {Status::compile_error, error};
    const TestOutcome& outcome = plain.outcome_of(test, PlainWay::unoptimised);
    PlainRun run{outcome.result.status};
    if (outcome.compile_error) {
        run.account = outcome.compile_error->message;
    } else if (outcome.result.failure) {
        run.account = outcome.result.failure->got;
    }
    return run;
}

}  // namespace

void SecondOpinion::add_to(const PlannedTest& test, TestOutcome& outcome) {
    ask_plain_build(test, outcome);
    if (!runner_.assignment.confirm_with.name.empty() && build_.plainly)
        confirm_as_course_builds(test, outcome);
    // A sanitizer may have stopped the usual build early on, and the limits must allow for the whole test.
    outcome.effort.add(plain_.effort_to_pass(test));
}

/// What earns a test by the luck of one compiler may not with the course's.
void SecondOpinion::confirm_as_course_builds(const PlannedTest& test, TestOutcome& outcome) {
    const std::optional<Analysis>& analysis = build_.built.analysis;
    const bool may_pass_by_luck =
        outcome.result.status == Status::passed && analysis && analysis->may_vary_by_compiler;
    const bool is_forgiven = runner_.assignment.undefined_behaviour == UndefinedBehaviour::note &&
                             outcome.dispute.leans_on_luck() && outcome.dispute.opinion == Opinion::passes;
    if (!may_pass_by_luck && !is_forgiven) return;
    const CourseCompiler& compiler = runner_.assignment.confirm_with;
    const PlainWay way = compiler.name == "clang" ? PlainWay::by_strict_clang : PlainWay::by_gcc;
    const Status status = plain_.outcome_of(test, way).result.status;
    if (status != Status::wrong_answer && status != Status::crashed && status != Status::timed_out) return;
    const std::optional<Yardstick> solution = yardstick_for(marking_, test, way);
    if (solution && !solution->passes) return;
    outcome.doubt = fmt::format(
        "a test that is earned here fails if {} builds the code, which leans on what the language leaves "
        "open; decide whether it earns the marks",
        compiler.text());
}

void SecondOpinion::ask_plain_build(const PlannedTest& test, TestOutcome& outcome) {
    if (outcome.result.status == Status::passed && outcome.has_forked && build_.plainly)
        return confirm(test, outcome);
    const Status status = outcome.result.status;
    if (status == Status::passed || status == Status::skipped || !build_.plainly || !may_change_mark(test))
        return;
    Dispute& dispute = outcome.dispute;

    const bool has_run = (status == Status::wrong_answer || status == Status::crashed) && !test.is_bug;
    const Built& built = build_.built;
    const bool may_be_unset =
        !built.analysis || !built.analysis->sets_every_value || built.reads_uninitialised;
    if (has_run && may_be_unset && marking_.context.builds().heeds_zero_fill() &&
        hangs_on_unset_value(test, outcome))
        dispute.cause = Cause::unset_value;
    // A parent may wait for ever for a child that a sanitizer has stopped.
    const bool may_have_lost_child =
        outcome.has_forked && (has_run || (status == Status::timed_out && !test.is_bug));
    if (dispute.cause == Cause::none && may_have_lost_child) dispute.cause = Cause::child;
    if (dispute.cause == Cause::none && has_run && status == Status::crashed && built.sets_handlers) {
        // Nothing has then ruled out that a plain build passes by the luck of an unset variable.
        const bool may_be_luck = may_be_unset && !marking_.context.builds().heeds_zero_fill();
        dispute.cause = may_be_luck ? Cause::build : Cause::handler;
    }
    const bool may_differ = built.has_own_allocator || runner_.budget_of(test).has_keeper;
    if (dispute.cause == Cause::none && has_run && may_differ) dispute.cause = Cause::build;
    if (outcome.compile_error && may_be_our_error(*outcome.compile_error)) dispute.cause = Cause::build;
    const bool is_settled = dispute.is_about_undefined_behaviour() &&
                            runner_.assignment.undefined_behaviour == UndefinedBehaviour::fail;
    if (dispute.cause != Cause::none && !is_settled) dispute.opinion = opinion_on(test, dispute);
    if (dispute.opinion == Opinion::fails) learn_from_plain_failure(test, outcome);
    const bool is_unexplained = !dispute.is_open() || dispute.opinion == Opinion::unknown;
    if (has_run && !is_settled && is_unexplained && passes_with_gcc(test))
        dispute = {.cause = Cause::compiler, .opinion = Opinion::passes};
    // What was in doubt was how the test failed.
    if (dispute.opinion == Opinion::passes) outcome.doubt.clear();
    if (test.settles_criterion && !dispute.is_open() && outcome.doubt.empty())
        lost_.emplace(test.question, test.criterion);
}

void SecondOpinion::add_to(Observations& seen) {
    if (!build_.plainly) return;
    for (QuestionFacts& facts : seen.questions) {
        const bool is_disputable = facts.refusal && may_be_our_error(facts.refusal->error);
        for (TestFacts& each : facts.tests) {
            const auto is_it = [&](const PlannedTest& test) {
                return test.question == facts.id && test.name == each.result.name;
            };
            if (!is_disputable && !marking_.context.options().runs_both_ways) break;
            const PlannedTest& test = *std::ranges::find_if(runner_.tests, is_it);
            if (is_disputable) {
                each.dispute.cause = Cause::build;
                each.dispute.opinion = opinion_on(test, each.dispute);
            }
            if (marking_.context.options().runs_both_ways) each.plain_run = plain_run_of(test, plain_);
        }
    }
}

/// A test may want its child to die, and our way has more causes of death: a sanitizer, an assertion of the
/// library, or a function that is missing.
void SecondOpinion::confirm(const PlannedTest& test, TestOutcome& outcome) {
    if (!runner_.assignment.question(test.question)->shares_process || build_.built.is_plain) return;
    const TestOutcome& plain = plain_.outcome_of(test, PlainWay::unoptimised);
    if (plain.result.status == Status::passed) return;
    // The course's own tests may count on a sanitizer.
    const std::optional<Yardstick> solution = yardstick_for(marking_, test, PlainWay::unoptimised);
    if (solution && !solution->passes) return;
    if (plain.result.failure) {
        outcome.result = plain.result;
        return;
    }
    outcome.result.status = Status::wrong_answer;
    outcome.result.failure = {
        .call = printable_line(test.name),
        .got = "started a child, which may have died for want of code that does not build"};
    outcome.doubt =
        "a test that starts a child passed, but the work has no plain build to confirm that; decide whether "
        "it earns the marks";
}

void SecondOpinion::learn_from_plain_failure(const PlannedTest& test, TestOutcome& outcome) {
    const TestOutcome& plain = plain_.outcome_of(test, way_for(outcome.dispute));
    outcome.dispute.is_caught_plainly =
        plain.result.status == Status::wrong_answer || plain.symptom.kind == "failed-assert";
    if (outcome.doubt.empty()) outcome.doubt = plain.doubt;
    if (plain.credit <= outcome.credit || test.settles_criterion) return;
    if (outcome.dispute.leans_on_luck() &&
        runner_.assignment.undefined_behaviour == UndefinedBehaviour::note) {
        outcome.credit = plain.credit;
        return;
    }
    outcome.doubt =
        fmt::format("a plain build scores {:.0f}% in the test {}, which is more; decide what it earns",
                    100 * plain.credit, test.name);
}

/// A sanitizer may stop only what such a value has led to, as when it is used as an index.
bool SecondOpinion::hangs_on_unset_value(const PlannedTest& test, const TestOutcome& outcome) {
    if (outcome.dispute.cause == Cause::undefined_behaviour)
        return with_zeros(test).result.status == Status::passed;
    return outcome.dispute.cause == Cause::none && !are_alike(outcome, with_zeros(test));
}

bool SecondOpinion::passes_with_gcc(const PlannedTest& test) {
    const std::optional<Analysis>& analysis = build_.built.analysis;
    return analysis && analysis->may_vary_by_compiler &&
           plain_.outcome_of(test, PlainWay::by_gcc).result.status == Status::passed;
}

bool SecondOpinion::may_change_mark(const PlannedTest& test) const {
    return marking_.context.options().runs_both_ways || !lost_.contains({test.question, test.criterion});
}

/// The same build, with other contents in the variables that are given no value. It costs no compile.
const TestOutcome& SecondOpinion::with_zeros(const PlannedTest& test) {
    Runner zeroed = runner_;
    zeroed.fills_with_zeros = true;
    return outcome_in(build_, zeroed, test, with_zeros_);
}

/// The prelude has been ruled out by a build without it, and an error that g++ finds too is the code's own.
bool SecondOpinion::may_be_our_error(const CompileError& error) const {
    if (build_.code && build_.code->beyond_salvage) return true;
    return std::ranges::any_of(build_.built.facts.asides,
                               [&](const Aside& aside) { return aside.if_costly && aside.error == error; });
}

/// A person is asked either way, unless a pass would earn the test.
Opinion SecondOpinion::opinion_on_luck(const PlannedTest& test) {
    if (runner_.assignment.undefined_behaviour != UndefinedBehaviour::note) return Opinion::passes;
    for (const PlainWay way : {PlainWay::unoptimised, PlainWay::by_gcc}) {
        if (plain_.outcome_of(test, way).result.status == Status::passed) return Opinion::passes;
    }
    return Opinion::passes_with_zeros;
}

Opinion SecondOpinion::opinion_on(const PlannedTest& test, const Dispute& dispute) {
    // What such a variable holds in a plain build is luck, which differs between compilers, and is mostly
    // zero.
    if (dispute.cause == Cause::unset_value && with_zeros(test).result.status == Status::passed)
        return opinion_on_luck(test);
    const PlainWay way = way_for(dispute);
    const TestOutcome& outcome = plain_.outcome_of(test, way);
    const bool passes = outcome.result.status == Status::passed;
    if (passes && !dispute.is_about_a_limit()) return Opinion::passes;
    // What lies beside an array differs between compilers, and most courses use GCC.
    if (dispute.is_about_undefined_behaviour() &&
        plain_.outcome_of(test, PlainWay::by_gcc).result.status == Status::passed)
        return Opinion::passes;
    if (plain_.built(way).is_plain && !plain_.built(way).facts.is_repeatable) return Opinion::unknown;
    const std::optional<Yardstick> solution = yardstick_for(marking_, test, way);
    if (!passes) return solution && !solution->passes ? Opinion::unknown : Opinion::fails;
    const bool is_quick =
        solution && solution->passes &&
        outcome.effort.test_seconds <= solution->time_share * runner_.budget_of(test).cpu_seconds;
    return is_quick ? Opinion::passes : Opinion::passes_slowly;
}

}  // namespace grader
