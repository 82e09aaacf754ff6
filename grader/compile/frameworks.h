#pragma once

#include "compile/course_inputs.h"

namespace grader {

/// What it takes to build against one copy of a test framework. All of it is empty for `exit-code`.
struct FrameworkSetup {
    Words flags;      ///< For all that includes it.
    fs::path header;  ///< Stands in front of each of the suite's files.
    Words sources;    ///< The driver, and any part of the framework that is not built yet.
    Words libraries;
    std::vector<fs::path> readable;
    fs::path vendored;   ///< The course's own copy of its header, if it has one.
    std::string digest;  ///< Of all that.
};

/// Works out, from what the compiler reads for the question's suites, which version they use and where it is.
FrameworkSetup set_up_framework(const Question& question, const Assignment& assignment,
                                const CourseInputs& inputs, const Toolchain& tools, Cache& cache);

}  // namespace grader
