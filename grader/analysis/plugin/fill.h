#pragma once

#include <clang/Basic/CodeGenOptions.h>

namespace grader {

/// The compiler fills each local variable with a pattern before it is given a value. This has the code fill
/// it with zeros while `zero_fill_symbol` is set, so one build can show whether a result depends on the fill.
void heed_zero_fill(clang::CodeGenOptions& options);

}  // namespace grader
