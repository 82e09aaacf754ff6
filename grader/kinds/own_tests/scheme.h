#pragma once

#include <any>

#include "kinds/suite/framework.h"
#include "model/assignment.h"

namespace grader {

struct OwnTestsSettings {
    Framework framework = Framework::googletest;
    std::vector<std::string> subject;  ///< The files of the solution that the tests are about.
};

Question read_tests_question(const Table& table, const Assignment& so_far);

inline const OwnTestsSettings& own_tests_of(const Question& question) {
    return std::any_cast<const OwnTestsSettings&>(question.settings);
}

}  // namespace grader
