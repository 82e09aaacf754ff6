#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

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
};

/// The subject of an adjustment that accepts a student who is not on the roster. No question can have this
/// id.
inline constexpr std::string_view roster_subject = "id";

struct Decision {
    DecisionKind kind = DecisionKind::adjustment;
    std::string id;
    /// Of an adjustment: a question; or, without marks, a part's column, roster_subject, or nothing for all
    /// of the student's work. Of more time: the part's id.
    std::string subject;
    std::optional<Marks> marks;   ///< Nothing means "reviewed, and it stands".
    std::optional<Marks> out_of;  ///< What the question was worth at the time.
    std::string value;            ///< More time, as parse_extension reads it, or the new id.
    std::string reason;
    std::string work;        ///< The digest of the work that it is about. If empty, the work as it is now.
    bool withdrawn = false;  ///< It ends the earlier decision that it repeats.
    Stamp stamp;
    std::string source;  ///< Where it was read: "changes.csv, row 7".

    /// Its reason starts with "todo". Such a note decides nothing, and is for staff alone.
    bool is_note() const;
    /// A later decision about a student supersedes an earlier one with the same matter.
    auto matter() const { return std::tie(kind, subject); }
    /// What it says, whoever said it and whenever.
    auto wording() const { return std::tie(kind, subject, marks, value, reason); }

    bool operator==(const Decision&) const = default;
};

/// For staff: "area given 3 of 3 (Appeal upheld)". It does not say whether it was withdrawn.
std::string in_words(const Decision& decision);

}  // namespace grader
