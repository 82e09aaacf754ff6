#pragma once

#include <map>
#include <string>

#include "cohort/import/downloads/download.h"
#include "course/term.h"

// What Classroom 50 leaves in and beside a student's repository.

namespace grader {

/// "CLASSROOM-ASSIGNMENT-", if the folders say that their names start so. Empty if none does.
std::string classroom50_prefix(const Download& download);

/// By the id of a commit, or its start, when the platform took it in. `refs` are the repository's.
std::map<std::string, Instant> classroom50_pushes(const Item& checkout,
                                                  const std::map<std::string, std::string>& refs);

}  // namespace grader
