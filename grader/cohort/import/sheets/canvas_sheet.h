#pragma once

#include "cohort/import/sheets/csv.h"
#include "support/text.h"

namespace grader {

/// Canvas gives a student's name in one column or, if the instructor chooses, in two.
inline bool is_canvas_header(const Cells& keys) {
    const bool has_split_names =
        keys.size() > 2 && keys[0] == "lastname" && keys[1] == "firstname" && keys[2] == "id";
    return has_split_names || (contains(keys, "student") && contains(keys, "id"));
}

}  // namespace grader
