#pragma once

#include <vector>

#include "cohort/class_update.h"

namespace grader {

/// Joins the finished shards of one class into `out`, as if one run had marked them there. What `out` holds
/// is kept where it is newer, or the shards did not mark it. Throws InputError if a shard is missing, or they
/// were not marked alike.
ClassSummary merge_shards(
    const std::vector<fs::path>& shards, const fs::path& out, const Say& say,
    const Announce& announce = [](const ClassSummary&) {});

}  // namespace grader
