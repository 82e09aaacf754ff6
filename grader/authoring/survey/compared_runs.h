#pragma once

#include <set>
#include "authoring/survey/old_build.h"

namespace grader {

/// A program of the work that the build runs, and whose runs become cases.
struct ComparedProgram {
    const OldProgram* recorded = nullptr;
    std::set<std::string> work;  ///< Its sources, once it is linked.
    Survey::Files cases;         ///< Each run as a case, with "visible/" or "hidden/" in front.
    std::set<std::string> read;  ///< The old files that those were made of, by their last names.
    std::string folder;          ///< Of its cases.
    std::string started_as;
    DiffOptions diff;
    bool ignores_printed = false;
    ExitRule exit = ExitRule::compare;
    bool merges_errors = false;
};

/// A question has one way to compare, so it takes the options of all these.
DiffOptions options_of(const std::vector<OldComparison>& comparisons);

void take_way_of_comparing(const ComparedProgram& program, DraftQuestion& question);

/// Those whose output or files the build compares with what is expected. `secrecy` is that of the folder of
/// tests, as secrecy_of_folder gives it.
std::vector<ComparedProgram> compared_programs(const OldBuild& build, const fs::path& secrecy);

}  // namespace grader
