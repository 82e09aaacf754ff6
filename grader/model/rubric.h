#pragma once

#include <string>

#include "model/marks.h"

namespace grader {

/// Something that a marker can find wrong, and what it costs.
struct RubricItem {
    std::string id;
    Marks marks;          ///< 0 or less.
    std::string text;     ///< Empty if a marker has removed it. It then costs nothing, and is not shown.
    std::string dispute;  ///< If markers have changed it in different ways, what each said.
};

}  // namespace grader
