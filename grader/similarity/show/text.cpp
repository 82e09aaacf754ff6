#include <fmt/format.h>

#include "similarity/show/formats.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t most_oddities_listed = 3;

std::string counted(std::size_t count, const char* thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

std::string evidence_lines(const PairEvidence& evidence) {
    std::vector<std::string> names;
    for (const auto& [sides, share] : evidence.matches) {
        const std::string name =
            sides[0].name == sides[1].name ? sides[0].name : sides[0].name + "/" + sides[1].name;
        if (!name.empty() && !contains(names, name)) names.push_back(name);
    }
    std::string text =
        names.empty() ? "" : fmt::format("        alike in {}\n", printable_line(a_few_of(names, 5)));
    for (std::size_t index = 0; index < evidence.oddities.size() && index < most_oddities_listed; ++index)
        text += fmt::format("        {}\n", evidence.oddities[index].sentence());
    if (evidence.oddities.size() > most_oddities_listed)
        text += fmt::format("        and {} in common\n",
                            counted(evidence.oddities.size() - most_oddities_listed, "more rare thing"));
    return text;
}

}  // namespace

std::string similarity_summary(const ClassComparison& all) {
    const std::size_t earlier = all.corpus.works.size() - all.closest.size();
    if (all.possible_pairs == 0) return "There is nothing to compare: that takes the code of two students.";
    std::string pairs = counted(all.standing_out, "pair") + (all.standing_out == 1 ? " stands" : " stand");
    if (all.standing_out == 0) pairs = "no pair stands";
    return fmt::format(
        "The work of {} was compared{}. Scores run from 0 to 1, and a student's closest match usually scores "
        "{:.2f}. At {:.2f} or more, {} out.",
        counted(all.closest.size(), "student"),
        earlier == 0 ? "" : ", also with " + counted(earlier, "earlier work"), all.usual, all.threshold,
        pairs);
}

std::vector<std::string> widespread_sentences(const ClassComparison& all) {
    constexpr std::size_t most_named = 50;
    std::vector<std::string> sentences;
    for (const std::vector<std::size_t>& works : all.widespread)
        sentences.push_back(fmt::format(
            "{} of the {} pieces of work have one long text in common: {}. With so many, it counts for "
            "little in "
            "the scores. If it was handed out, give it with --starter; if not, ask where it came from",
            works.size(), all.corpus.works.size(), a_few_of(all.labels_of(works), most_named)));
    return sentences;
}

std::string similarity_text(const ClassComparison& all, bool all_pairs) {
    const std::vector<PairEvidence> evidence = evidence_for(all, all.standing_out);
    std::string text = replaced(similarity_summary(all), ". ", ".\n") + "\n";
    for (std::size_t index = 0; index < (all_pairs ? all.pairs.size() : all.standing_out); ++index) {
        const SimilarPair& pair = all.pairs[index];
        if (index == 0 || index == all.standing_out)
            text += index == all.standing_out ? "\nThese do not stand out:\n" : "\n";
        text += fmt::format("  {:.2f}  {} and {}\n", pair.score, all.label_of(pair.a), all.label_of(pair.b));
        if (index < evidence.size()) text += evidence_lines(evidence[index]);
    }
    if (!all.clusters.empty()) text += "\nClusters, each joined by pairs that stand out:\n";
    for (const std::vector<std::size_t>& cluster : all.clusters)
        text += fmt::format("  {:>4}  {}\n", cluster.size(), a_few_of(all.labels_of(cluster), 12));
    for (const std::string& sentence : widespread_sentences(all)) text += "\n" + sentence + ".\n";
    return all.standing_out == 0 ? text
                                 : fmt::format("{}\n{}\n", text, replaced(similarity_caution, ". ", ".\n"));
}

}  // namespace grader
