#pragma once

#include <array>

#include "model/location.h"
#include "similarity/comparison.h"

// Why a pair has its score. Each array has the side of `a`, and then that of `b`.

namespace grader {

/// A function or a global.
struct Excerpt {
    std::string name;
    std::string file;
    int first_line = 0;
    int last_line = 0;
};

struct MatchedCode {
    std::array<Excerpt, 2> sides;
    double share = 0;  ///< Of the smaller one's fragments, by weight.
};

struct SharedOddity {
    Oddity::Kind kind = Oddity::Kind::comment;
    std::string text;
    std::array<Location, 2> places;  ///< With line 0 if it has none.
    int others = 0;                  ///< How many more have it.

    /// "the same comment, which nobody else has: ..."
    std::string sentence() const;
};

/// How a line bears on the pair.
enum class LineMatch : std::uint8_t { common, rare, oddity };

struct PairEvidence {
    std::vector<MatchedCode> matches;    ///< The weightiest first.
    std::vector<SharedOddity> oddities;  ///< The rarest of each kind first.
    std::array<std::map<std::pair<std::string, int>, LineMatch>, 2> lines;  ///< By file and line.
};

/// Only so many pairs are shown with their evidence, which takes reading both works again.
inline constexpr std::size_t most_pairs_explained = 100;

/// For each of the first `count` pairs, up to that limit.
std::vector<PairEvidence> evidence_for(const ClassComparison& all, std::size_t count);

}  // namespace grader
