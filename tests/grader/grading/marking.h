#pragma once

#include "grading/grader.h"
#include "intake/intake.h"
#include "scheme/course.h"

namespace grader {

inline Assignment assignment_named(const std::string& id) {
    return load_assignment(load_course(SOURCE_DIR), id);
}

/// A correct answer to `functional`, as a student would write it.
inline Submission plain_submission() {
    return take_in(SOURCE_DIR "/tests/grader/grading/plain_submission", assignment_named("functional"));
}

}  // namespace grader
