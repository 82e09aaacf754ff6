#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cohort/export/closing.h"
#include "cohort/regrade.h"
#include "cohort/store/results_folder.h"

namespace grader {

/// Where a run tells of itself. Each may be called from any thread, one call at a time.
struct RunEvents {
    Say say = [](const std::string&) {};
    std::function<void(std::size_t done, std::size_t count)> progress = [](std::size_t, std::size_t) {};
    /// How it ended. A run is not over until this has returned, so nothing that it must tell goes untold.
    std::function<void(const MarkOutcome&)> report = [](const MarkOutcome&) {};
};

/// The options of `grader mark`. A file or a switch that is not given is kept from the run before.
struct MarkRequest {
    fs::path out;
    std::vector<std::string> rosters;
    std::string term;
    std::vector<std::string> adjustments;
    std::string marker;  ///< Who is deciding. Empty for the user.
    std::string part;
    Shard shard;
    std::optional<bool> reveal_hidden;
    std::optional<bool> groups;
    bool again = false;  ///< No stored result is taken as current.
    bool dry_run = false;
    int jobs = 1;
};

/// Marks what has changed in a download, and brings the results folder up to date.
MarkOutcome mark_class(const Download& download, const Assignment& assignment, const Marker& marker,
                       const MarkRequest& request, const RunEvents& events);

}  // namespace grader
