#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/class_summary.h"

// What is known of a student: their work, and their place on the roster.

namespace grader {

/// Where and when one part of a student's work came in.
struct Arrival {
    std::string platform_id;      ///< The student's id in the download.
    std::string feedback_prefix;  ///< The start of the name that feedback goes back under.
    std::string handed_in;        ///< As Moment::text, if the platform says.
    std::string history;          ///< Sentences on which commit of a repository this is, and on its time.
    int attempt = 1;              ///< The one that was marked.
    int attempts = 1;
    bool flagged_late = false;
    bool flagged_in_time = false;  ///< The platform flags late work, and did not flag this.
    std::string team;              ///< The team that the platform files it under, if any.
    std::string doubt;             ///< Why a person must check whose work this is, or which counts.
    /// Of the work that was not marked, and that the doubt, or the lack of any result, is about.
    std::string unmarked_digest;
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
    bool superseded = false;      ///< The work that failed is not the work that `marked` is about.
    std::int64_t changed_at = 0;  ///< As Stamp::at. Of two results for one student, the later is kept.

    bool is_marked() const { return !marked.result.parts.empty(); }
    /// Whether it was marked, and some question was attempted.
    bool holds_work() const {
        return is_marked() &&
               std::ranges::any_of(marked.result.parts.front().questions, [](const QuestionResult& each) {
                   return each.status != Status::not_attempted;
               });
    }
};

/// All that is stored about one student who handed something in.
struct Record {
    std::string id;
    std::string name;
    std::map<std::string, HandIn> parts;  ///< By part id.

    /// Null if there is none.
    const HandIn* hand_in_for(const std::string& part) const {
        const auto found = parts.find(part);
        return found == parts.end() ? nullptr : &found->second;
    }
};

/// How late the platform itself says that a hand-in was. Unlike a time, that is the same in every zone.
struct StatedLateness {
    /// The figures of "1 day 9 hours late", whose units may be in any language. None if it was in time.
    std::vector<int> figures;
    std::string due;  ///< As Moment::text, if the sheet says from when the platform counted.

    bool operator==(const StatedLateness&) const = default;
};

/// What the roster says of one student, for one part.
struct Enrolment {
    std::string name;
    std::string email;
    std::string participant;  ///< Their number in the part's Moodle activity.
    std::string handed_in;    ///< As Moment::text.
    /// An extension that named no part, while this part had no roster of its own. It is granted if the part
    /// is marked with this roster.
    std::string extension;
    std::string group;
    bool is_draft = false;  ///< The platform says that the work was uploaded and never submitted.
    std::optional<StatedLateness> stated_lateness;  ///< Of the hand-in at `handed_in`.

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

}  // namespace grader
