#pragma once

#include <map>
#include <string>
#include <vector>

#include "cohort/export/grade_sheet.h"
#include "cohort/store/class_file.h"

namespace grader {

/// By the gradebook's id, each student's row in a sheet of `platform`. `names` has every student of the
/// class. Throws InputError if the sheet's numbers cannot be trusted to mean those students, or no row fits.
std::map<std::string, GradeRow> rows_by_student(const GradeSheet& grades, const std::string& platform,
                                                const ClassFile& file, const std::vector<std::string>& parts,
                                                const std::map<std::string, std::string>& names,
                                                std::vector<std::string>& warnings);

}  // namespace grader
