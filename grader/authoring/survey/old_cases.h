#pragma once

#include "kinds/program/cases.h"

namespace grader {

/// Whether it lies within a NAME.before or a NAME.after.
bool is_in_a_case(const std::string& name);

/// Whether some of these files are named as a program's inputs or outputs are.
bool holds_cases(const FolderContents& files);

/// Whether some are named as a case's input, arguments or starting files are.
bool holds_inputs(const FolderContents& files);

/// Whether it is named as what a case expects is.
bool is_named_as_output(const std::string& name);

/// Whether there is a file whose name does not say what it is, or says what another's does.
bool holds_strays(const FolderContents& files);

/// A folder of cases under the names that they have in a course: 1.ans, output1.txt and expected/1.txt all
/// become visible/cases/1.out. Those that are named as hidden go to hidden/. Instructions
/// and scripts are left out. Throws InputError for any other file that is no part of a case, naming it within
/// `folder`.
/// `secrecy` is that of the folder, as secrecy_of_folder gives it.
FolderContents cases_renamed(const FolderContents& files, const fs::path& folder, const fs::path& secrecy);

}  // namespace grader
