#pragma once

#include <fmt/format.h>

#include "similarity/comparison.h"
#include "support/files.h"

namespace grader {

/// One of the benchmark's made-up answers to `functional`, numbered from 1.
inline CodeFiles written_answer(int number) {
    CodeFiles files;
    for (const fs::path& file :
         files_below(fmt::format(SOURCE_DIR "/tests/bench/similarity/answers/functional/{:02}", number)))
        files[file.filename()] = read_file(file);
    return files;
}

/// It is 0 for a pair that is not listed.
inline double score_of(const ClassComparison& all, const std::string& a, const std::string& b) {
    for (const SimilarPair& pair : all.pairs) {
        if (all.corpus.works[pair.a].id == a && all.corpus.works[pair.b].id == b) return pair.score;
    }
    return 0;
}

}  // namespace grader
