#pragma once

#include "authoring/survey/arrangement.h"
#include "authoring/survey/gathering.h"

namespace grader {

/// The commands that judge the work are the usual goals, and any others that compare.
struct RecordedBuild {
    OldBuild build;
    std::string complaint;     ///< The end of what the first command to fail said.
    std::size_t failures = 0;  ///< Of the commands that judge, and of the recipes within them.
    std::string printed;       ///< By those, less the digits and paths that differ between recordings.
};

/// Runs the options' command if there is one, and otherwise the build `files`, with stand-ins for the tools.
/// Given a list of `failing`, even an empty one, make stops at errors as it would for the course, and each
/// run of a program with such a last name ends with one.
RecordedBuild record_build(const OldFolders& folders, const Arrangement& arrangement,
                           const SurveyOptions& options, const BuildFiles& files,
                           const std::optional<std::vector<std::string>>& failing = std::nullopt);

}  // namespace grader
