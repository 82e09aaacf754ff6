#pragma once

#include <map>

#include <string>
#include <tuple>

#include "model/record.h"
#include "score/causes.h"

namespace grader {

/// Sums a class up a student at a time, in any order, and keeps none of their results.
class Tally {
public:
    explicit Tally(GradebookLayout layout) : layout_(std::move(layout)) {}

    void add(const Record& record, StudentScore score);
    /// With the layout, rows, tests, causes and leaderboard filled in.
    ClassSummary finish() &&;

private:
    using TestKey =
        std::tuple<std::string, bool, std::string>;  ///< Its question, whether it is hidden, and its name.

    struct CauseSoFar {
        LossCause cause;
        /// What decided its example: whether that is missing, whether it is hidden, its length, and whose it
        /// is.
        std::optional<std::tuple<bool, bool, std::size_t, std::string>> rank;
    };

    void add_tests(const std::string& id, const QuestionResult& question);
    void add_loss(const Loss& loss, const Record& record, const StudentScore& score);

    GradebookLayout layout_;
    std::vector<StudentScore> rows_;
    std::map<TestKey, TestRate> tests_;
    std::map<std::string, CauseSoFar> causes_;  ///< By key.
    std::vector<Placing> entries_;
};

}  // namespace grader
