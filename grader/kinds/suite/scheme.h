#pragma once

#include <any>

#include "kinds/suite/framework.h"
#include "model/assignment.h"
#include "model/owner.h"

namespace grader {

struct SuiteSettings {
    Framework framework = Framework::googletest;
    std::vector<TestFile> files;  ///< Those that exist, the visible before the hidden.
};

Question read_suite_question(const Table& table, const Assignment& so_far);

inline const SuiteSettings& suite_of(const Question& question) {
    return std::any_cast<const SuiteSettings&>(question.settings);
}

}  // namespace grader
