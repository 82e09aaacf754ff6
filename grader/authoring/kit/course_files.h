#pragma once

#include "authoring/kit/kit.h"
#include "kinds/kit_needs.h"

namespace grader {

/// Each of these adds files of the course, and throws InputError if students may not have one.
void add_starter(StudentsKit& kit, const Assignment& assignment);
void add_needed_files(StudentsKit& kit, const KitNeeds& needs, const Assignment& assignment);

/// Notes what the kit lacks of the whole assignment, once it has all its files.
void note_what_is_left_out(StudentsKit& kit, const Assignment& kept, const Assignment& whole);

}  // namespace grader
