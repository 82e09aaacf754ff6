#pragma once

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
};

}  // namespace grader
