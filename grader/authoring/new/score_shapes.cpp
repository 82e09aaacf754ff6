#include "authoring/new/score_shapes.h"

#include <algorithm>
#include <regex>

#include "support/text.h"

namespace grader {
namespace {

const std::string score_group = R"((-?\d+(?:\.\d+)?))";
const std::string out_of = R"( *(?:/|of|out of) *)";

/// "Test 1/10 passed" tells how far the program has come.
bool counts_up(const std::vector<CheckLine>& scores) {
    return scores.size() > 1 && scores[0].most == scores[1].most && scores[0].score < scores[1].score;
}

/// Each of the `endings` has the two groups of a score. What comes before it in a line names that, unless it
/// is the only one.
std::optional<LinePatterns> shape_among(const Words& endings, const std::string& printed) {
    Words used;
    std::ranges::copy_if(endings, std::back_inserter(used), [&](const std::string& ending) {
        return !checks_in(printed, {.scored = ending}).empty();
    });
    const LinePatterns unnamed{.scored = joined(used, "|")};
    const std::vector<CheckLine> scores = checks_in(printed, unnamed);
    if (scores.empty() || counts_up(scores)) return std::nullopt;
    if (scores.size() == 1) return unnamed;
    return LinePatterns{.scored = R"(^\W*(.*?)\W*(?:)" + unnamed.scored + ")"};
}

double sum_of_most(const std::vector<CheckLine>& scores) {
    double sum = 0;
    for (const CheckLine& each : scores) sum += each.most;
    return sum;
}

}  // namespace

std::optional<LinePatterns> shape_of_points(const std::string& printed) {
    const std::string word = R"((?:[Ss]cored?|SCORE|[Pp]oints?|POINTS|[Mm]arks?|[Gg]rade|pts)\b)";
    return shape_among({R"((?:\b|_))" + word + R"([^\d-]{0,12})" + score_group + out_of + score_group,
                        R"(\b)" + score_group + out_of + score_group + " " + word,
                        R"(\b)" + score_group + " " + word + R"( out of \D{0,12})" + score_group},
                       printed);
}

std::optional<LinePatterns> shape_of_tallies(const std::string& printed) {
    const std::string word = R"((?:[Pp]assed|PASSED|[Cc]orrect|[Ss]ucceeded)\b)";
    return shape_among({R"(\b)" + word + R"(\W*(\d+))" + out_of + R"((\d+))",
                        R"(\b(\d+))" + out_of + R"((\d+) (?:\w+ ){0,2})" + word},
                       printed);
}

std::vector<CheckLine> scores_that_count(std::vector<CheckLine> scores) {
    static const std::regex total(R"(\b(?:total|final|overall)\b)", std::regex::icase);
    if (scores.size() < 2) return scores;
    const CheckLine last = scores.back();
    if (2 * last.most == sum_of_most(scores) && (scores.size() > 2 || std::regex_search(last.name, total))) {
        scores.pop_back();
        return scores;
    }
    const auto is_total = [](const CheckLine& each) { return std::regex_search(each.name, total); };
    return is_total(last) && !is_total(scores.front()) ? std::vector{last} : scores;
}

double total_of(const std::vector<CheckLine>& scores) { return sum_of_most(scores_that_count(scores)); }

}  // namespace grader
