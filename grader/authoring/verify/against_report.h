#pragma once

#include "authoring/verify/against.h"

namespace grader {

/// Each difference, grouped by cause, with the setting that decides it.
std::string comparison_text(const ComparedClass& compared);
std::string comparison_json(const ComparedClass& compared);

}  // namespace grader
