#pragma once

#include "authoring/verify/audit.h"

namespace grader {

/// The handout has a heading for each part and question, with the scheme's marks, and no others with marks.
AuditItem audit_handout(const Assignment& assignment);

}  // namespace grader
