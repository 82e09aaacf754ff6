#pragma once

#include "kinds/kit_needs.h"
#include "support/mustache.h"

namespace grader {

/// What the templates need to know for a kit to build without the grader.
Fact::Table facts_of_own_build(const Assignment& assignment, const KitNeeds& needs);

}  // namespace grader
