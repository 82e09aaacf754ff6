#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace grader {

/// Sets that can be joined, each known by its lowest member.
class Partition {
public:
    explicit Partition(std::size_t size) : leaders_(size) { std::iota(leaders_.begin(), leaders_.end(), 0); }

    std::size_t leader_of(std::size_t member) {
        while (leaders_[member] != member) member = leaders_[member] = leaders_[leaders_[member]];
        return member;
    }

    void join(std::size_t one, std::size_t other) {
        const auto [lower, higher] = std::minmax({leader_of(one), leader_of(other)});
        leaders_[higher] = lower;
    }

private:
    std::vector<std::size_t> leaders_;
};

}  // namespace grader
