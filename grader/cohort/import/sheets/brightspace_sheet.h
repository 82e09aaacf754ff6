#pragma once

#include "cohort/import/sheets/csv.h"
#include "support/text.h"

namespace grader {

inline bool is_brightspace_header(const Cells& keys) { return contains(keys, "end_of_line_indicator"); }

/// Brightspace writes # before an id, so that no spreadsheet takes it for a number.
inline std::string brightspace_id(const std::string& cell) {
    return cell.starts_with('#') ? cell.substr(1) : cell;
}

}  // namespace grader
