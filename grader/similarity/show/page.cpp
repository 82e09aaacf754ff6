#include <fmt/format.h>

#include <algorithm>

#include "report/html/listing.h"
#include "report/html/view.h"
#include "similarity/show/formats.h"
#include "support/text.h"

namespace grader {
namespace {

/// The best are shown even if they do not stand out, so that a reader sees what is ordinary.
constexpr std::size_t fewest_pairs_shown = 5;
constexpr std::size_t most_pairs_listed = 1000;
/// For one side of one pair, so that no page grows without bound.
constexpr int most_lines_shown = 1000;

std::string two_places(double score) { return fmt::format("{:.2f}", score); }

std::string as_percent(double share) { return fmt::format("{:.0f}", 100 * share); }

/// One work's code, with the lines that match the other's marked.
class MarkedCode {
public:
    MarkedCode(const Work& work, const std::map<std::pair<std::string, int>, LineMatch>& matches,
               const Censor& censor)
        : matches_(matches) {
        for (const auto& [name, text] : work.files) lines_[name] = coloured_lines(name, censor.code(text));
    }

    View view_of(const Excerpt& excerpt) {
        constexpr std::array tones = {"common", "rare", "odd"};
        const std::vector<std::string>& lines = lines_.at(excerpt.file);
        const int last = std::min(excerpt.last_line, static_cast<int>(lines.size()));
        std::string html;
        int line = excerpt.first_line;
        for (; line <= last && room_ > 0; ++line) {
            --room_;
            const auto match = matches_.find({excerpt.file, line});
            html +=
                fmt::format(R"(<li class="{}">{}</li>)",
                            match == matches_.end() ? "" : tones.at(static_cast<std::size_t>(match->second)),
                            lines[line - 1]);
        }
        return View::object({{"name", printable_line(excerpt.name)},
                             {"file", excerpt.file},
                             {"first_line", excerpt.first_line},
                             {"lines", html},
                             {"shortened", line <= last}});
    }

    View view_of_all() {
        room_ = most_lines_shown;
        return views_of(lines_, [&](const auto& file) {
            return view_of({"", file.first, 1, static_cast<int>(file.second.size())});
        });
    }

private:
    const std::map<std::pair<std::string, int>, LineMatch>& matches_;
    std::map<std::string, std::vector<std::string>> lines_;
    int room_ = most_lines_shown;
};

View person_view(const ClassComparison& all, std::size_t work) {
    return View::object({{"label", all.label_of(work)}, {"full_name", all.corpus.works[work].name}});
}

View::Fields pair_fields(const ClassComparison& all, std::size_t index) {
    const SimilarPair& pair = all.pairs[index];
    return {{"number", static_cast<int>(index + 1)}, {"a", person_view(all, pair.a)},
            {"b", person_view(all, pair.b)},         {"score", two_places(pair.score)},
            {"percent", as_percent(pair.score)},     {"stands_out", index < all.standing_out}};
}

View pair_view(const ClassComparison& all, std::size_t index, const PairEvidence& evidence,
               const Censor& censor) {
    const SimilarPair& pair = all.pairs[index];
    std::array code = {MarkedCode(all.corpus.works[pair.a], evidence.lines[0], censor),
                       MarkedCode(all.corpus.works[pair.b], evidence.lines[1], censor)};
    View::Fields fields = pair_fields(all, index);
    fields.emplace_back("standing", all.standing_of(index));
    fields.emplace_back("code", two_places(pair.code));
    fields.emplace_back("has_oddities", !evidence.oddities.empty());
    fields.emplace_back("oddities", views_of(evidence.oddities, [&](SharedOddity each) {
                            each.text = censor.quotation(each.text);
                            return each.sentence();
                        }));
    fields.emplace_back("matches", views_of(evidence.matches, [&](const MatchedCode& match) {
                            return View::object({{"share", as_percent(match.share)},
                                                 {"sides", std::vector{code[0].view_of(match.sides[0]),
                                                                       code[1].view_of(match.sides[1])}}});
                        }));
    fields.emplace_back("wholes", views_of(std::array{0, 1}, [&](int side) {
                            return View::object({{"files", code.at(side).view_of_all()}});
                        }));
    return View::object(std::move(fields));
}

View histogram_of(const ClassComparison& all) {
    constexpr int bars = 20;
    std::array<int, bars> counts{};
    for (const double score : all.closest) ++counts.at(std::min(static_cast<int>(score * bars), bars - 1));
    const double tallest = std::max(1, std::ranges::max(counts));
    std::vector<View> views;
    for (int bar = 0; bar < bars; ++bar) {
        const int count = counts.at(bar);
        views.push_back(View::object({{"count", count == 0 ? View() : View(count)},
                                      {"height", as_percent(count / tallest)},
                                      {"from", bar % 4 == 0 ? fmt::format("{:.1f}", 1.0 * bar / bars) : ""},
                                      {"stands_out", bar + 1 > all.threshold * bars}}));
    }
    return views;
}

}  // namespace

std::string similarity_page(const ClassComparison& all, const Censor& censor) {
    const std::size_t count = std::min(std::max(all.standing_out, fewest_pairs_shown), all.pairs.size());
    const std::vector<PairEvidence> evidence = evidence_for(all, count);
    std::vector<View> pairs;
    std::vector<View> further;
    for (std::size_t index = 0; index < std::min(count, most_pairs_listed); ++index) {
        if (index < evidence.size()) {
            pairs.push_back(pair_view(all, index, evidence[index], censor));
        } else {
            further.push_back(View::object(pair_fields(all, index)));
        }
    }
    const View clusters = views_of(all.clusters, [&](const std::vector<std::size_t>& cluster) {
        return View::object(
            {{"size", static_cast<int>(cluster.size())},
             {"members", views_of(cluster, [&](std::size_t work) { return person_view(all, work); })}});
    });
    std::vector<std::string> warnings = widespread_sentences(all);
    warnings.insert(warnings.end(), all.corpus.warnings.begin(), all.corpus.warnings.end());
    return View::object({{"style", page_asset("base.css") + page_asset("work.css") + page_asset("class.css") +
                                       page_asset("similar.css")},
                         {"title", all.corpus.title},
                         {"summary", similarity_summary(all)},
                         {"caution", similarity_caution},
                         {"warnings", views_of(warnings, censor.message)},
                         {"usual_percent", as_percent(all.usual)},
                         {"threshold_percent", as_percent(all.threshold)},
                         {"histogram", histogram_of(all)},
                         {"has_clusters", !all.clusters.empty()},
                         {"clusters", clusters},
                         {"has_pairs", !pairs.empty()},
                         {"pairs", std::move(pairs)},
                         {"has_further", !further.empty()},
                         {"further", std::move(further)},
                         {"is_cut_short", count > most_pairs_listed}})
        .rendered("similar");
}

}  // namespace grader
