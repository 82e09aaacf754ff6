#pragma once

#include "authoring/recorder/calls.h"

namespace grader {

/// It builds nothing, so it is quick, and it works where the course's flags or libraries would not. An object
/// that it writes is a line that says how it was asked for, which survives in any archive. A program that it
/// writes starts the recorder. Returns the exit code.
int stand_in_for_compiler(const std::string& name, const Arguments& arguments);

}  // namespace grader
