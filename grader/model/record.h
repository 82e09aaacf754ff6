#pragma once

#include <map>
#include <optional>
#include <string>

#include "model/class_summary.h"

// What is known of a student: their work, their place on the roster, and the decisions about them.

namespace grader {

/// Where and when one part of a student's work came in.
struct Arrival {
    std::string platform_id;
    std::string feedback_prefix;
    std::string handed_in;  ///< As Moment::text, if the platform says.
    int attempt = 1;
    int attempts = 1;
    bool flagged_late = false;
    std::string doubt;
    bool missing = false;  ///< It came in an earlier download, and is not in the latest.

    bool operator==(const Arrival&) const = default;
};

/// One part of a student's work, and what marking made of it.
struct HandIn {
    Arrival arrival;
    MarkedWork marked;
    std::string digest;  ///< Of all that marking read. With the setting, it decides regrading.
    std::map<std::string, std::string> work;  ///< By question, a digest of the text of its files.
    std::string fault;                        ///< Why the latest try at marking it failed.
    bool superseded = false;  ///< The work that failed is not the work that `marked` is about.

    bool is_marked() const { return !marked.result.parts.empty(); }
};

/// All that is stored about one student who handed something in.
struct Record {
    std::string id;
    std::string name;
    std::map<std::string, HandIn> parts;  ///< By part id.
};

/// What the roster says of one student, for one part.
struct Enrolment {
    std::string name;
    std::string email;
    std::string participant;  ///< Their number in the part's Moodle activity.
    std::string handed_in;    ///< As Moment::text.
    std::string extension;    ///< As parse_extension reads it.

    bool operator==(const Enrolment&) const = default;
};

/// By student id.
using Roster = std::map<std::string, Enrolment>;

/// By part id. Each part has its own, since each may be another activity on the platform.
using Rosters = std::map<std::string, Roster>;

/// Blank if the part has no roster, or the student is not on it.
inline Enrolment enrolment_of(const Rosters& rosters, const std::string& id, const std::string& part) {
    return rosters.contains(part) && rosters.at(part).contains(id) ? rosters.at(part).at(id) : Enrolment();
}

/// The subject of an adjustment that accepts a student who is not on the roster. No question can have this
/// id.
inline constexpr std::string_view roster_subject = "id";

/// A person's decision.
struct Adjustment {
    std::string id;
    /// A question; or, without marks, a part's column, roster_subject, or nothing for all of the student's
    /// work.
    std::string subject;
    std::optional<Marks> marks;  ///< Nothing means "reviewed, and it stands".
    std::string reason;
    std::string work;  ///< The digest of the work that it is about. If empty, the work as it is now.
};

}  // namespace grader
