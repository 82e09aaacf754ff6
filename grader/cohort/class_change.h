#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "cohort/store/class_file.h"

namespace grader {

/// The new id of each student, by the old one.
using NewIds = std::map<std::string, std::string>;

/// A class at one time, apart from its students' records and history.
struct ClassState {
    ClassFile file;
    DecisionLog log;
};

/// What a run means to make of a class.
struct ClassChange {
    ClassState before;  ///< Blank in a new folder.
    ClassState after;
    NewIds new_ids;
    Stamp stamp;
    std::vector<std::string> warnings;
    /// It only writes out what desks have decided. Their markers know of any loss, so none is announced.
    bool follows_desks = false;

    /// For dating something that it replaces, which a clock that ran ahead may have dated.
    std::int64_t time_after(std::int64_t earlier) const { return std::max(stamp.at, earlier + 1); }
};

}  // namespace grader
