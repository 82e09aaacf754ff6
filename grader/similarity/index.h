#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace grader {

/// Which pieces of work have each hash, and so how rare it is.
class RarityIndex {
public:
    /// `hashes` has a set for each work. Works with the same number in `authors` are counted once.
    static RarityIndex of(const std::vector<std::vector<std::uint64_t>>& hashes,
                          const std::vector<std::size_t>& authors);

    /// Weighs every hash afresh. Works with the same number in `sources` make it no more common than one
    /// does.
    void weigh_by(const std::vector<std::size_t>& sources);

    /// Each set of works, by three or more authors, that has `fewest` or more hashes which no other work has.
    /// The set with the most of them is first.
    std::vector<std::vector<std::size_t>> holders_of_texts(std::size_t fewest) const;

    /// How many authors have it.
    int holders_of(std::uint64_t hash) const;
    /// 1 for what at most two sources have, and nearly 0 for what all of a large class has.
    double weight_of(std::uint64_t hash) const;

    double weight_of_work(std::size_t work) const { return totals_.at(work); }
    /// The sum of the squares of its weights, to which a great deal of common code adds almost nothing.
    double rarity_of_work(std::size_t work) const { return squares_.at(work); }
    double weight_shared(std::size_t one, std::size_t other) const;

    /// Up to `most` of the other works that are `wanted`: those that share the most weight with this one
    /// among its rarest hashes. It reads a bounded part of the index, so asking for every work takes linear
    /// time.
    std::vector<std::size_t> nearest_to(std::size_t work, std::size_t most,
                                        const std::function<bool(std::size_t)>& wanted) const;

private:
    /// The entries of a hash that several works have.
    struct Run {
        std::size_t begin = 0;
        std::uint32_t size = 0;
        int holders = 0;
        double weight = 0;
    };

    std::span<const std::uint64_t> entries_in(const Run& run) const;
    /// Null if only one work has it.
    const Run* run_with(std::uint64_t hash) const;

    std::vector<std::uint64_t>
        entries_;  ///< Sorted. Each is a hash with a work's number in place of its low bits.
    std::vector<Run> runs_;
    std::vector<std::vector<std::uint32_t>> runs_of_;  ///< For each work, in order.
    std::vector<double> unshared_;                     ///< For each work, how many hashes it alone has.
    std::vector<double> totals_;
    std::vector<double> squares_;
};

}  // namespace grader
