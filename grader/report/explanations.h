#pragma once

#include <string>

#include "model/result.h"

// Plain-text accounts of what went wrong, shared by the formats that show text. Each ends in a line feed.

namespace grader {

/// The numbered source line, with a caret under the column if that is known. Empty if there is no line.
std::string quote_source(const Location& place, bool colour = false);

/// As a compiler would put it: place, message, rule, source line, hint.
std::string explain_finding(const Finding& finding, bool colour = false);

std::string explain_compile_error(const CompileError& error, bool colour = false);

/// "f({5, 1}) returned 4, expected 0", over three lines if it is long. It has no final line feed.
std::string failure_headline(const Failure& failure);

/// The headline, the detail, the student's line, the boards and the output. Not the hint.
std::string explain_failure(const Failure& failure, bool colour = false);

/// The line that says that tests ran in the process of the code under test, if any did.
std::string on_shared_process(const Result& result);

/// Why a criterion was lost: its smallest failure that is known, and one hint. Empty if it was met.
std::string explain_criterion(const CriterionResult& criterion, bool colour = false);

}  // namespace grader
