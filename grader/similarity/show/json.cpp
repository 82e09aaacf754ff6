#include "model/json.h"

#include <cmath>

#include "similarity/show/formats.h"

namespace grader {
namespace {

constexpr int similarity_schema = 1;

Json excerpt_json(const Excerpt& excerpt) {
    return {{"name", excerpt.name},
            {"file", excerpt.file},
            {"first_line", excerpt.first_line},
            {"last_line", excerpt.last_line}};
}

void add_evidence(Json& pair, const PairEvidence& evidence) {
    constexpr std::array kinds = {"wrong_answers", "dead_code", "comment"};
    pair["matches"] = Json::array();
    for (const auto& [sides, share] : evidence.matches)
        pair["matches"].push_back({{"a", excerpt_json(sides[0])},
                                   {"b", excerpt_json(sides[1])},
                                   {"share", std::round(share * 100) / 100}});
    pair["in_common"] = Json::array();
    for (const SharedOddity& oddity : evidence.oddities)
        pair["in_common"].push_back({{"kind", kinds.at(static_cast<std::size_t>(oddity.kind))},
                                     {"others", oddity.others},
                                     {"text", oddity.sentence()}});
}

Json sets_json(const ClassComparison& all, const std::vector<std::vector<std::size_t>>& sets) {
    Json lists = Json::array();
    for (const std::vector<std::size_t>& works : sets) lists.push_back(all.labels_of(works));
    return lists;
}

}  // namespace

std::string similarity_json(const ClassComparison& all, bool all_pairs) {
    const std::vector<Work>& works = all.corpus.works;
    const std::vector<PairEvidence> evidence = evidence_for(all, all.standing_out);
    Json pairs = Json::array();
    for (std::size_t index = 0; index < (all_pairs ? all.pairs.size() : all.standing_out); ++index) {
        const SimilarPair& pair = all.pairs[index];
        Json& shown = pairs.emplace_back(Json{{"a", works[pair.a].id},
                                              {"b", works[pair.b].id},
                                              {"score", pair.score},
                                              {"code", pair.code},
                                              {"stands_out", index < all.standing_out}});
        if (!works[pair.b].earlier.empty()) shown["earlier"] = works[pair.b].earlier;
        if (index < evidence.size()) add_evidence(shown, evidence[index]);
    }
    return json_text({{"schema", similarity_schema},
                      {"students", all.closest.size()},
                      {"usual", all.usual},
                      {"threshold", all.threshold},
                      {"warnings", all.corpus.warnings},
                      {"clusters", sets_json(all, all.clusters)},
                      {"widespread", sets_json(all, all.widespread)},
                      {"pairs", std::move(pairs)}});
}

}  // namespace grader
