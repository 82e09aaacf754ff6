#pragma once

#include <vector>

#include "course/table.h"
#include "model/rules.h"

namespace grader {

/// `inherited`, with each rule that a `rules` table names set anew. It lists every rule, those off too.
std::vector<RuleSetting> read_rule_settings(const Table& rules, std::vector<RuleSetting> inherited);

}  // namespace grader
