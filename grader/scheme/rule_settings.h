#pragma once

#include <vector>

#include "model/rules.h"
#include "scheme/table.h"

namespace grader {

/// `inherited`, with each rule that a `rules` table names set anew. It lists every rule, those off too.
std::vector<RuleSetting> read_rule_settings(const Table& rules, std::vector<RuleSetting> inherited);

}  // namespace grader
