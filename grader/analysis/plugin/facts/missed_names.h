#pragma once

#include "analysis/plugin/facts/diagnostic_facts.h"
#include "analysis/plugin/facts/written.h"

namespace grader {

/// If the error is that a name was not found, adds where else that name is declared, and one that is like it.
void add_missed_name(const Written& written, const ErrorSite& site, Facts& facts);

}  // namespace grader
