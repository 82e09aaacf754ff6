#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "model/marks.h"
#include "model/rules.h"
#include "model/submission.h"

// Every string here is valid UTF-8 without control characters other than line feed and tab. Much of it
// is the student's text, so each format must still escape it.

namespace grader {

/// A criterion is `skipped` if every one of its tests skipped itself.
enum class Status : std::uint8_t {
    passed,
    wrong_answer,
    rule_broken,
    compile_error,
    crashed,
    timed_out,
    not_attempted,
    skipped,
    leaked,
    untidy  ///< A check of clang-tidy found something.
};

enum class Audience : std::uint8_t { student, staff };

/// A grid to draw under a failure.
struct Board {
    std::string caption;
    std::vector<std::vector<std::string>> rows;
    std::vector<std::pair<int, int>> marked;  ///< (row, column), counted from 0.
    std::vector<std::pair<int, int>> right;   ///< Those of the marked that are no mistake.
    bool has_stones = false;  ///< It is for Go: "b" and "w" are stones, and points count from 1.
};

/// A mistake in a beginner's words, from the catalogue in `explain` or from watching a run.
struct Explanation {
    std::string id;  ///< Of its entry. One from a run starts with "run-".
    Location where;
    int length = 0;       ///< Of the code to underline, in bytes.
    std::string problem;  ///< What is wrong. It follows the place, so it has no capital and no full stop.
    std::string remedy;   ///< What to write instead, in sentences.
};

/// One of a few usual ways in which a program's output differs from what is expected.
struct OutputPattern {
    std::string sentence;       ///< Empty if it is none of them.
    bool is_only_form = false;  ///< The answer is there, and only its wording or layout differs.
};

/// Reads as "CALL GOT, expected EXPECTED". Any field may be empty.
struct Failure {
    std::string call;      ///< "f({5, 1})"
    std::string got;       ///< "returned 4", "threw int", "read past the end of a block of memory"
    std::string expected;  ///< "0"
    std::string detail;    ///< What is wrong with the answer, in a sentence or a few lines.
    std::string hint;      ///< Sharper than the criterion's, and shown in its place.
    std::string output;    ///< What the code printed, clipped.
    std::optional<Location> where;
    std::vector<Board> boards;
    std::optional<Explanation> explanation;
    std::string input;  ///< Of a program, clipped.
    OutputPattern pattern;
    std::string dialogue;  ///< A short one with the output, as on a terminal. Each line of input is in « ».
    std::string command;   ///< That repeats it in a kit.
    std::vector<Explanation>
        seen;  ///< Facts from watching it. Unlike an explanation, none claims to be the cause.

    bool is_smaller_than(const Failure& other) const {
        return std::pair(input.size(), call.size()) < std::pair(other.input.size(), other.call.size());
    }
};

struct TestResult {
    std::string name;
    bool hidden = false;
    Status status = Status::passed;
    std::optional<Failure> failure;
    bool is_bug = false;  ///< It is a planted bug, and passes if the student's own tests catch that.
};

struct CompileError {
    Location where;  ///< With line 0 if no line of the student's is to blame.
    std::string message;
    std::string detail;
    std::optional<Explanation> explanation;
    bool hidden = false;  ///< Only a hidden test met it.

    /// Salvage tells errors apart by this, so how one is explained must play no part.
    bool operator==(const CompileError& other) const {
        return where == other.where && message == other.message && detail == other.detail;
    }
};

/// Where a report has already told of the fault that costs a criterion.
struct Repeat {
    std::string question;
    std::string criterion;  ///< Empty if the question is a failed foundation, which is to be mended first.

    bool operator==(const Repeat&) const = default;
};

struct CriterionResult {
    std::string id;
    std::string title;
    Marks marks;  ///< By its tests, even if a broken rule takes them from the question.
    Marks out_of;
    Status status = Status::passed;
    std::string hint;
    std::string unmet_need;  ///< The lost criterion that it needs, if that alone costs it its marks.
    std::optional<CompileError> compile_error;
    std::vector<TestResult> tests;
    std::optional<Repeat> repeats;
    std::vector<std::string> checks;  ///< Of clang-tidy, if that decides it.
    std::vector<Finding> findings;    ///< What those found. They cost this criterion alone.

    /// The smallest failed test, of those whose failure is known, and a visible one if any is. Null if there
    /// is none.
    const TestResult* smallest_failure() const;
    /// The compile error, if that is what it was lost to. Otherwise null.
    const CompileError* deciding_error() const;
};

struct QuestionResult {
    std::string id;
    std::string file;
    int line = 0;  ///< Of the student's definition; 0 if unknown.
    Marks marks;
    Marks out_of;
    Marks test_marks;  ///< What the tests alone would give.
    Status status = Status::passed;
    std::vector<Finding> findings;
    std::vector<CriterionResult> criteria;
    /// The questions whose solution stood in for the student's version when these tests ran.
    std::vector<std::string> followed_through;
    std::vector<std::string> remarks;  ///< Sentences for the student about this question.

    bool shares_process = false;  ///< Its tests ran in the process of the code under test.
    /// Mistakes in the code that it reaches which could explain its lost marks, or which are never safe.
    std::vector<Explanation> clues;
    /// What it builds on and was marked with, although that lost marks: a kit has no solution to stand in.
    std::vector<std::string> failed_foundations;
    Marks markers_share;  ///< What a person can add to `out_of`.
    /// The place_key of each of the student's definitions that its tests reach. Nothing unless the compiler
    /// saw all of them whole, in one unit. It is for comparing work, and is in no report.
    std::optional<std::set<std::string>> reached;
    std::string walk;         ///< Through its smallest failing visible test, as packed_walk gives it.
    std::string known_wrong;  ///< The description of one that fails in the same way. It is for staff alone.

    /// Those of the rules, and then those of clang-tidy, each once.
    std::vector<Finding> all_findings() const;
    /// 0 if it has no such criterion.
    Marks marks_of(const std::string& criterion) const;
};

struct PartResult {
    std::string id;
    std::string title;
    std::vector<QuestionResult> questions;

    Marks marks() const;
    Marks out_of() const;
};

/// All that a result depends on, besides the submission. Work is marked again when any of it changes.
struct Setting {
    std::string assignment_hash;
    std::string toolchain;
    std::string grader;
    std::string sandbox;  ///< "landlock", "user" or "none".

    bool operator==(const Setting&) const = default;
};

struct ContestEntry {
    std::int64_t size = 0;
    std::string language;  ///< "C++" or "Perl".
    std::string version;   ///< Of the compiler or interpreter.
};

struct Result {
    std::string assignment;
    std::string title;
    std::string course;
    bool hidden_tests_ran = false;
    std::vector<Note> notes;
    std::vector<Finding> findings;  ///< Those that no question reaches.
    std::vector<PartResult> parts;
    std::optional<ContestEntry> entry;
    std::map<std::string, std::string> origins;  ///< Where each file was in what was handed in.
    std::string submission_hash;
    Setting setting;
    /// Whether the same submission and setting are sure to give it again. If not, it is never reused.
    bool is_repeatable = true;

    Marks marks() const;
    Marks out_of() const;
    bool needs_review() const;
    std::vector<const QuestionResult*> questions() const;
};

}  // namespace grader
