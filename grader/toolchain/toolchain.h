#pragma once

#include <string>
#include <vector>

#include "sandbox/process.h"
#include "support/files.h"
#include "toolchain/layout/layout.h"

namespace grader {

using Words = std::vector<std::string>;

/// One thing that marking may need.
struct ToolPart {
    std::string name;
    fs::path path;
    std::string remedy;
    std::string needed_for;  ///< Empty if nothing can be marked without it.
};

/// All of them, whether they are there or not.
std::vector<ToolPart> tool_parts();

/// The programs and files that turn source into something to run.
struct Toolchain : ToolLayout {
    fs::path plugin;
    fs::path worker;
    fs::path harness_root;  ///< The folder that holds harness/.
    fs::path prelude;
    fs::path plain_library;  ///< What a plain build is linked with.
    fs::path watcher;

    /// Versions, the same on any machine that has the same packages.
    std::string description;
    /// A digest that changes when the compiler, the system's libraries or the harness's text does.
    std::string stamp;
    /// A digest that changes with those, and also when any of the grader's own programs is replaced.
    std::string grader_stamp;

    /// Throws Fault, with the remedy, if a part is missing.
    static Toolchain find();

    /// The start of every compile of the course's own code that runs outside a worker.
    Words plain_compile() const;
    /// The start of every compile of code that runs in a worker: language, sanitizers and line tables.
    Words sanitized_compile() const;
    /// What follows the objects in a compile that also links.
    Words program_link_flags() const;
    /// The start of a run of GCC's compiler proper, which writes assembly.
    Words gcc_compile(bool is_c) const;
    /// Links objects into a library for a worker to load.
    Words link_library(const Words& objects, const fs::path& output, bool with_libgcc = true) const;
};

/// Throws Fault if the machine's own state could explain why a tool that writes in `folder` has failed. What
/// the tool said is no guide, since it may quote the code.
void require_fit_machine(const fs::path& folder);

/// This machine's, with the toolchain's bubblewrap if it takes that.
const SandboxFound& sandbox_found();

/// Runs a step that builds the course's own code. Throws BrokenCourse if that code is at fault, else Fault.
void build_trusted(const Words& command, const fs::path& folder, const fs::path& source);

/// What a tool may do with a student's files: read `readable` and the system's folders, and write `output`.
Policy tool_policy(const Isolation& isolation, std::vector<fs::path> readable, const fs::path& output);

/// Runs a tool under that policy, in its `output` folder.
Finished run_confined(const Words& command, const Isolation& isolation, std::vector<fs::path> readable,
                      const fs::path& output, Budget budget);

/// Says which of the scheme's limits on a compile the tool has met.
std::string stopped_at_limit(std::string_view tool, Overrun overrun, const Budget& budget);

Words operator+(Words first, const Words& second);

}  // namespace grader
