#pragma once

#include <string>
#include <vector>

#include "cohort/store/results_folder.h"

namespace grader {

/// All the shards of one class, or some copies of all of it, held open so that no run changes them.
struct ShardSet {
    std::vector<ResultsFolder> folders;  ///< In order of number.
    ClassFile file;                      ///< As for the whole class.
    DecisionLog decisions;
    std::vector<std::string> warnings;
};

/// Throws InputError, naming each shard that is missing or unfinished, or two that do not belong together.
ShardSet open_shards(const std::vector<fs::path>& paths, const Say& say);

}  // namespace grader
