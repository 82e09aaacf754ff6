#pragma once

#include <set>

#include "authoring/survey/survey.h"

namespace grader {

/// The starter's files with the solution's over them.
Survey::Files whole_work(const Survey& found);

/// That with the tests too, each under its `key_of_test`.
Survey::Files work_with_tests(const Survey& found, const Survey::Files& tests);
std::string key_of_test(const std::string& name);

/// Those that have a main, which a header of the work may give them.
std::set<std::string> tests_with_main(Survey::Files tests, const Survey& found);

/// Whether the solution's version differs from the starter's in more than comments and layout.
bool is_written_by_students(const Survey& found, const std::string& name);

/// The same, and the starter has a version.
bool is_changed_by_solution(const Survey& found, const std::string& name);

/// Sorts the code into what students write and what the course gives. `built` has the sources that go into
/// the programs which are tested, and `tests` is the tests' own code. Throws InputError if students would
/// write nothing.
void choose_sources(Survey& found, const OldFolders& folders, const std::set<std::string>& built,
                    const Survey::Files& tests);

/// A data file of the starter or solution must be found by any of the `readers` that names it. One that only
/// the solution has lies with the suite or the hidden case that names it. Any other is given, as is one that
/// a question's runs name.
void place_data_files(Survey& found, const Survey::Files& readers);

}  // namespace grader
