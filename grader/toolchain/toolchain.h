#pragma once

#include <string>
#include <vector>

#include "sandbox/process.h"
#include "support/files.h"

namespace grader {

using Words = std::vector<std::string>;

/// The programs and files that turn source into something to run.
struct Toolchain {
    fs::path compiler;
    fs::path linker;
    fs::path symbolizer;
    fs::path perl;
    fs::path gcc;  ///< Its compiler proper, for a second opinion. It need not be there.
    fs::path plugin;
    fs::path worker;
    fs::path harness_root;  ///< The folder that holds harness/.
    fs::path prelude;
    fs::path gcc_folder;  ///< Of the libstdc++ that the compiler uses.

    /// Versions, the same on any machine that has the same packages.
    std::string description;
    /// A digest that changes when the compiler, the system's libraries or the harness's text does.
    std::string stamp;
    /// A digest that changes with those, and also when any of the grader's own programs is replaced.
    std::string grader_stamp;

    /// Throws Fault, with the remedy, if a part is missing.
    static Toolchain find();

    /// Where the system keeps the library of that file name, if it has it.
    fs::path system_library(const std::string& name) const;

    /// All that a confined compiler or linker may read of the system.
    static const std::vector<fs::path>& system_folders();

    /// The start of every compile of the course's own code that runs outside a worker.
    Words plain_compile() const;
    /// The start of every compile of code that runs in a worker: language, sanitizers and line tables.
    Words sanitized_compile() const;
    /// Links objects into a library for a worker to load.
    Words link_library(const Words& objects, const fs::path& output) const;
};

/// The words in a tool's messages which show that the machine failed it, as a full disk does. Empty if none
/// do.
std::string machine_fault_in(const std::string& messages);
inline bool shows_machine_fault(const std::string& messages) { return !machine_fault_in(messages).empty(); }

/// Runs a step that builds the course's own code. Throws BrokenCourse if that code is at fault, else Fault.
void build_trusted(const Words& command, const fs::path& folder, const fs::path& source);

/// Runs a tool on a student's files, confined to `readable`, the system's folders and its `output` folder.
Finished run_confined(const Words& command, const Isolation& isolation, std::vector<fs::path> readable,
                      const fs::path& output, Budget budget);

Words operator+(Words first, const Words& second);

}  // namespace grader
