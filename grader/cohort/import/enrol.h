#pragma once

#include <map>
#include <string>
#include <vector>

#include "cohort/import/downloads/download.h"
#include "cohort/store/class_file.h"

namespace grader {

/// A student's share of a download.
struct Claim {
    std::string own;    ///< The platform's id of the upload that is filed under them, if any.
    std::string group;  ///< The group whose uploads count for them too, if any.
    std::string doubt;  ///< Why a person must check that the work is theirs.
};

/// The uploads of one group.
struct GroupUploads {
    std::vector<std::string> uploads;  ///< By the platform's ids.
    std::string handed_in;  ///< The roster's time for them, which stands in for a member who has none.
};

struct Claims {
    std::map<std::string, Claim> by_student;     ///< By the gradebook's id.
    std::map<std::string, GroupUploads> groups;  ///< By name.
    std::map<std::string, std::string>
        teams;  ///< By the platform's id, the group that an upload is filed under.
    std::vector<std::string> warnings;
};

/// Whose each upload is. Throws InputError for a Moodle download that fits neither the roster nor the
/// students of another part.
Claims claims_on(const Download& download, const ClassFile& file, const std::vector<std::string>& parts,
                 const DecisionLog& log);

}  // namespace grader
