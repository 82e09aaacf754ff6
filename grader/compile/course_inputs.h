#pragma once

#include <map>

#include "model/assignment.h"
#include "toolchain/inputs.h"

namespace grader {

/// A file of the course's that is compiled in the tests' folder, and how.
struct CourseSource {
    fs::path file;
    Words flags;
};

/// All the files of an assignment that can change a mark.
struct CourseInputs {
    std::map<fs::path, Inputs> by_source;
    bool has_hidden_tests = false;  ///< They were asked for, and there are some.
    std::string assignment_hash;
    std::string system_hash;  ///< Of the system's headers that they read, and its libraries that they use.
};

/// All that a test could open, whether or not it is compiled.
std::vector<fs::path> files_of_tests(const Assignment& assignment, bool hidden_tests);

/// `sources` are those besides the solution's answers.
CourseInputs read_course_inputs(const Assignment& assignment, const std::vector<CourseSource>& sources,
                                bool hidden_tests, const Toolchain& tools, Cache& cache);

/// The assignment's standard of C++, or `least_year`'s if that is later, and its macros.
Words language_flags(const Assignment& assignment, int least_year = 0);

/// Whether it is a C source, or a header of an assignment in C.
bool is_compiled_as_c(const Assignment& assignment, const fs::path& file);
/// The language, standard and macros of a file that is compiled by itself.
Words flags_for_file(const Assignment& assignment, const fs::path& file);
/// Where code looks for headers, and which it reads first, if the student's files and the given ones lie in
/// `folder`.
Words include_flags(const Assignment& assignment, const fs::path& folder);

/// Where a linked suite looks besides, if the folder of tests is there.
Words suite_search_flags(const Assignment& assignment, const fs::path& tests);

/// How the solution is compiled.
Words solution_flags(const Assignment& assignment);

}  // namespace grader
