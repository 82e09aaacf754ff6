#pragma once

#include "report/formats.h"

namespace grader {

/// The rule findings alone, as a compiler's diagnostics: "PATH:LINE:COLUMN: error: MESSAGE [RULE]".
WriteReport lint_text;
/// The same as JSON, each with the question that it counts against.
WriteReport lint_json;

/// Whether some finding takes a question's marks.
bool breaks_a_rule(const Result& result);

}  // namespace grader
