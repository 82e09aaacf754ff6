#pragma once

#include "authoring/survey/old_build.h"

namespace grader {

/// One that it links, and that this machine lacks. Empty if there is none.
std::string library_lacked_by(const OldProgram& program);

/// Takes the survey's settings from how the course compiles these units, and links and runs these programs.
/// What it cannot carry over goes among the remarks. Throws InputError if they disagree about a macro.
void take_settings(const OldBuild& build, const std::vector<RecordedUnit>& units,
                   const std::vector<const OldProgram*>& programs, Survey& found);

/// "N" for "N=2".
std::string name_of_macro(const std::string& define);

/// The macros that are left once all its -D and -U have been read.
std::vector<std::string> defines_of(const RecordedUnit& unit);

}  // namespace grader
