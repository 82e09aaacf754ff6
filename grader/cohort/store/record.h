#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "model/class_summary.h"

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

/// A result as `check` prints it, over the parts that were marked, with the student and the hand-ins added.
std::string record_json(const Record& record, const Outline& outline);

/// Throws Damaged, or InputError for a record from a later version.
Record parse_record(const std::string& json, const std::string& file);

}  // namespace grader
