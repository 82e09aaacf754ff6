#pragma once

#include <filesystem>
#include <memory>

#include "model/analysis.h"
#include "model/observations.h"

// What the compile stage hands to the run stage.

namespace grader {

class ScratchFolder;

/// One CALL in a calls file: how a suite reaches the student's code.
struct Call {
    std::string question;
    std::string name;
    int line = 0;                    ///< Its last.
    std::optional<Refusal> refusal;  ///< Why it cannot be made in this build.
};

/// The course's side of running a target.
struct Host {
    std::filesystem::path worker;
    std::vector<std::string> preloaded;
    std::filesystem::path test_program;  ///< For calls.
};

/// A target, built from one student's files.
struct Built {
    Observations facts;                     ///< With an entry for each question, and no tests yet.
    std::shared_ptr<ScratchFolder> folder;  ///< It holds what follows, for as long as this lives.
    std::filesystem::path sources;
    std::vector<std::filesystem::path> libraries;  ///< The student's is the last.
    std::vector<Call> calls;
    std::optional<Analysis> analysis;
};

}  // namespace grader
