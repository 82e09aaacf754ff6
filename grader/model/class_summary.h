#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/decision.h"
#include "model/result.h"

// What is shown of a class. As in a Result, every string is printable and may be a student's text.

namespace grader {

struct QuestionLayout {
    std::string id;
    Marks out_of;
    bool leaderboard = false;
};

struct PartLayout {
    std::string id;
    std::string title;
    std::vector<QuestionLayout> questions;

    Marks out_of() const;
    /// Its column in a gradebook: "part_a".
    std::string column() const { return "part_" + id; }
};

/// As much of an assignment as it takes to show its marks without the course.
struct GradebookLayout {
    std::string assignment;
    std::string title;
    std::string course;
    std::vector<PartLayout> parts;

    Marks out_of() const;
    bool has_leaderboard() const;
    /// Null if there is none.
    const QuestionLayout* question(std::string_view id) const;
    const PartLayout* part(std::string_view id) const;
    /// The id of the part that has this column or question. Empty if none has.
    std::string part_of(const std::string& column) const;
};

enum class RowStatus : std::uint8_t { marked, needs_review, not_submitted, grader_error };

std::string_view name_of(RowStatus status);

/// Something for a person to decide.
struct Review {
    std::string part;     ///< Empty if it concerns the student and not their work.
    std::string subject;  ///< What an adjustment names to clear it.
    std::string message;
    std::string work;  ///< The digest of the work that such an adjustment is about.
};

struct PartScore {
    std::vector<std::optional<Marks>> questions;  ///< In the layout's order, after adjustments.
    std::optional<Marks> raw;                     ///< Nothing if there is no work, or its mark is not known.
    Marks penalty;
    bool mark_unknown = false;  ///< There is work, but it has no mark.
    bool grader_failed = false;
    int days_late = 0;
    std::string timing;  ///< For people: which attempt, when it came and when it was due.

    std::optional<Marks> total() const;
};

/// One student's row of the gradebook.
struct StudentScore {
    std::string id;
    std::string name;
    std::string page;                 ///< The file name of each of their pages.
    std::vector<PartScore> parts;     ///< In the layout's order.
    std::vector<Review> reviews;      ///< Those still open.
    std::vector<Decision> decisions;  ///< The adjustments that are in force.

    RowStatus status() const;
    std::optional<Marks> raw() const;
    std::optional<Marks> penalty() const;
    std::optional<Marks> total() const;
};

/// One part of a student's work, for their page.
struct MarkedWork {
    Result result;                               ///< With that one part, or none if it was not marked.
    std::map<std::string, std::string> sources;  ///< By key.
    std::string trouble;                         ///< Why it could not be read.
};

/// One line of a student's history.
struct HistoryLine {
    std::string when;
    std::string by;
    std::string what;
    std::string why;
};

struct TestRate {
    std::string question;
    std::string criterion;
    std::string name;
    bool hidden = false;
    int passed = 0;
    int out_of = 0;  ///< The students whose work on that part was marked.
};

struct Mistake {
    std::string question;
    std::string what;
    int count = 0;
    std::vector<std::string> examples;  ///< The first few ids.
};

struct Placing {
    std::string language;
    int rank = 0;
    std::int64_t size = 0;
    std::string id;
    std::string name;
};

struct ClassSummary {
    GradebookLayout layout;
    std::string occasion;            ///< The term and the shard, where there are any.
    std::vector<StudentScore> rows;  ///< By id.
    std::vector<TestRate> tests;
    std::vector<Mistake> mistakes;  ///< The commonest first.
    std::vector<Placing> leaderboard;
    std::vector<std::string> strays;  ///< What was in a download and belongs to nobody.
    std::vector<std::string> warnings;
    std::vector<std::string>
        losses;  ///< Each mark that fell, and each decision that was changed or withdrawn.
    Setting setting;

    /// Null if there is none.
    const StudentScore* row(std::string_view id) const;
};

/// Empty for no marks.
std::string text_or_blank(const std::optional<Marks>& marks);

}  // namespace grader
