#pragma once

#include "model/observations.h"

namespace grader {

/// What a reader must be told of the builds and the runs, and which of that a person must settle.
std::vector<Note> notes_about(const Observations& seen);

}  // namespace grader
