#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>

#include "model/analysis.h"
#include "model/observations.h"

// What the compile stage hands to the run stage.

namespace grader {

class ScratchFolder;

/// Where compiled code says that the student's files lie, wherever they were really built.
inline constexpr const char* built_at = "/submission/";

/// How a compiler, which works in a workbench's output folder, is told of the other two. The student's is
/// spelled as the adapter finds it, so that each file has one name.
inline constexpr const char* adapter_from_output = "../adapter";
inline constexpr const char* student_from_output = "../adapter/../student";

/// One CALL in a calls file: how a suite reaches the student's code.
struct Call {
    std::string question;
    std::string name;
    int line = 0;                    ///< Its last.
    std::optional<Refusal> refusal;  ///< Why it cannot be made in this build.
};

/// Something that a build is without: code that salvage took out, or a symbol that nothing defines.
struct Lack {
    CompileError error;
    std::string file;  ///< With the lines, where the code was.
    int first_line = 0;
    int last_line = 0;
};

/// Each symbol that nothing defines is given an address at which there is no memory, so only a test that
/// really needs it fails, and the address of the fault says which symbol that was.
inline constexpr std::uint64_t first_missing_address = 0x5a00'0000;
inline constexpr std::uint64_t missing_address_step = 0x1000;

/// What a build is loaded into.
struct Host {
    std::filesystem::path worker;
    std::vector<std::string> preloaded;
};

/// The ways of building that the usual one, with its prelude, sanitizers and salvage, is checked against.
enum class PlainWay : std::uint8_t {
    unoptimised,
    optimised,
    by_gcc,           ///< It optimises as the course does.
    by_strict_clang,  ///< As a course that uses Clang does, where a missing return is fatal.
};

/// A target, built from one student's files.
struct Built {
    Observations facts;                     ///< With an entry for each question, and no tests yet.
    std::shared_ptr<ScratchFolder> folder;  ///< It holds what follows, for as long as this lives.

    std::vector<std::filesystem::path> libraries;  ///< The student's is the last. None if nothing was built.
    std::map<std::string, std::string> programs;   ///< Ordinary ones for the tests to start, by name.
    std::vector<Call> calls;
    std::optional<Analysis> analysis;
    std::vector<Lack> left_out;
    std::vector<Lack> missing;  ///< In the order of their addresses.

    /// It replaces `operator new` or `operator delete`, which in a worker only its own code then uses.
    bool has_own_allocator = false;
    bool sets_handlers = false;  ///< For signals. Those for a crash never run in a worker.
    bool has_objects = false;  ///< So some of its code is the course's, though it has no place in any source.
    bool is_plain = false;     ///< The last of its libraries is an ordinary program, which needs the others.
    std::string
        error_without_headers;         ///< Set if that program was built only with standard headers in front.
    bool reads_uninitialised = false;  ///< So there is a clue to give even if the tests pass.
    bool is_stateless = false;         ///< It is known that no call can affect a later one, in any library.
};

}  // namespace grader
