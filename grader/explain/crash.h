#pragma once

#include <string>
#include <vector>

#include "model/observations.h"
#include "model/result.h"
#include "model/sighting.h"
#include "sandbox/process.h"

namespace grader {

/// Starts the line, among the sanitizers' reports, that says why the student's library could not be loaded.
/// Their code can write the same, so it is treated like anything else that they print.
inline constexpr std::string_view load_failure = "cannot load: ";

/// The kinds of Symptom that the code itself knows by name.
inline constexpr std::string_view stack_overflow = "stack-overflow";
inline constexpr std::string_view differs_alone = "differs-alone";

/// All that is known of how a student's process ended.
struct Remains {
    Exit exit;
    Overrun overrun = Overrun::none;
    Budget budget;
    std::string sanitizer_report;
    std::string output;
    bool is_loaded = false;  ///< The code is known to have loaded.
};

/// An ending, in words for a student.
struct Death {
    Status status = Status::crashed;
    std::string what;  ///< Follows the call: "read or wrote past the end of a vector".
    std::string detail;
    std::vector<std::string> offsets;  ///< The stack within the student's library, innermost first.
    std::uint64_t address = 0;         ///< That it could not use, if that is what ended it.
    /// It ran `throw;` with no exception, or `abort`, as a body that salvage blanked does.
    bool may_be_left_out = false;
    std::string doubt;  ///< Why a person should look, if one should. It holds nothing that the code said.
    Cause cause = Cause::none;
    Symptom symptom;                         ///< With no stack yet.
    std::vector<std::string> freed_offsets;  ///< The stack that freed the memory, if it was recorded.
};

/// The machine did not let a process run. The trial is repeated; it costs no mark.
struct Starved {};

/// `account` has the exception's type and its what().
Symptom symptom_of_exception(const std::string& account);

/// What the code printed, less what the library and the sanitizer printed as it died, which a Death retells.
std::string without_last_words(std::string output);

/// Throws Starved, or Fault if the machine and not the code is to blame.
Death explain(const Remains& remains, const fs::path& library);

}  // namespace grader
