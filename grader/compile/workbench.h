#pragma once

#include "compile/course_builds.h"
#include "compile/recipe.h"
#include "sandbox/isolation.h"

namespace grader {

struct Compiled {
    Compilation report;
    fs::path object;
    std::string gave_up;  ///< Why the compiler did not finish: a limit, or a crash.
    Exit exit;
};

struct Linked {
    std::vector<fs::path> libraries;   ///< The student's is the last.
    std::vector<std::string> missing;  ///< The symbols that were given addresses, in order.
    std::string complaint;             ///< Set if it failed.
};

/// What a plain build is linked with, besides the work.
struct PlainLink {
    Words flags;
    Words files;
};

struct PlainProgram {
    fs::path file;          ///< Empty if it was not built.
    std::string complaint;  ///< The tool's, then.
    bool gave_up = false;   ///< That met a limit or crashed, which says nothing of the code.
};

bool compiler_crashed(const Finished& finished);

/// Of the copies of an inline function, the linker keeps the first. That must be a suite's, and not the
/// student's.
Words in_linking_order(const Recipe& recipe, Words objects);

/// A scratch folder in which a confined compiler and linker work on a student's files, and on nothing else.
class Workbench {
public:
    Workbench(CourseBuilds& builds, Isolation isolation);

    CourseBuilds& builds() const { return builds_; }
    const std::shared_ptr<ScratchFolder>& folder() const { return scratch_; }

    /// Compiles one of the recipe's units, with the rules in the same pass, unless none of the files that it
    /// reads has changed since it last did. A wrong unit is a value; a broken compiler is a Fault.
    Compiled compile(const Recipe& recipe, std::size_t index);
    /// Compiles it afresh, with other rules than the assignment's.
    Compiled compile(const Recipe& recipe, std::size_t index, AnalysisRequest asked);

    /// The same, unless the cache has it.
    Compiled compile_or_recall(const Recipe& recipe, std::size_t index, const AnalysisRequest& asked);

    /// Links the objects of the recipe's units.
    Linked link(const Recipe& recipe, const Words& objects);

    /// Compiles and links the recipe into an ordinary program, with no prelude, sanitizers or rules.
    PlainProgram build_program(const Recipe& recipe, PlainWay way, const PlainLink& link);
    /// Whether g++ finds no error in the unit. False if this machine has none.
    bool gcc_accepts(const Recipe& recipe, const std::string& file);

private:
    struct Remembered {
        std::string settings;
        Texts read;
        Compiled compiled;
    };

    /// Returns the flags that a compiler is to be given, and then the file.
    Words stage(const Recipe& recipe, const SourceUnit& unit);
    void stage(const std::string& file, const std::string& text);

    Preamble preamble_of(const Recipe& recipe, const SourceUnit& unit);
    CacheKey key_of(const Recipe& recipe, const SourceUnit& unit, const std::set<std::string>& read);
    fs::path new_output(std::string_view ending) {
        return output_ / (std::to_string(++outputs_) + std::string(ending));
    }
    std::vector<fs::path> read_by(const Preamble& preamble) const;
    /// It leaves assembly in the output folder, and fails if the machine has no GCC.
    Finished run_gcc(const Recipe& recipe, const SourceUnit& unit, const Words& flags);
    Finished compile_plain_unit(const Recipe& recipe, const SourceUnit& unit, PlainWay way,
                                const fs::path& object);
    /// The same, unless the cache has it. It returns only a compile that failed.
    std::optional<Finished> compile_plainly_or_recall(const Recipe& recipe, const SourceUnit& unit,
                                                      PlainWay way, const fs::path& object);
    Budget tool_budget() const;
    Finished run_tool(const Words& command, std::vector<fs::path> also_readable);
    Finished run_forked(const Words& command, const Words& arguments, std::vector<fs::path> also_readable);
    std::string run_linker(const Words& inputs, const fs::path& library);
    std::string why_no_report(const Finished& finished, const Words& command,
                              const std::vector<fs::path>& readable);
    /// A tool's messages, as a Fault may repeat them.
    std::string unless_hidden(const std::string& messages) const;

    CourseBuilds& builds_;
    const Assignment& assignment_ = builds_.assignment();
    Isolation isolation_;
    std::shared_ptr<ScratchFolder> scratch_ = std::make_shared<ScratchFolder>();
    fs::path student_ = scratch_->path() / "student";
    fs::path adapter_ = scratch_->path() / "adapter";
    fs::path output_ = scratch_->path() / "output";
    Texts on_disk_;
    int outputs_ = 0;
    std::vector<Remembered> remembered_;
};

}  // namespace grader
