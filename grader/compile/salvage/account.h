#pragma once

#include "compile/salvage/salvage.h"

namespace grader {

/// The question's breaches of the rules, in all the units together.
std::vector<Finding> findings_of(const Question& question, const Salvaged& salvaged);

/// What a salvage built, with an account of what it lacks, but with no facts about the questions yet. g++ is
/// asked about each disputable error for which `may_cost` holds.
Built account_of(Workbench& bench, const Salvaged& salvaged,
                 const std::function<bool(const CompileError&)>& may_cost);

}  // namespace grader
