#pragma once

#include "similarity/index.h"

namespace grader {

/// The texts that several authors have, which must not look common merely for having been copied.
struct Copies {
    /// For each work, the first that is by its author or is a copy of the same text.
    std::vector<std::size_t> sources;
    /// For each text that so many different works have that it may have been handed out, those works. It
    /// does not make them one source.
    std::vector<std::vector<std::size_t>> widespread;
};

/// `code` is the index of these sorted hashes and these authors.
Copies copies_among(const std::vector<std::vector<std::uint64_t>>& hashes,
                    const std::vector<std::size_t>& authors, const RarityIndex& code);

}  // namespace grader
