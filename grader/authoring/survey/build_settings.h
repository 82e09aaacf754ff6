#pragma once

#include "authoring/survey/old_build.h"

namespace grader {

/// Whether the course builds it with AddressSanitizer or runs it under valgrind, so that a leak counts.
bool checks_memory(const OldProgram& program);

/// One that it links, and that this machine lacks. Empty if there is none.
std::string library_lacked_by(const OldProgram& program);

/// Takes the survey's settings from how the course compiles these units, and links and runs these programs.
/// What it cannot carry over goes among the remarks. Throws InputError if they disagree about a macro.
void take_settings(const OldBuild& build, const std::vector<RecordedUnit>& units,
                   const std::vector<const OldProgram*>& programs, Survey& found);

/// The macros that are left once all its -D and -U have been read.
std::vector<std::string> defines_of(const RecordedUnit& unit);

}  // namespace grader
