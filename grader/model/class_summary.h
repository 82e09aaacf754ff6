#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "model/decision.h"
#include "model/result.h"
#include "model/rubric.h"

// What is shown of a class. As in a Result, every string is printable and may be a student's text.

namespace grader {

struct CriterionLayout {
    std::string id;
    std::string title;
    Marks out_of;
    bool by_marker = false;
    std::vector<RubricItem> rubric;
};

struct QuestionLayout {
    std::string id;
    Marks out_of;  ///< With its marker's criteria.
    bool leaderboard = false;
    std::vector<CriterionLayout> criteria;

    /// What an adjustment calls the criterion.
    std::string subject_of(const CriterionLayout& criterion) const { return id + "." + criterion.id; }
    Marks markers_share() const;
};

/// The question of a subject such as QUESTION.CRITERION. Any other subject stays as it is.
inline std::string question_in(const std::string& subject) { return subject.substr(0, subject.find('.')); }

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
    const CriterionLayout* criterion(const std::string& subject) const;
    /// Nothing unless the subject is a question or a criterion.
    std::optional<Marks> worth_of(const std::string& subject) const;
    /// The id of the part that has this column, question or criterion. Empty if none has.
    std::string part_of(const std::string& subject) const;
};

enum class RowStatus : std::uint8_t { marked, needs_review, not_submitted, grader_error };

std::string_view name_of(RowStatus status);

enum class ReviewKind : std::uint8_t {
    rule,       ///< A finding that a person must judge.
    doubt,      ///< The automatic mark may be unfair.
    hand_in,    ///< It is unreadable, undated, a draft, or from someone not on the roster.
    criterion,  ///< A marker's criterion.
    lapsed,     ///< A decision no longer applies.
    clash,      ///< Markers disagree.
    note        ///< A marker keeps it open.
};

/// Something for a person to decide.
struct Review {
    std::string part;     ///< Empty if it concerns the student and not their work.
    std::string subject;  ///< What an adjustment names to clear it.
    std::string message;
    std::string work;  ///< The digest of the work that such an adjustment is about.
    ReviewKind kind = ReviewKind::hand_in;
    Location where;                      ///< With line 0 if it is about no one line.
    std::vector<std::string> questions;  ///< An adjustment to any of these can clear it too.
    std::string digest;                  ///< An adjustment clears it only if its marker saw this.
    bool hidden = false;  ///< Its message tells of a hidden test, so it is not for the student.
};

/// What a person made of one criterion.
struct Judgement {
    Marks marks;
    std::vector<RubricItem> items;  ///< Those that apply.
};

struct LineComment {
    std::string id;
    std::string part;
    Location where;  ///< In the code as it is now, with the text of the line that it was written on.
    std::string text;
    std::string by;
    bool for_staff = false;
    bool is_stale = false;  ///< The file has changed since, so its line is a guess, or 0.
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
    std::string page;                             ///< The file name of each of their pages.
    std::vector<PartScore> parts;                 ///< In the layout's order.
    std::vector<Review> reviews;                  ///< Those still open.
    std::vector<Decision> decisions;              ///< The adjustments that are in force.
    std::vector<Review> settled;                  ///< The reviews that those have cleared.
    std::map<std::string, Judgement> judgements;  ///< By QUESTION.CRITERION.
    std::vector<LineComment> comments;
    std::map<std::string, Sight> sights;  ///< By each subject that has an open review, what there is to see.

    /// The adjustment in force on that subject, or null.
    const Decision* decision_on(const std::string& subject) const;
    RowStatus status() const;
    std::optional<Marks> raw() const;
    std::optional<Marks> penalty() const;
    std::optional<Marks> total() const;
};

/// One part of a student's work, for their page.
struct MarkedWork {
    Result result;                                 ///< With that one part, or none if it was not marked.
    std::map<std::string, std::string> sources;    ///< By key.
    std::string trouble;                           ///< Why it could not be read.
    std::optional<std::set<std::string>> reached;  ///< By any of its questions. Nothing unless each has said.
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
    std::string name;
    bool hidden = false;
    int failed = 0;  ///< Of the students for whom it ran.
    int ran = 0;
    std::string example;  ///< The id of one who failed it.
};

/// Why some of a class lost marks.
struct LossCause {
    std::string title;
    bool is_unattempted = false;
    Marks lost;  ///< By all of them, after markers' decisions.
    std::set<std::string> questions;
    std::map<std::string, std::string> students;  ///< By id, the first question in which each has it.
    std::string example;  ///< As a report would tell it. It names no student, and may be empty.
    bool is_example_hidden = false;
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
    std::vector<TestRate> tests;     ///< The most failed first.
    std::vector<LossCause> causes;   ///< The costliest first.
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
