#pragma once

#include "compile/salvage/salvage.h"

namespace grader {

/// One line of a tool's complaint. The lines before it say which files were being included.
std::string first_error_in(const std::string& complaint);

/// The recipe of a salvaged build, with nothing taken out. It keeps its headers only if it needed no other
/// help.
Recipe as_handed_in(const Salvaged& salvaged);

/// For code that a worker would run, and not its own `main`: calls, and suites.
PlainLink with_workers_start(Words files);

/// The work as the course or the student would build it, or failing that with the recipe's standard headers
/// in front. If that fails too, each question has a refusal.
Built build_plainly(Workbench& bench, const Recipe& recipe, PlainWay way, const PlainLink& link = {});

/// For a question with objects. An archive could stand in for code that salvage took out, so such work must
/// build plainly. If it does not, `usual` is left with nothing to run, and its `left_out` says why. It also
/// takes the plain program if the objects do not fit into its library.
void hold_to_plain_build(const Built& plain, const Salvaged& salvaged, CourseBuilds& builds, Built& usual);

}  // namespace grader
