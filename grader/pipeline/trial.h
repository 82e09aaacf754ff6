#pragma once

#include <optional>

#include "kinds/kind.h"
#include "pipeline/marking.h"
#include "pipeline/watching.h"

namespace grader {

/// One try at some questions of a target. It runs their tests against each build, and gathers what is seen.
class Trial {
public:
    Trial(const Marking& marking, const TargetWork& work, Questions asked)
        : marking_(marking), work_(work), asked_(std::move(asked)) {}

    void run(Build build);
    /// Work that was not begun needs no build, and was not attempted.
    Observations finish();

    /// The build that clues come from: the first visible one that fails, so that they owe nothing to a hidden
    /// test.
    const std::optional<Salvaged>& code() const { return code_; }

private:
    bool is_asked(const std::string& question) const;
    void explain();

    const Marking& marking_;
    const TargetWork& work_;
    Questions asked_;
    Observations seen_;
    std::optional<Salvaged> code_;
    bool reads_uninitialised_ = false;
    std::optional<Clues> clues_;  ///< In that code, if watching has found them already.
    Watching watching_{marking_};
};

}  // namespace grader
