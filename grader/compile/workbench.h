#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "compile/course_builds.h"
#include "model/compilation.h"
#include "sandbox/isolation.h"

namespace grader {

/// One translation unit of a student's.
struct SourceUnit {
    Texts texts;
    std::string file;         ///< The header to adapt, or the program.
    bool is_program = false;  ///< It is compiled as it stands, with no adapter and no prelude.
    std::vector<Call> calls;  ///< Those that are refused are not compiled.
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
    Workbench(CourseBuilds& builds, Isolation isolation);

    CourseBuilds& builds() const { return builds_; }

    /// Compiles, with the rules in the same pass. A wrong unit is a value; a broken compiler is a Fault.
    Compiled compile(const SourceUnit& unit);
    /// The same with other rules than the assignment's.
    Compiled compile(const SourceUnit& unit, AnalysisRequest asked);
    /// Links the last clean compile into library(). Returns the linker's complaint, or nothing.
    std::string link();
    /// Whether g++ finds no error in the unit. False if this machine has none.
    bool gcc_accepts(const SourceUnit& unit);

    fs::path library() const { return output_ / "student.so"; }
    /// What was last linked, with no facts yet.
    Built built() const { return {.folder = scratch_, .sources = student_, .libraries = {library()}}; }

private:
    /// Returns the flags and the file that a compiler is to be given.
    Words stage(const SourceUnit& unit);
    void stage(const std::string& file, const std::string& text);
    fs::path staged(const fs::path& file_of_course) const;
    Finished run_tool(const Words& command, std::vector<fs::path> also_readable);
    std::string why_no_report(const Finished& finished, const Words& command,
                              const std::vector<fs::path>& readable);

    CourseBuilds& builds_;
    const Assignment& assignment_ = builds_.assignment();
    Isolation isolation_;
    std::shared_ptr<ScratchFolder> scratch_ = std::make_shared<ScratchFolder>();
    fs::path student_ = scratch_->path() / "student";
    fs::path adapter_ = scratch_->path() / "adapter";
    fs::path output_ = scratch_->path() / "output";
};

}  // namespace grader
