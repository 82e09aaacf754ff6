#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "support/file_endings.h"
#include "support/files.h"
#include "support/text.h"

// What the recorder writes: one line of JSON for each call. All paths are whole.

namespace grader {

/// The environment of a build that is recorded.
inline constexpr const char* log_variable = "GRADER_BUILD_LOG";
inline constexpr const char* project_variable = "GRADER_PROJECT";
inline constexpr const char* recorder_variable = "GRADER_RECORDER";
/// The start of a command that runs the real compiler, with a line feed after each word.
inline constexpr const char* compiler_variable = "GRADER_COMPILER";
/// The code with which each program that the build makes exits, when it is run.
inline constexpr const char* exit_variable = "GRADER_EXIT_CODE";
/// If it is not empty, only programs with these last names do, with a line feed between them. Others give 0.
inline constexpr const char* failing_variable = "GRADER_FAILING";
/// No course expects this one.
inline constexpr int code_of_failing_run = 77;
/// A copy of the build's own standard output, by which a run can tell that its own goes elsewhere.
inline constexpr int build_output_descriptor = 9;

/// What stands in for an object or an archive that came with the course. It is an archive of one empty file,
/// so that `ar` can add to it.
inline constexpr std::string_view prebuilt_placeholder =
    "!<arch>\nprebuilt/       0           0     0     644     0         `\n";

inline constexpr std::string_view include_first_flag = "-include";

struct RecordedUnit {
    std::string source;
    std::vector<std::string> flags;  ///< Each is one word, with its value.
    bool is_archived = false;        ///< It is linked only if something needs it.
    bool is_by_clang = false;

    bool is_c() const { return is_c_file(source) && (contains(flags, "-xc") || !contains(flags, "-xc++")); }
    bool operator==(const RecordedUnit&) const = default;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RecordedUnit, source, flags, is_archived, is_by_clang)

struct BuildStep {
    enum class Kind : std::uint8_t { compile, link, run, run_under_valgrind, compare };

    Kind kind = Kind::compile;
    std::string folder;
    std::string program;
    std::string started_as;          ///< Of a run, the program's name as the build wrote it.
    std::vector<std::string> flags;  ///< Of a run, its arguments.
    std::vector<RecordedUnit> units;
    /// Of a run, a file with what it was given to read. A comparison of what a run printed names the run by
    /// this.
    std::string input;
    bool is_output_taken = false;  ///< Of a run: it goes to a file, or to another command.
    bool is_output_piped = false;  ///< It goes to another command.
    bool merges_errors = false;    ///< Its standard error goes there too.
    double time_limit = 0;         ///< Of a run, in seconds, if `timeout` started it.
    /// Of a comparison, those that do not hold what a run printed. Of a link, those that are still
    /// placeholders.
    std::vector<std::string> files;
    std::vector<std::string> lacking;  ///< Of a link, the objects that were not there.
    bool is_of_errors = false;         ///< Of a comparison: the run printed that on its standard error.
    /// By each file that its arguments name, a copy of that. A script may write the file anew for every case.
    std::map<std::string, std::string> copies;

    std::string bytes_of(const fs::path& file) const {
        const auto copy = copies.find(file.lexically_normal());
        return read_file(copy == copies.end() ? file : fs::path(copy->second));
    }
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BuildStep, kind, folder, program, started_as, flags, units, input,
                                   is_output_taken, is_output_piped, merges_errors, time_limit, files,
                                   lacking, is_of_errors, copies)

}  // namespace grader
