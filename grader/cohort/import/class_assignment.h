#pragma once

#include <string>
#include <vector>

#include "cohort/import/downloads/download.h"
#include "model/assignment.h"

namespace grader {

/// The assignment whose files most of the download's first few students hold. Throws InputError if none
/// stands out.
const Assignment& assignment_of_class(const Download& download, const std::vector<Assignment>& assignments);

}  // namespace grader
