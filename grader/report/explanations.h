#pragma once

#include <string>

#include "model/result.h"

// Plain-text accounts of what went wrong, shared by the formats that show text. Each ends in a line feed.

namespace grader {

/// The numbered source line, with `length` bytes underlined from the column if that is known. Empty if there
/// is no line.
std::string quote_source(const Location& place, bool colour = false, int length = 1);

/// What is wrong and where, the line, and what to write instead.
std::string explain_mistake(const Explanation& mistake, bool colour = false);
/// The same, said less surely.
std::string explain_clue(const Explanation& clue, bool colour = false);
std::string explain_clues(const QuestionResult& question, bool colour = false);

/// As a compiler would put it: place, message, rule, source line, hint.
std::string explain_finding(const Finding& finding, bool colour = false);

/// What the compiler said, unless an explanation stands for it and it is about the library's insides.
std::string compilers_words(const CompileError& error);

std::string explain_compile_error(const CompileError& error, bool colour = false);

/// "f({5, 1}) returned 4, expected 0", over three lines if it is long. It has no final line feed.
std::string failure_headline(const Failure& failure);

/// Any explanation, the headline, the detail, the student's line, the boards and the output. Not the hint.
std::string explain_failure(const Failure& failure, bool colour = false);

/// The line that says that tests ran in the process of the code under test, if any did.
std::string on_shared_process(const Result& result);

/// The line that says how many more marks a person will give, if any.
std::string on_markers_share(const Result& result);

/// The explanation of the error or the failure that a report shows for the criterion, or null.
const Explanation* mistake_behind(const CriterionResult& criterion);

/// Where to look instead. It has no final line feed.
std::string explain_repeat(const Repeat& repeat);

/// Why a criterion was lost: its smallest failure that is known, and a hint unless the cause is known. Empty
/// if it was met.
std::string explain_criterion(const CriterionResult& criterion, bool colour = false);

}  // namespace grader
