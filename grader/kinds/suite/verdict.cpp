#include "kinds/suite/verdict.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/owner.h"
#include "run/whose_code.h"
#include "support/text.h"

namespace grader {
namespace {

/// What was heard of the tests with one name.
struct Hearing {
    bool has_started = false;
    bool has_ended = false;
    bool has_passed = false;
    bool has_failed = false;  ///< Or a check that belongs to no test has.
    bool has_another_failed = false;
    const TestEvent* complaint = nullptr;
};

Hearing hearing_of(const std::vector<TestEvent>& events, const std::string& name) {
    using Heard = TestEvent::Kind;
    Hearing heard;
    const std::string* running = nullptr;
    for (const TestEvent& event : events) {
        if (event.kind == Heard::started) running = &event.text;
        const bool is_complaint = event.kind == Heard::failed || event.kind == Heard::threw;
        const bool is_ending = event.kind == Heard::ended_well || event.kind == Heard::ended_badly ||
                               event.kind == Heard::skipped;
        if (running != nullptr && *running != name) {
            heard.has_another_failed = heard.has_another_failed || event.kind == Heard::ended_badly;
        } else if (is_complaint) {
            if (heard.complaint == nullptr) heard.complaint = &event;
            heard.has_failed = heard.has_failed || running == nullptr;
        } else if (running != nullptr) {
            heard.has_started = true;
            heard.has_ended = is_ending;
            heard.has_passed = heard.has_passed || event.kind == Heard::ended_well;
            heard.has_failed = heard.has_failed || event.kind == Heard::ended_badly;
        }
        if (is_ending) running = nullptr;
    }
    return heard;
}

/// Why a test turned out not to be there all the same: its fixture was left out.
const Lack* lack_in_suite(const Built& built) {
    const auto found = std::ranges::find_if(built.left_out, is_test_file, &Lack::file);
    return found == built.left_out.end() ? nullptr : &*found;
}

void write_complaint(const TestEvent* complaint, Failure failure, FailureWriter& writer,
                     TestOutcome& outcome) {
    const bool threw = complaint != nullptr && complaint->kind == TestEvent::Kind::threw;
    failure.got = threw ? "threw an exception" : "failed";
    if (complaint != nullptr) {
        failure.detail = trimmed(complaint->text);
        failure.where = place_on_workbench(complaint->file, complaint->line);
    }
    outcome.result.status = threw ? Status::crashed : Status::wrong_answer;
    outcome.result.failure = writer.made_safe(std::move(failure));
    if (threw) {
        writer.write_throw(complaint->trace.thrown_from, outcome);
    } else {
        outcome.symptom = {"failed-assertion"};
    }
}

}  // namespace

bool fails_in(const WorkerRun& ran, const std::string& name) {
    const Hearing heard = hearing_of(ran.events, name);
    return heard.has_started && (heard.has_failed || !heard.has_ended);
}

TestOutcome verdict_on(const WorkerRun& ran, const PlannedTest& test, const Runner& runner,
                       FailureWriter& writer) {
    const Built& built = runner.built;
    const Remains& remains = ran.remains;
    Hearing heard = hearing_of(ran.events, test.name);
    const TestEvent exit_code{TestEvent::Kind::failed, "it exited with " + std::to_string(remains.exit.code)};
    if (!heard.has_ended && !ran.has_died() && was_ended_by_course(ran, runner)) {
        heard.has_ended = true;
        heard.has_passed = remains.exit.code == 0;
        heard.has_failed = !heard.has_passed;
        heard.complaint = &exit_code;
    }
    const Lack* lack = lack_in_suite(built);
    TestOutcome outcome = ran.outcome_of(test);
    Failure failure{.call = test.name, .output = ran.output + remains.output};
    if (heard.has_failed) {
        write_complaint(heard.complaint, std::move(failure), writer, outcome);
    } else if (!heard.has_started && lack != nullptr && remains.is_loaded &&
               remains.overrun == Overrun::none) {
        outcome.fail_for(*lack);
    } else if (ran.has_died() || !heard.has_ended) {
        writer.write_death(death_of(ran, built), std::move(failure), outcome);
    } else if (!heard.has_passed) {
        outcome.skipped_itself = true;
        outcome.result.status = Status::skipped;
    } else if (remains.exit.code != 0 && !heard.has_another_failed) {
        failure.got = "failed a check that is made as the tests end";
        failure.detail =
            fmt::format("The test itself passed, and its program then ended with {}.", remains.exit.text());
        outcome.result.status = Status::wrong_answer;
        outcome.result.failure = writer.made_safe(std::move(failure));
    } else {
        writer.write_leaks(ran, outcome);
    }
    return outcome;
}

}  // namespace grader
