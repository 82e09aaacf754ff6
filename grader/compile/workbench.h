#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "compile/course_builds.h"
#include "model/compilation.h"
#include "sandbox/isolation.h"

namespace grader {

/// The text of each of the student's files, by relative path.
using Texts = std::map<std::string, std::string>;

/// One translation unit of a student's.
struct SourceUnit {
    Texts texts;
    std::string file;                ///< The header to adapt, or the program.
    bool is_program = false;         ///< It is compiled as it stands, with no adapter and no prelude.
    std::vector<std::string> calls;  ///< The names of the CALLs to compile.
    bool with_prelude = true;
    std::vector<std::string> headers;  ///< Standard headers to include first.
    std::string before_calls;          ///< A line between the student's header and the calls.
    bool check_only = false;
};

struct Compiled {
    Compilation report;
    std::string gave_up;  ///< Why the compiler did not finish: a limit, or a crash.
    double cpu_seconds = 0;
};

/// The adapter function that serves a CALL.
std::string entry_of(const std::string& call);

/// A scratch folder in which a confined compiler and linker work on a student's files, and on nothing else.
class Workbench {
public:
    Workbench(const Assignment& assignment, const CourseBuilds& builds, Isolation isolation);

    /// Compiles, with the rules in the same pass. A wrong unit is a value; a broken compiler is a Fault.
    Compiled compile(const SourceUnit& unit);
    /// Links the last clean compile into library(). Returns the linker's complaint, or nothing.
    std::string link();
    /// Puts a file where compile would, and returns its path.
    fs::path stage(const std::string& file, const std::string& text) const;

    fs::path library() const { return output_ / "student.so"; }
    /// The first of these offsets into library() that is code from one of the student's files.
    std::optional<Location> first_student_line(const std::vector<std::string>& offsets) const;
    /// A tool's message without mangled names or the paths of this folder, so that the same work always reads
    /// the same.
    std::string plainly(const std::string& message) const;

    /// Whether g++ finds no error in the unit. False if this machine has none.
    bool gcc_accepts(const SourceUnit& unit) const;

private:
    /// Returns the flags and the file that a compiler is to be given.
    Words stage(const SourceUnit& unit) const;
    fs::path staged_calls() const;
    Finished run_tool(const Words& command, const std::vector<fs::path>& also_readable) const;
    std::string why_no_report(const Finished& finished, const Words& command,
                              const std::vector<fs::path>& readable) const;

    const Assignment& assignment_;
    const CourseBuilds& builds_;
    Isolation isolation_;
    ScratchFolder scratch_;
    fs::path student_ = scratch_.path() / "student";
    fs::path adapter_ = scratch_.path() / "adapter";
    fs::path output_ = scratch_.path() / "output";
};

}  // namespace grader
