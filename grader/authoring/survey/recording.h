#pragma once

#include "authoring/survey/arrangement.h"
#include "authoring/survey/gathering.h"

namespace grader {

struct RecordedBuild {
    OldBuild build;
    std::string complaint;     ///< The end of what the first command to fail said.
    std::size_t failures = 0;  ///< Of its commands, and of the recipes within them.
    std::string printed;       ///< By its commands, less the digits and paths that differ between recordings.
};

/// Runs the options' command if there is one, and otherwise the build `files`, with stand-ins for the tools.
/// Each run of a program whose last name is among the `failing` ends with an error.
RecordedBuild record_build(const OldFolders& folders, const Arrangement& arrangement,
                           const SurveyOptions& options, const BuildFiles& files,
                           const std::vector<std::string>& failing = {});

}  // namespace grader
