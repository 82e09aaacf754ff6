#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "run/runner.h"
#include "run/worker/protocol.h"

namespace grader {

/// Writes up what became of the code of one build.
class FailureWriter {
public:
    explicit FailureWriter(const Runner& runner) : runner_(runner) {}

    /// Fails the test with what is known of a death: the student's line if the stack shows one, or the
    /// compile error if it only ran into something that the build lacks.
    void write_death(const Death& death, Failure failure, TestOutcome& outcome);
    /// Fails the test for what was printed, which the failure's `detail` quotes.
    void write_wrong_output(const Failure& failure, TestOutcome& outcome) const;
    /// Adds the line from which an exception was thrown to the test's failure.
    void write_throw(const std::vector<std::uint64_t>& offsets, TestOutcome& outcome);
    /// Does nothing if no block leaked.
    void write_leak(const Leak& leak, TestOutcome& outcome);
    /// The same for all that a run which passed has left, if that was looked for.
    void write_leaks(const WorkerRun& ran, TestOutcome& outcome);
    /// The failure with every text clipped, printable and free of the workbench's paths.
    Failure made_safe(Failure failure) const;

private:
    /// The places in the workbench's files of these offsets into the student's library.
    const std::vector<Location>& lines_of_stack(const std::vector<std::string>& offsets);
    /// Those of them that are the student's own.
    std::vector<Location> students_lines(const std::vector<std::string>& offsets);
    /// The first of them that is the student's own, or else the first that is a test's.
    std::optional<Location> students_line(const std::vector<std::string>& offsets);

    const Runner& runner_;
    std::map<std::vector<std::string>, std::vector<Location>> lines_;  ///< A look-up starts a process.
};

/// Why a worker died that was to run a test or a program by itself.
Death death_of(const WorkerRun& ran, const Built& built);

/// What the build left out at that place, or null.
const Lack* left_out_at(const Built& built, const Location& place);

/// The place of a file and line as compiled code gives them. Nothing if the file was not on the workbench.
std::optional<Location> place_on_workbench(const std::string& path, int line);

}  // namespace grader
