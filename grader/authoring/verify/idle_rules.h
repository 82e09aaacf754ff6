#pragma once

#include "authoring/verify/audit.h"

namespace grader {

bool has_a_rule_on(const Assignment& assignment);

/// No rule that is on is idle: each has something to look for, and everything that it lists can be found.
AuditItem audit_rule_settings(const Assignment& assignment);

}  // namespace grader
