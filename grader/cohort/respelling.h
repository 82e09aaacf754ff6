#pragma once

#include <set>
#include <string>
#include <vector>

#include "cohort/class_change.h"

namespace grader {

/// Finds the ids that have left the downloads and rosters of `parts`, and whose students are there under
/// another, and gives them that in all of the change. The signs are an earlier change of id, the same upload
/// or participant number, the same email address, and an id that differs only in letter case or leading
/// zeros. `stored` are the ids that have a record. Returns everyone in the class, under the ids that they
/// have now. Throws InputError if an id would pass from one student to another.
std::set<std::string> follow_students(ClassChange& change, const std::vector<std::string>& parts,
                                      std::set<std::string> stored);

}  // namespace grader
