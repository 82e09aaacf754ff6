#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "run/runner.h"

namespace grader {

/// Writes up what became of the code of one build.
class FailureWriter {
public:
    explicit FailureWriter(const Runner& runner) : runner_(runner) {}

    /// Puts a death into a failure, with the student's line if the stack shows one.
    void add_death(const Death& death, Failure& failure);
    /// The failure with every text clipped, printable and free of the workbench's paths.
    Failure made_safe(Failure failure) const;

private:
    /// The first of these offsets into the student's library that is code from one of their files.
    std::optional<Location> first_student_line(const std::vector<std::string>& offsets) const;

    const Runner& runner_;
    std::map<std::vector<std::string>, std::optional<Location>> lines_;  ///< A look-up starts a process.
};

}  // namespace grader
