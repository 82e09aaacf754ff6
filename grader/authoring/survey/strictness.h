#pragma once

#include "authoring/survey/old_build.h"

namespace grader {

/// Whether the course builds it with AddressSanitizer or runs it under valgrind, so that a leak counts.
bool checks_memory(const OldProgram& program);

/// Sets what undefined behaviour costs by the checks that the course has, and names the `programs` whose
/// leaks it could find and does not.
void take_strictness(const OldBuild& build, const std::vector<const OldProgram*>& programs, Survey& found);

}  // namespace grader
