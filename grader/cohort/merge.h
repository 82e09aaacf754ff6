#pragma once

#include <vector>

#include "cohort/store/results_folder.h"

namespace grader {

/// Joins the finished shards of one class into `out`, as if one run had marked them there. Parts of `out`
/// that the shards did not mark are kept. Throws InputError if a shard is missing, or they were not marked
/// alike.
ClassSummary merge_shards(const std::vector<fs::path>& shards, const fs::path& out, const Say& say);

}  // namespace grader
