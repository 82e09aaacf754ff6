#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "compile/workbench.h"
#include "explain/crash.h"
#include "model/result.h"

namespace grader {

/// Writes up what became of the code on one workbench.
class FailureWriter {
public:
    explicit FailureWriter(const Workbench& bench) : bench_(bench) {}

    /// Puts a death into a failure, with the student's line if the stack shows one.
    void add_death(const Death& death, Failure& failure);
    /// The failure with every text clipped, printable and free of the workbench's paths.
    Failure made_safe(Failure failure) const;

private:
    const Workbench& bench_;
    std::map<std::vector<std::string>, std::optional<Location>> lines_;  ///< A look-up starts a process.
};

}  // namespace grader
