#pragma once

#include <sys/personality.h>

#include "course/course.h"
#include "intake/intake.h"
#include "kinds/table.h"
#include "pipeline/grader.h"

namespace grader {

inline Assignment assignment_named(const std::string& id) {
    return load_assignment(load_course(SOURCE_DIR), id);
}

/// No observation comes from the cache, so the code under test really runs.
inline GradingOptions afresh() { return {.reuse_observations = false}; }

inline bool addresses_can_be_fixed() {
    const int before = personality(ADDR_NO_RANDOMIZE);
    return before >= 0 && personality(before) >= 0;
}

/// A correct answer to `functional`, as a student would write it.
inline Submission plain_submission() {
    return take_in(SOURCE_DIR "/tests/grader/pipeline/plain_submission", assignment_named("functional"));
}

}  // namespace grader
