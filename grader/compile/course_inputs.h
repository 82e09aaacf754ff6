#pragma once

#include <map>

#include "model/assignment.h"
#include "toolchain/inputs.h"

namespace grader {

/// All the files of an assignment that can change a mark.
struct CourseInputs {
    std::map<fs::path, Inputs> suites;  ///< Those that make calls, by their source.
    std::map<fs::path, Inputs> linked;  ///< The linked suites, likewise.
    /// By question, what the starter's and the solution's versions of a student's own tests read.
    std::map<std::string, std::vector<Inputs>> own_tests;
    std::map<std::string, Inputs> calls;  ///< By the student's file.
    bool has_hidden_tests = false;        ///< They were asked for, and there are some.
    std::string assignment_hash;
    std::string machine_hash;  ///< That with the system's headers that they read, so it holds only here.
};

CourseInputs read_course_inputs(const Assignment& assignment, bool hidden_tests, const Toolchain& tools,
                                Cache& cache);

/// The assignment's standard, or `least_year`'s if that is later, and its macros.
Words language_flags(const Assignment& assignment, int least_year = 0);

/// Where code looks for headers, if the student's files and the given ones lie in `folder`.
Words include_flags(const Assignment& assignment, const fs::path& folder);

/// Where a linked suite that lies in that folder looks besides.
Words suite_search_flags(const fs::path& folder);

/// How suites that make calls, and calls files, are compiled in the tests' folder; and how the solution is.
Words suite_flags(const Assignment& assignment, const Toolchain& tools);
Words solution_flags(const Assignment& assignment);

}  // namespace grader
