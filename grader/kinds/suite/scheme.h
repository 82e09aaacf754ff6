#pragma once

#include <any>
#include <map>

#include "kinds/suite/check_lines.h"
#include "kinds/suite/framework.h"
#include "model/assignment.h"
#include "model/owner.h"

namespace grader {

struct SuiteSettings {
    Framework framework = Framework::googletest;
    std::vector<TestFile> files;    ///< Those that exist, the visible before the hidden.
    std::vector<TestFile> helpers;  ///< Sources that go into each home-made program. Likewise.
    LinePatterns lines;
    /// The sources of each program that the tests start, by its name. With none, it has all but other
    /// programs' mains.
    std::map<std::string, std::vector<std::string>> programs;
    std::string working_folder;          ///< Within a test's own.
    std::vector<std::string> arguments;  ///< For each home-made program.
};

Question read_suite_question(const Table& table, const Assignment& so_far);

inline const SuiteSettings& suite_of(const Question& question) {
    return std::any_cast<const SuiteSettings&>(question.settings);
}

}  // namespace grader
