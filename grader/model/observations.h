#pragma once

#include <optional>
#include <set>

#include "model/result.h"
#include "model/sighting.h"

// What was seen of a submission while it was built and run. These are facts: nothing here is a mark.

namespace grader {

/// Why some code could not be run.
struct Refusal {
    Status status = Status::compile_error;
    CompileError error;
    bool is_total = false;  ///< Nothing of its target could be built.
};

/// What it is about our way of building and running that may have cost a test.
enum class Cause : std::uint8_t {
    none,
    undefined_behaviour,  ///< A sanitizer, or an assertion of the library, stopped it.
    unset_value,          ///< It goes otherwise if variables that are given no value hold something else.
    time,
    stack,
    memory,
    build,     ///< An error of compiling or linking.
    compiler,  ///< It passes if GCC builds it.
    child,     ///< It forked, and nobody hears what the sanitizers do to a child.
    handler,   ///< It crashed, and our way lets no handler of the code's own catch that.
};

/// What a plain build makes of such a test.
enum class Opinion : std::uint8_t {
    not_asked,
    fails,
    passes,
    passes_with_zeros,  ///< The plain builds fail, but one whose unset variables happen to hold 0 would not.
    passes_slowly,      ///< Within the limit, but not known to be within the same multiple of the solution's
                        ///< time.
    unknown,            ///< No plain build can be had, for reasons that are not the student's.
};

/// Why a failed test might not have failed elsewhere.
struct Dispute {
    Cause cause = Cause::none;
    Opinion opinion = Opinion::not_asked;
    std::vector<std::string> refusals;  ///< What the sandbox did not let it do, in the code's own words.
    bool is_caught_plainly = false;     ///< In the plain build, one of the test's own checks failed.

    /// On undefined behaviour, or on what one compiler happens to do.
    bool leans_on_luck() const {
        return is_about_undefined_behaviour() || cause == Cause::compiler || cause == Cause::child;
    }
    bool is_about_a_limit() const {
        return cause == Cause::time || cause == Cause::stack || cause == Cause::memory;
    }
    bool is_about_undefined_behaviour() const {
        return cause == Cause::undefined_behaviour || cause == Cause::unset_value;
    }
    /// Whether the test may yet be earned.
    bool is_open() const {
        return !refusals.empty() || (opinion != Opinion::not_asked && opinion != Opinion::fails);
    }
};

/// How a test goes in a plain build, where all are run both ways.
struct PlainRun {
    Status status = Status::passed;
    std::string account;  ///< Of a failure, in a line.
};

struct TestFacts {
    std::string criterion;
    TestResult result;
    std::optional<CompileError> compile_error;
    std::optional<Failure> leak;  ///< Only where a criterion asks.
    Symptom symptom;              ///< Of the failure or the leak. It is not stored, once it is explained.
    bool skips_for_this_work = false;  ///< It skipped itself, and is not known to do so with the solution.
    double credit = 0;  ///< The part of its share that a test earns by its score, though it has not passed.
    std::string doubt;  ///< Why its status may not be what the work deserves.
    bool is_leak_in_doubt =
        false;  ///< The run ended in a way that hides whether it would have freed its memory.
    Dispute dispute;
    std::optional<PlainRun> plain_run;  ///< No mark depends on it.
};

/// The most that any one step took. It differs from run to run, so it is no part of a result.
struct Effort {
    double test_seconds = 0;
    long test_memory_mb = 0;
    double compile_seconds = 0;
    long compile_memory_mb = 0;

    void add(const Effort& other);
};

/// What clang-tidy made of a question's code, for one criterion.
struct CheckFacts {
    std::string criterion;
    std::vector<Finding> findings;
    std::optional<Refusal> refusal;  ///< Why the code could not be judged.
    bool is_in_doubt = false;        ///< The refusal is clang-tidy's own: the compiler accepts the code.
};

/// One try at a question.
struct QuestionFacts {
    std::string id;
    std::string file;
    int line = 0;
    std::optional<Refusal> refusal;  ///< Set if none of its tests could be run.
    std::vector<TestFacts> tests;
    std::vector<Finding> findings;
    std::vector<std::string> remarks;
    std::vector<std::string> stand_ins;  ///< In a second try, the questions that the solution supplied.
    std::vector<Explanation> clues;
    std::optional<std::set<std::string>> reached;  ///< As in a QuestionResult.
    std::vector<CheckFacts> checks;                ///< Added after the tests, and cached apart from them.
    std::string walk;                              ///< As in a QuestionResult.
};

/// A note that holds only if an error turns out to cost marks, or only if it does not.
struct Aside {
    CompileError error;
    bool if_costly = false;
    Note note;
};

struct Observations {
    std::vector<QuestionFacts> questions;
    std::vector<Note> notes;
    std::vector<Finding> findings;  ///< Those that no question reaches.
    std::vector<Aside> asides;
    std::vector<CompileError> refused_calls;  ///< The error of each call that could not be made.
    std::optional<ContestEntry> entry;
    /// A time-out or a compile limit depends a little on the machine, and a checker may read any file. After
    /// those, the next run gets its own chance.
    bool is_repeatable = true;
    Effort effort;

    void add(const Observations& more);
    /// Each is null if there is no such try. The second is the one with stand-ins.
    const QuestionFacts* first_try(const std::string& question) const;
    const QuestionFacts* second_try(const std::string& question) const;
};

}  // namespace grader
