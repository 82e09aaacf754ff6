#pragma once

#include <array>
#include <optional>

#include "course/files.h"
#include "kinds/context.h"
#include "support/errors.h"

// The cases of a program. A case is NAME.out, with any of NAME.in, NAME.args, NAME.err, NAME.exit,
// NAME.before/ and NAME.after/. Each function throws InputError, naming the file.

namespace grader {

inline constexpr std::array files_of_a_case = {".in", ".out", ".args", ".err", ".exit"};
inline constexpr std::array folders_of_a_case = {".before", ".after"};

struct ProgramCase {
    std::string input;
    std::string typed_arguments;  ///< As in a shell.
    std::vector<std::string> arguments;
    FolderContents before;
    std::string output;
    std::optional<std::string> errors;  ///< Nothing if its standard error does not matter.
    std::optional<int> exit_code = 0;   ///< Nothing if any but 0 will do.
    bool heeds_exit = true;
    FolderContents after;
    std::optional<std::pair<int, int>> pipes;  ///< As in a WorkerJob, while a checker talks to the program.

    bool accepts_exit(int code) const {
        if (!heeds_exit) return true;
        return exit_code ? code == *exit_code : code != 0;
    }
};

/// Each one's `file` is its NAME.out. They have no criteria yet.
std::vector<PlannedTest> list_cases(const Question& question, const Context& context);

/// The same, with those whose NAME.out does not exist yet.
std::vector<PlannedTest> list_cases_to_answer(const Question& question, const Context& context);

/// NAME.EXTENSION, for a case's NAME.out.
fs::path part_of_case(const fs::path& output_file, const char* extension);

ProgramCase read_case(const fs::path& output_file, const Question& question);

/// The error for a file that lies among the cases and belongs to none.
InputError stray_among_cases(const fs::path& file);

}  // namespace grader
