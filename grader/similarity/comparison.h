#pragma once

#include "similarity/fingerprint.h"
#include "similarity/index.h"

// Copies of one text count as a single source before rarity is weighed. Only the pairs that share a rare hash
// are scored, so time and memory grow in step with the class.

namespace grader {

struct SimilarPair {
    std::size_t a = 0;  ///< Places among the works. `a` is the lower, so only `b` may be earlier work.
    std::size_t b = 0;
    double code = 0;   ///< The share of their rare code that they have in common, lowered if there is little.
    double score = 0;  ///< That, raised by any oddities in common. Both are from 0 to 1.
};

/// A class, compared.
struct ClassComparison {
    Corpus corpus;
    Fingerprinter fingerprinter;
    RarityIndex code;
    RarityIndex oddities;

    std::vector<SimilarPair> pairs;  ///< Best first: each work's nearest, if they have anything in common.
    std::size_t standing_out = 0;    ///< How many of those reach the threshold.
    std::size_t possible_pairs = 0;
    std::vector<double> closest;  ///< For each student of this class, the score of their best pair.
    double usual = 0;             ///< The middle one of those, leaving out the pairs that are plainly alike.
    double threshold = 0;
    /// The sets of three or more works that such pairs connect, the one with the best pair first.
    std::vector<std::vector<std::size_t>> clusters;
    /// The works that have each text which so much of the class has that it counts as common.
    std::vector<std::vector<std::size_t>> widespread;

    /// Its id, and where it is from if it is earlier work.
    std::string label_of(std::size_t work) const;
    std::vector<std::string> labels_of(const std::vector<std::size_t>& works) const;
    /// The sentence that says where a pair's score lies in the class.
    std::string standing_of(std::size_t pair) const;
};

ClassComparison compare_class(Corpus corpus);

}  // namespace grader
