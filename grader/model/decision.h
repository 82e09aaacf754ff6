#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "model/location.h"
#include "model/marks.h"

// What a person decided about a student. It is the one thing in a class that cannot be computed again.

namespace grader {

/// When something was done, and by whom.
struct Stamp {
    std::int64_t at = 0;  ///< Microseconds since 1970, in UTC.
    std::string by;

    bool operator==(const Stamp&) const = default;
};

enum class DecisionKind : std::uint8_t {
    adjustment,          ///< A mark given, a review settled, or a note that keeps one open.
    extension,           ///< More time, from a column of the roster.
    platform_extension,  ///< More time, granted on the platform.
    due_date,            ///< The platform's override of the deadline.
    new_id,              ///< The student has been known by another id since.
    comment,             ///< On a line of the code, for the student to read.
    staff_comment,       ///< The same, for staff alone.
    rubric_item,         ///< An item's worth and words, for the whole class. It is about no student.
};

/// The subject of an adjustment that accepts a student who is not on the roster. No question can have this
/// id.
inline constexpr std::string_view roster_subject = "id";

/// What a marker had before them: a digest of each review, and one of the mark that the tests gave.
using Sight = std::set<std::string>;

struct Decision {
    DecisionKind kind = DecisionKind::adjustment;
    std::string id;
    /// Of an adjustment: a question or QUESTION.CRITERION; or, without marks, a part's column,
    /// roster_subject, or nothing for all of the student's work. Of more time: the part's id. Of a comment:
    /// a name of its own. Of a rubric's item: QUESTION.CRITERION.ITEM.
    std::string subject;
    /// Nothing means "reviewed, and it stands" or, for a marker's criterion, "as the rubric says".
    std::optional<Marks> marks;
    std::optional<Marks> out_of;  ///< What the scheme gave for the subject at the time.
    /// More time, as parse_extension reads it; the new id; a comment's part; or the ids of the rubric's items
    /// that apply, with spaces between.
    std::string value;
    std::string reason;
    std::string work;           ///< The digest of the work that it is about. If empty, the work as it is now.
    std::optional<Sight> seen;  ///< Of an adjustment. If it has none, all that there is to see now.
    bool withdrawn = false;     ///< It ends the earlier decision that it repeats.
    Stamp stamp;
    std::string source;             ///< Where it was read: "changes.csv, row 7".
    std::optional<Location> where;  ///< A comment's line.
    bool at_desk = false;
    std::vector<std::int64_t> replaces;  ///< The times of the decisions on its matter that its author saw.
    std::int64_t undoes = 0;             ///< The time of the action that it takes back.
    std::string restores;                ///< If an undo has brought it back, who first made it.
    /// The other marks that a marker had given before. It is worked out from the log, and is not stored.
    std::optional<Marks> marks_before;

    const std::string& author() const { return restores.empty() ? stamp.by : restores; }
    /// Its reason starts with "todo". Such a note decides nothing, and is for staff alone.
    bool is_note() const;
    bool is_comment() const { return kind == DecisionKind::comment || kind == DecisionKind::staff_comment; }
    auto matter() const { return std::tie(kind, subject); }
    /// Whether it is an adjustment that has yet to say which work it is about, or what its marker saw.
    bool is_untied() const;
    bool has_seen(const std::string& digest) const { return !seen || seen->contains(digest); }
    /// Both must be about one student. A decision ends only those that its author saw, so two that were made
    /// apart both stand, and can be shown as a clash.
    bool supersedes(const Decision& earlier) const;
    std::vector<std::string> rubric_items() const;
    /// What it says, whoever said it and whenever.
    auto wording() const { return std::tie(kind, subject, marks, value, reason); }
    /// The same in every copy of it, however much of it has been tied since.
    auto identity() const {
        return std::tuple(stamp.at, stamp.by, id, kind, subject, source, reason, marks, value, withdrawn);
    }

    bool operator==(const Decision&) const = default;
};

/// For staff: "area given 3 of 3 (Appeal upheld)". It does not say whether it was withdrawn.
std::string in_words(const Decision& decision);

}  // namespace grader
