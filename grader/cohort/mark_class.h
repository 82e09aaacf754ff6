#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cohort/export/closing.h"
#include "cohort/regrade.h"
#include "cohort/store/results_folder.h"

namespace grader {

/// Where a run tells of itself. Both may be called from any thread, one call at a time.
struct RunEvents {
    Say say = [](const std::string&) {};
    std::function<void(std::size_t done, std::size_t count)> progress = [](std::size_t, std::size_t) {};
};

/// The options of `grader mark`. A file that is not given is kept from the run before.
struct MarkRequest {
    fs::path out;
    std::vector<std::string> rosters;
    std::string term;
    std::string adjustments;
    std::string part;
    Shard shard;
    bool reveal_hidden = false;
    bool dry_run = false;
    int jobs = 1;
};

/// Marks what has changed in a download, and brings the results folder up to date.
MarkOutcome mark_class(const Download& download, const Assignment& assignment, const Marker& marker,
                       const MarkRequest& request, const RunEvents& events);

}  // namespace grader
