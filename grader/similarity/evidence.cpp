#include "similarity/evidence.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "support/parallel.h"

namespace grader {
namespace {

/// Below this weight, enough of the class has a thing that it says little about a pair.
constexpr double rare_weight = 0.25;
constexpr double least_share_shown = 0.4;

/// One side of a pair.
struct Side {
    const Work& work;
    Fingerprint print;

    const std::string& file(int number) const { return std::next(work.files.begin(), number)->first; }
    Excerpt excerpt(const Passage& passage) const {
        return {passage.name, file(passage.file), passage.first_line, passage.last_line};
    }
    Location place(const Oddity& oddity) const {
        return oddity.spot.line == 0 ? Location() : Location{file(oddity.spot.file), oddity.spot.line};
    }
};

/// A line matches if half of the shapes on it are also in the other work.
std::map<std::pair<std::string, int>, LineMatch> matched_lines(const Side& side, const Side& other,
                                                               const RarityIndex& index) {
    struct Tally {
        int shapes = 0;
        int shared = 0;
        int rare = 0;
    };
    const std::vector<std::uint64_t> theirs = other.print.code_hashes();
    const auto is_rare_match = [&](std::uint64_t hash) {
        return std::ranges::binary_search(theirs, hash) && index.weight_of(hash) >= rare_weight;
    };
    std::map<std::pair<int, int>, Tally> tallies;
    for (const Passage& passage : side.print.passages) {
        for (const Fragment& fragment : passage.fragments) {
            Tally& tally = tallies[{fragment.spot.file, fragment.spot.line}];
            ++tally.shapes;
            tally.shared += std::ranges::binary_search(theirs, fragment.shape) ? 1 : 0;
            tally.rare += is_rare_match(fragment.shape) || is_rare_match(fragment.exact) ? 1 : 0;
        }
    }
    std::map<std::pair<std::string, int>, LineMatch> lines;
    for (const auto& [line, tally] : tallies) {
        if (2 * tally.shared >= tally.shapes)
            lines[{side.file(line.first), line.second}] =
                3 * tally.rare >= tally.shapes ? LineMatch::rare : LineMatch::common;
    }
    return lines;
}

/// Pairs each passage with the one that it shares most with, the weightiest first.
std::vector<MatchedCode> matched_passages(const std::array<Side, 2>& sides, const RarityIndex& index) {
    constexpr std::size_t most_holders = 20;  // Of one hash within a work: it keeps this linear.
    std::unordered_map<std::uint64_t, std::vector<std::size_t>> holders;
    std::array<std::vector<double>, 2> weights;
    std::map<std::pair<std::size_t, std::size_t>, double> shared;
    for (const std::size_t side : {0, 1}) {
        for (const Passage& passage : sides.at(side).print.passages) {
            const std::size_t number = weights.at(side).size();
            double& total = weights.at(side).emplace_back();
            for (const std::uint64_t hash : passage.hashes()) {
                const double weight = index.weight_of(hash);
                total += weight;
                std::vector<std::size_t>& firsts = holders[hash];
                if (side == 0 && firsts.size() < most_holders) firsts.push_back(number);
                for (std::size_t place = 0; side == 1 && place < firsts.size(); ++place)
                    shared[{firsts[place], number}] += weight;
            }
        }
    }
    std::vector<std::pair<std::pair<std::size_t, std::size_t>, double>> ranked(shared.begin(), shared.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.second; });
    std::array<std::set<std::size_t>, 2> taken;
    std::vector<MatchedCode> matches;
    for (const auto& [numbers, weight] : ranked) {
        const auto [left, right] = numbers;
        const double share = weight / std::min(weights[0][left], weights[1][right]);
        if (share < least_share_shown || taken[0].contains(left) || taken[1].contains(right)) continue;
        taken[0].insert(left);
        taken[1].insert(right);
        matches.push_back({{sides[0].excerpt(sides[0].print.passages[left]),
                            sides[1].excerpt(sides[1].print.passages[right])},
                           share});
    }
    return matches;
}

std::vector<SharedOddity> shared_oddities(const std::array<Side, 2>& sides, const RarityIndex& index) {
    std::unordered_map<std::uint64_t, const Oddity*> theirs;
    for (const Oddity& oddity : sides[1].print.oddities) theirs.emplace(oddity.hash, &oddity);
    std::vector<SharedOddity> shared;
    for (const Oddity& oddity : sides[0].print.oddities) {
        const auto twin = theirs.extract(oddity.hash);
        if (twin && index.weight_of(oddity.hash) >= rare_weight)
            shared.push_back({oddity.kind,
                              oddity.text,
                              {sides[0].place(oddity), sides[1].place(*twin.mapped())},
                              std::max(0, index.holders_of(oddity.hash) - 2)});
    }
    std::ranges::stable_sort(shared, {},
                             [](const SharedOddity& each) { return std::pair(each.kind, each.others); });
    return shared;
}

PairEvidence evidence_of(const ClassComparison& all, const SimilarPair& pair) {
    const auto side_of = [&](std::size_t work) {
        return Side{all.corpus.works[work], all.fingerprinter.fingerprint_of(all.corpus.works[work])};
    };
    const std::array sides = {side_of(pair.a), side_of(pair.b)};
    PairEvidence evidence{
        matched_passages(sides, all.code),
        shared_oddities(sides, all.oddities),
        {matched_lines(sides[0], sides[1], all.code), matched_lines(sides[1], sides[0], all.code)}};
    for (const SharedOddity& oddity : evidence.oddities) {
        for (const std::size_t side : {0, 1})
            evidence.lines.at(side)[{oddity.places.at(side).file, oddity.places.at(side).line}] =
                LineMatch::oddity;
    }
    return evidence;
}

}  // namespace

std::string SharedOddity::sentence() const {
    std::string rarity = fmt::format("{} others have", others);
    if (others == 0) rarity = "nobody else has";
    if (others == 1) rarity = "1 other has";
    if (kind == Oddity::Kind::wrong_answers)
        return fmt::format("the same wrong answers, which {}, on {}", rarity, text);
    const std::string where =
        fmt::format("{}:{} and {}:{}", places[0].file, places[0].line, places[1].file, places[1].line);
    if (kind == Oddity::Kind::comment)
        return fmt::format("the same comment, which {}, at {}: {}", rarity, where, text);
    return fmt::format("the same dead code, which {}, at {}: {}", rarity, where, text);
}

std::vector<PairEvidence> evidence_for(const ClassComparison& all, std::size_t count) {
    std::vector<PairEvidence> evidence(std::min(count, most_pairs_explained));
    in_parallel(evidence.size(), available_cores(),
                [&](std::size_t index) { evidence[index] = evidence_of(all, all.pairs.at(index)); });
    return evidence;
}

}  // namespace grader
