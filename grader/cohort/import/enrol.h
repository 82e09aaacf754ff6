#pragma once

#include <map>
#include <string>
#include <vector>

#include "cohort/import/downloads/download.h"
#include "cohort/store/class_file.h"

namespace grader {

/// By the gradebook's id for each student of a download, the platform's. Throws InputError for a Moodle
/// download whose participant numbers fit neither the roster nor the students of another part.
std::map<std::string, std::string> students_of(const Download& download, const ClassFile& file,
                                               const std::vector<std::string>& parts);

}  // namespace grader
