#include "similarity/index.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <span>
#include <unordered_map>

#include <utility>
#include "support/errors.h"

namespace grader {
namespace {

constexpr std::uint64_t work_bits = (1 << 20) - 1;
constexpr std::size_t most_entries_read = 20'000;
/// That three students out of three have something does not show it to be usual.
constexpr std::size_t smallest_class = 10;

}  // namespace

RarityIndex RarityIndex::of(const std::vector<std::vector<std::uint64_t>>& hashes,
                            const std::vector<std::size_t>& authors) {
    if (hashes.size() > work_bits) throw InputError("at most {} pieces of work can be compared", work_bits);
    RarityIndex index;
    index.authors_ = std::max(std::set(authors.begin(), authors.end()).size(), smallest_class);
    index.runs_of_.resize(hashes.size());
    std::size_t count = 0;
    for (const auto& each : hashes) count += each.size();
    index.entries_.reserve(count);
    for (std::size_t work = 0; work < hashes.size(); ++work) {
        for (const std::uint64_t hash : hashes[work]) index.entries_.push_back((hash & ~work_bits) | work);
    }
    std::ranges::sort(index.entries_);

    index.totals_.resize(hashes.size());
    index.squares_.resize(hashes.size());
    std::vector<std::size_t> last_run_of_author(hashes.size(), count);
    for (std::size_t begin = 0, end = 0; begin < count; begin = end) {
        Run run{begin};
        for (; end < count && (index.entries_[end] | work_bits) == (index.entries_[begin] | work_bits);
             ++end, ++run.size) {
            if (std::exchange(last_run_of_author[authors[index.entries_[end] & work_bits]], begin) != begin)
                ++run.holders;
        }
        run.weight = index.weight_for(run.holders);
        for (const std::uint64_t entry : std::span(index.entries_).subspan(begin, run.size)) {
            index.totals_[entry & work_bits] += run.weight;
            index.squares_[entry & work_bits] += run.weight * run.weight;
            if (run.holders > 1) index.runs_of_[entry & work_bits].push_back(index.runs_.size());
        }
        if (run.holders > 1) index.runs_.push_back(run);
    }
    return index;
}

int RarityIndex::holders_of(std::uint64_t hash) const {
    const auto hash_in = [&](const Run& run) { return entries_[run.begin] | work_bits; };
    const auto found = std::ranges::lower_bound(runs_, hash | work_bits, {}, hash_in);
    return found != runs_.end() && hash_in(*found) == (hash | work_bits) ? found->holders : 1;
}

/// The surprise of finding it in one more work, as a share of the greatest surprise. Squaring makes many
/// ordinary matches count for less than a few rare ones.
double RarityIndex::weight_for(int holders) const {
    if (holders <= 2) return 1;
    const double surprise = 1 - std::log(holders - 1) / std::log(authors_ + 1);
    return surprise * surprise;
}

double RarityIndex::weight_shared(std::size_t one, std::size_t other) const {
    double weight = 0;
    auto theirs = runs_of_[other].begin();
    for (const std::uint32_t run : runs_of_[one]) {
        while (theirs != runs_of_[other].end() && *theirs < run) ++theirs;
        if (theirs != runs_of_[other].end() && *theirs == run) weight += runs_[run].weight;
    }
    return weight;
}

std::vector<std::size_t> RarityIndex::nearest_to(std::size_t work, std::size_t most,
                                                 const std::function<bool(std::size_t)>& wanted) const {
    std::vector<std::uint32_t> rarest_first = runs_of_[work];
    std::ranges::stable_sort(rarest_first, {}, [&](std::uint32_t run) { return runs_[run].size; });
    std::unordered_map<std::size_t, double> shared;
    std::size_t read = 0;
    for (const std::uint32_t number : rarest_first) {
        if (read >= most_entries_read) break;
        const Run& run = runs_[number];
        for (const std::uint64_t entry : std::span(entries_).subspan(run.begin, run.size))
            shared[entry & work_bits] += run.weight;
        read += run.size;
    }
    std::vector<std::pair<double, std::size_t>> ranked;
    for (const auto& [other, weight] : shared) {
        if (other != work && wanted(other)) ranked.emplace_back(-weight, other);
    }
    std::ranges::sort(ranked);
    std::vector<std::size_t> nearest;
    for (std::size_t place = 0; place < ranked.size() && place < most; ++place)
        nearest.push_back(ranked[place].second);
    return nearest;
}

}  // namespace grader
