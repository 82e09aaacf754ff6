#include "similarity/index.h"

#include <algorithm>
#include <cmath>
#include <map>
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

using Entries = std::span<const std::uint64_t>;

std::size_t work_in(std::uint64_t entry) { return entry & work_bits; }

/// Counts the owners of each run's works, in time that does not depend on the size of the class.
class OwnerCounter {
public:
    explicit OwnerCounter(const std::vector<std::size_t>& owners)
        : owners_(owners), seen_in_(owners.size()) {}

    int count_in(Entries entries) {
        ++round_;
        int count = 0;
        for (const std::uint64_t entry : entries) {
            if (std::exchange(seen_in_[owners_[work_in(entry)]], round_) != round_) ++count;
        }
        return count;
    }

private:
    const std::vector<std::size_t>& owners_;
    std::vector<std::size_t> seen_in_;
    std::size_t round_ = 0;
};

/// The surprise of finding it in one more work, as a share of the greatest surprise. Squaring makes many
/// ordinary matches count for less than a few rare ones.
double weight_for(int holders, std::size_t class_size) {
    if (holders <= 2) return 1;
    const double surprise = 1 - std::log(holders - 1) / std::log(class_size + 1);
    return surprise * surprise;
}

}  // namespace

RarityIndex RarityIndex::of(const std::vector<std::vector<std::uint64_t>>& hashes,
                            const std::vector<std::size_t>& authors) {
    if (hashes.size() > work_bits) throw InputError("at most {} pieces of work can be compared", work_bits);
    RarityIndex index;
    index.runs_of_.resize(hashes.size());
    std::size_t count = 0;
    for (const auto& each : hashes) count += each.size();
    index.entries_.reserve(count);
    for (std::size_t work = 0; work < hashes.size(); ++work) {
        for (const std::uint64_t hash : hashes[work]) index.entries_.push_back((hash & ~work_bits) | work);
    }
    std::ranges::sort(index.entries_);

    index.unshared_.resize(hashes.size());
    OwnerCounter counter(authors);
    const std::vector<std::uint64_t>& entries = index.entries_;
    for (std::size_t begin = 0, end = 0; begin < count; begin = end) {
        while (end < count && (entries[end] | work_bits) == (entries[begin] | work_bits)) ++end;
        Run run{.begin = begin, .size = static_cast<std::uint32_t>(end - begin)};
        if (run.size == 1) {
            ++index.unshared_[work_in(entries[begin])];
            continue;
        }
        run.holders = counter.count_in(index.entries_in(run));
        for (const std::uint64_t entry : index.entries_in(run))
            index.runs_of_[work_in(entry)].push_back(index.runs_.size());
        index.runs_.push_back(run);
    }
    index.weigh_by(authors);
    return index;
}

void RarityIndex::weigh_by(const std::vector<std::size_t>& sources) {
    const std::size_t class_size = std::max(std::set(sources.begin(), sources.end()).size(), smallest_class);
    OwnerCounter counter(sources);
    totals_ = unshared_;
    squares_ = unshared_;
    for (Run& run : runs_) {
        run.weight = weight_for(counter.count_in(entries_in(run)), class_size);
        for (const std::uint64_t entry : entries_in(run)) {
            totals_[work_in(entry)] += run.weight;
            squares_[work_in(entry)] += run.weight * run.weight;
        }
    }
}

std::vector<std::vector<std::size_t>> RarityIndex::holders_of_texts(std::size_t fewest) const {
    const auto by_works = [](Entries one, Entries other) {
        return std::ranges::lexicographical_compare(one, other, {}, work_in, work_in);
    };
    std::map<Entries, std::size_t, decltype(by_works)> counts(by_works);
    for (const Run& run : runs_) {
        if (run.holders > 2) ++counts[entries_in(run)];
    }
    std::multimap<std::size_t, Entries, std::greater<>> longest_first;
    for (const auto& [entries, count] : counts) {
        if (count >= fewest) longest_first.emplace(count, entries);
    }
    std::vector<std::vector<std::size_t>> sets;
    for (const auto& [count, entries] : longest_first)
        std::ranges::transform(entries, std::back_inserter(sets.emplace_back()), work_in);
    return sets;
}

Entries RarityIndex::entries_in(const Run& run) const {
    return std::span(entries_).subspan(run.begin, run.size);
}

const RarityIndex::Run* RarityIndex::run_with(std::uint64_t hash) const {
    const auto hash_in = [&](const Run& run) { return entries_[run.begin] | work_bits; };
    const auto found = std::ranges::lower_bound(runs_, hash | work_bits, {}, hash_in);
    return found != runs_.end() && hash_in(*found) == (hash | work_bits) ? &*found : nullptr;
}

int RarityIndex::holders_of(std::uint64_t hash) const {
    const Run* run = run_with(hash);
    return run != nullptr ? run->holders : 1;
}

double RarityIndex::weight_of(std::uint64_t hash) const {
    const Run* run = run_with(hash);
    return run != nullptr ? run->weight : 1;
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
        for (const std::uint64_t entry : entries_in(run)) shared[work_in(entry)] += run.weight;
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
