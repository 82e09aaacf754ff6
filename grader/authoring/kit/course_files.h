#pragma once

#include "authoring/kit/kit.h"

namespace grader {

/// Adds the starter, the scheme, the visible tests, all that they read, and the list of each linked suite's
/// tests. Returns the assignment as the kit has it. Throws InputError if that takes a file which students may
/// not have.
Assignment add_course_files(StudentsKit& kit, const Assignment& whole);

}  // namespace grader
