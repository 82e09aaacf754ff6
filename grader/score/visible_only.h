#pragma once

#include "model/result.h"

namespace grader {

/// The result as if there were no hidden tests, for showing before their statuses may be known. Its marks
/// are not worked out again, so they must not be shown.
Result by_visible_tests(Result result);

}  // namespace grader
