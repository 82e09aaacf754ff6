#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "cohort/store/class_file.h"

namespace grader {

/// The new id of each student, by the old one.
using NewIds = std::map<std::string, std::string>;

/// Finds the `known` ids that have left the downloads and rosters of `parts`, and whose students are there
/// under another id. The signs are an earlier change of id, the same upload or participant number, the same
/// email address, and an id that differs only in letter case or leading zeros. Throws InputError if an id
/// would pass from one student to another.
NewIds respelt_ids(const std::set<std::string>& known, const ClassFile& before, const ClassFile& after,
                   const std::vector<std::string>& parts, const DecisionLog& log);

/// Gives students their new ids in every part, and in the log.
void respell(const NewIds& new_ids, const Stamp& stamp, ClassFile& file, DecisionLog& log);

}  // namespace grader
