#pragma once

#include "authoring/kit/kit.h"
#include "authoring/kit/templates.h"
#include "kinds/kit_needs.h"

namespace grader {

/// As much of the course as students may have: enough for `grader check` to run the visible tests.
struct VisibleCourse {
    StudentsKit kit;  ///< Its files are by their paths in the course.
    KitNeeds needs;
    KitTemplates templates;
};

/// `assignment` must outlive what it returns.
VisibleCourse visible_course(const Assignment& assignment, const KitOptions& options);

}  // namespace grader
