#pragma once

#include <map>

#include <string>
#include <tuple>

#include "model/record.h"

namespace grader {

/// Sums a class up a student at a time, in any order, and keeps none of their results.
class Tally {
public:
    explicit Tally(GradebookLayout layout) : layout_(std::move(layout)) {}

    void add(const Record& record, StudentScore score);
    /// With the layout, rows, tests, mistakes and leaderboard filled in.
    ClassSummary finish() &&;

private:
    using MistakeKey = std::pair<std::string, std::string>;  ///< The question, and the criterion or rule.
    /// The places of the part, question and criterion in the scheme; whether it is hidden; and its name.
    using TestKey = std::tuple<std::size_t, std::size_t, std::size_t, bool, std::string>;

    void add_tests(const std::string& id, std::size_t part, std::size_t place,
                   const QuestionResult& question);
    void add_mistakes(const StudentScore& score, const QuestionLayout& asked, const QuestionResult& question);

    GradebookLayout layout_;
    std::vector<StudentScore> rows_;
    std::map<std::size_t, int> marked_;  ///< By the place of the part.
    std::map<TestKey, TestRate> tests_;
    std::map<TestKey, std::pair<bool, std::string>> examples_;  ///< Whether the test never ran, and for whom.
    std::map<MistakeKey, Mistake> mistakes_;
    std::vector<Placing> entries_;
};

}  // namespace grader
