#include "similarity/copies.h"

#include <algorithm>
#include <set>

#include "similarity/partition.h"

namespace grader {
namespace {

/// Honest answers overlap in ever different company, so few of their hashes have just the same holders.
constexpr std::size_t fewest_hashes_in_text = 30;
/// Fewer than this cannot show that a text is the obvious answer, however small the class.
constexpr std::size_t fewest_holders_of_widespread = 8;

void join_identical_works(const std::vector<std::vector<std::uint64_t>>& hashes, Partition& sources) {
    const auto by_hashes = [&](std::size_t one, std::size_t other) { return hashes[one] < hashes[other]; };
    std::set<std::size_t, decltype(by_hashes)> firsts(by_hashes);
    for (std::size_t work = 0; work < hashes.size(); ++work) sources.join(work, *firsts.insert(work).first);
}

std::vector<std::size_t> leaders_in(Partition& sources, std::size_t count) {
    std::vector<std::size_t> leaders;
    for (std::size_t work = 0; work < count; ++work) leaders.push_back(sources.leader_of(work));
    return leaders;
}

}  // namespace

Copies copies_among(const std::vector<std::vector<std::uint64_t>>& hashes,
                    const std::vector<std::size_t>& authors, const RarityIndex& code) {
    Partition sources(hashes.size());
    for (std::size_t work = 0; work < hashes.size(); ++work) sources.join(work, authors[work]);
    join_identical_works(hashes, sources);
    const std::vector<std::size_t> originals = leaders_in(sources, hashes.size());
    const std::size_t everybody = std::set(originals.begin(), originals.end()).size();

    Copies copies;
    std::vector<bool> is_placed(hashes.size());
    for (std::vector<std::size_t> holders : code.holders_of_texts(fewest_hashes_in_text)) {
        std::set<std::size_t> different;
        for (const std::size_t work : holders) different.insert(originals[work]);
        if (different.size() == 1) continue;
        if (different.size() >= fewest_holders_of_widespread && 2 * different.size() >= everybody) {
            copies.widespread.push_back(std::move(holders));
            continue;
        }
        // Each work goes with its longest text alone, so that a chain of them cannot join the whole class.
        std::erase_if(holders, [&](std::size_t work) { return is_placed[work]; });
        for (const std::size_t work : holders) {
            sources.join(work, holders.front());
            is_placed[work] = true;
        }
    }
    copies.sources = leaders_in(sources, hashes.size());
    return copies;
}

}  // namespace grader
