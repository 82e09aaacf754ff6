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

/// Runs the options' command if there is one, and otherwise the build `file`, with stand-ins for the tools.
RecordedBuild record_build(const OldFolders& folders, const Arrangement& arrangement,
                           const SurveyOptions& options, const fs::path& file, RunsEnd runs_end);

}  // namespace grader
