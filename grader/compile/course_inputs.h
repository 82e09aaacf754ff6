#pragma once

#include <map>

#include "model/assignment.h"
#include "toolchain/inputs.h"

namespace grader {

/// All the files of an assignment that can change a mark.
struct CourseInputs {
    std::map<fs::path, Inputs> suites;    ///< By their source.
    std::map<std::string, Inputs> calls;  ///< By the student's file.
    bool has_hidden_tests = false;        ///< They were asked for, and there are some.
    std::string assignment_hash;
    std::string machine_hash;  ///< That with the system's headers that they read, so it holds only here.
};

CourseInputs read_course_inputs(const Assignment& assignment, bool hidden_tests, const Toolchain& tools,
                                Cache& cache);

/// Where suites and calls files, compiled in the tests' folder, look for headers; and where the solution
/// does.
Words suite_includes(const Assignment& assignment, const Toolchain& tools);
Words solution_includes(const Assignment& assignment);

}  // namespace grader
