#pragma once

#include "model/json.h"
#include "model/observations.h"

// For the cache alone, so it has no schema.

namespace grader {

GRADER_DECLARE_JSON(Observations);

}  // namespace grader
