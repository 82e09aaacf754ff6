#pragma once

#include "course/files.h"

// What a student's own tests are run against. Each function throws InputError, naming the file.

namespace grader {

struct PlantedBug {
    std::string name;
    FolderContents files;  ///< Each takes the place of the subject's file of that name.
};

inline fs::path bugs_folder(const Assignment& assignment) { return assignment.tests_folder() / "bugs"; }

/// The bugs in tests/ID/bugs that change this question's subject, by name.
std::vector<PlantedBug> planted_bugs(const Assignment& assignment, const Question& question);

/// The subject's files, and the solution's headers that they include.
FolderContents subject_of(const Assignment& assignment, const Question& question);

}  // namespace grader
