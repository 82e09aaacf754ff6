#include "similarity/comparison.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include <span>
#include <utility>
#include "similarity/copies.h"
#include "similarity/partition.h"
#include "support/parallel.h"

namespace grader {
namespace {

constexpr std::size_t neighbours = 50;

/// About ten lines that nobody else has. Work with less can be alike by chance, so its score is lowered.
constexpr double telling_rarity = 100;
/// The share is mostly of the smaller work, so that adding code to it hides little.
constexpr double larger_works_part = 0.25;
/// Oddities close at most this much of the gap to 1, and this many of them close two thirds of that.
constexpr double most_from_oddities = 0.3;
constexpr double telling_oddities = 2;

/// A pair stands out at twice the usual score, but within these bounds.
constexpr double lowest_threshold = 0.4;
constexpr double highest_threshold = 0.6;

/// The members of a group are one author.
std::vector<std::size_t> authors_of(const std::vector<Work>& works) {
    std::map<std::set<std::string>, std::size_t> firsts;
    std::vector<std::size_t> authors;
    for (const Work& work : works)
        authors.push_back(work.groups.empty()
                              ? authors.size()
                              : firsts.try_emplace(work.groups, authors.size()).first->second);
    return authors;
}

bool may_pair(const Work& one, const Work& other) {
    return (one.earlier.empty() || other.earlier.empty()) &&
           std::ranges::none_of(one.groups,
                                [&](const std::string& group) { return other.groups.contains(group); });
}

/// Returns the source of each work.
std::vector<std::size_t> build_indexes(ClassComparison& all) {
    const std::vector<Work>& works = all.corpus.works;
    std::vector<std::vector<std::uint64_t>> code(works.size());
    std::vector<std::vector<std::uint64_t>> oddities(works.size());
    in_parallel(works.size(), available_cores(), [&](std::size_t index) {
        const Fingerprint print = all.fingerprinter.fingerprint_of(works[index]);
        code[index] = print.code_hashes();
        oddities[index] = print.oddity_hashes();
    });
    const std::vector<std::size_t> authors = authors_of(works);
    all.code = RarityIndex::of(code, authors);
    all.oddities = RarityIndex::of(oddities, authors);
    Copies copies = copies_among(code, authors, all.code);
    all.code.weigh_by(copies.sources);
    all.oddities.weigh_by(copies.sources);
    all.widespread = std::move(copies.widespread);
    return copies.sources;
}

SimilarPair scored_pair(const ClassComparison& all, std::size_t a, std::size_t b) {
    const auto mostly_the_smaller = [](double one, double other) {
        return std::lerp(std::min(one, other), std::max(one, other), larger_works_part);
    };
    const double weight =
        std::max(mostly_the_smaller(all.code.weight_of_work(a), all.code.weight_of_work(b)), 1.0);
    const double rarity = mostly_the_smaller(all.code.rarity_of_work(a), all.code.rarity_of_work(b));
    const double code =
        all.code.weight_shared(a, b) / weight * std::sqrt(std::min(rarity / telling_rarity, 1.0));
    const double oddness =
        most_from_oddities * -std::expm1(-all.oddities.weight_shared(a, b) / telling_oddities);
    const auto rounded = [](double share) { return std::round(std::min(share, 1.0) * 10'000) / 10'000; };
    return {a, b, rounded(code), rounded(std::lerp(code, 1, oddness))};
}

std::vector<SimilarPair> nearest_pairs(const ClassComparison& all) {
    const std::vector<Work>& works = all.corpus.works;
    std::vector<std::vector<std::pair<std::size_t, std::size_t>>> found(works.size());
    in_parallel(works.size(), available_cores(), [&](std::size_t work) {
        for (const RarityIndex* index : {&all.code, &all.oddities}) {
            for (const std::size_t other : index->nearest_to(
                     work, neighbours, [&](std::size_t each) { return may_pair(works[work], works[each]); }))
                found[work].push_back(std::minmax({work, other}));
        }
    });
    std::vector<std::pair<std::size_t, std::size_t>> candidates;
    for (const auto& some : found) candidates.insert(candidates.end(), some.begin(), some.end());
    std::ranges::sort(candidates);
    candidates.erase(std::ranges::unique(candidates).begin(), candidates.end());

    std::vector<SimilarPair> pairs(candidates.size());
    in_parallel(pairs.size(), available_cores(), [&](std::size_t index) {
        pairs[index] = scored_pair(all, candidates[index].first, candidates[index].second);
    });
    std::erase_if(pairs, [](const SimilarPair& pair) { return pair.score == 0; });
    std::ranges::stable_sort(pairs, std::greater(), &SimilarPair::score);
    return pairs;
}

/// For each student, the best score below a ceiling.
std::vector<double> closest_scores(const std::vector<SimilarPair>& pairs, std::size_t students,
                                   double ceiling) {
    std::vector<double> closest(students);
    for (const SimilarPair& pair : pairs) {
        for (const std::size_t work : {pair.a, pair.b}) {
            if (work < students && pair.score < ceiling) closest[work] = std::max(closest[work], pair.score);
        }
    }
    return closest;
}

/// The median, with one score for each source, so that copies cannot make theirs the usual one.
double usual_score(const std::vector<double>& closest, const std::vector<std::size_t>& sources) {
    std::vector<double> scores;
    for (std::size_t work = 0; work < closest.size(); ++work) {
        if (sources[work] == work) scores.push_back(closest[work]);
    }
    std::ranges::sort(scores);
    return scores.empty() ? 0 : scores[scores.size() / 2];
}

std::vector<std::vector<std::size_t>> clusters_of(const ClassComparison& all) {
    const std::size_t count = all.corpus.works.size();
    const std::span standing_out(all.pairs.data(), all.standing_out);
    Partition sets(count);
    for (const SimilarPair& pair : standing_out) sets.join(pair.a, pair.b);
    std::vector<std::vector<std::size_t>> members(count);
    for (std::size_t work = 0; work < count; ++work) members[sets.leader_of(work)].push_back(work);
    std::vector<std::vector<std::size_t>> clusters;
    for (const SimilarPair& pair : standing_out) {
        std::vector<std::size_t>& cluster = members[sets.leader_of(pair.a)];
        if (cluster.size() > 2) clusters.push_back(std::exchange(cluster, {}));
    }
    return clusters;
}

}  // namespace

std::string ClassComparison::label_of(std::size_t work) const {
    const Work& it = corpus.works.at(work);
    return it.earlier.empty() ? it.id : fmt::format("{} (in {})", it.id, it.earlier);
}

std::vector<std::string> ClassComparison::labels_of(const std::vector<std::size_t>& works) const {
    std::vector<std::string> labels;
    for (const std::size_t work : works) labels.push_back(label_of(work));
    return labels;
}

std::string ClassComparison::standing_of(std::size_t pair) const {
    const auto higher =
        std::ranges::partition_point(
            pairs, [&](const SimilarPair& each) { return each.score > pairs.at(pair).score; }) -
        pairs.begin();
    std::string count = fmt::format("{} pairs score", higher);
    if (higher == 0) count = "No pair scores";
    if (higher == 1) count = "1 pair scores";
    return fmt::format("{} higher, of the {} in the class. A student's closest match usually scores {:.2f}.",
                       count, possible_pairs, usual);
}

ClassComparison compare_class(Corpus corpus) {
    ClassComparison all{.fingerprinter = Fingerprinter::for_corpus(corpus)};
    all.corpus = std::move(corpus);
    const std::vector<std::size_t> sources = build_indexes(all);
    all.pairs = nearest_pairs(all);

    const std::vector<Work>& works = all.corpus.works;
    const auto students = static_cast<std::size_t>(std::ranges::count(works, "", &Work::earlier));
    all.possible_pairs = students * (works.size() - students) + (students * students - students) / 2;
    all.closest = closest_scores(all.pairs, students, 2);
    all.usual = usual_score(closest_scores(all.pairs, students, highest_threshold), sources);
    all.threshold = std::clamp(2 * all.usual, lowest_threshold, highest_threshold);
    all.standing_out = std::ranges::count_if(
        all.pairs, [&](const SimilarPair& pair) { return pair.score >= all.threshold; });
    all.clusters = clusters_of(all);
    return all;
}

}  // namespace grader
