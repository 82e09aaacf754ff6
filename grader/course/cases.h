#pragma once

#include <map>

#include "model/assignment.h"
#include "support/errors.h"
#include "support/files.h"

// The cases of a program with `sources`. A case is NAME.out, with any of NAME.in, NAME.args, NAME.exit,
// NAME.before/ and NAME.after/. Each function throws InputError, naming the file.

namespace grader {

/// By the path within a folder.
using FolderContents = std::map<std::string, std::string>;

struct ProgramCase {
    std::string input;
    std::string typed_arguments;  ///< As in a shell.
    std::vector<std::string> arguments;
    FolderContents before;
    std::string output;
    int exit_code = 0;
    FolderContents after;
};

/// Each one's `file` is its NAME.out, which need not exist yet if `even_unanswered`. They have no criteria
/// yet.
std::vector<PlannedTest> list_program_cases(const Assignment& assignment, const Question& question,
                                            bool hidden_too, bool even_unanswered = false);

/// NAME.EXTENSION, for a case's NAME.out.
fs::path part_of_case(const fs::path& output_file, const char* extension);

ProgramCase read_case(const fs::path& output_file);

/// The C++ sources of the question's checker. None if it has no checker, or if that is a script.
std::vector<fs::path> checker_sources(const Assignment& assignment, const Question& question);

FolderContents contents_of_folder(const fs::path& folder);

/// The error for a file that lies among the cases and belongs to none.
InputError stray_among_cases(const fs::path& file);

}  // namespace grader
