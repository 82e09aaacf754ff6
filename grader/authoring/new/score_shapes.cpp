#include "authoring/new/score_shapes.h"

#include <algorithm>
#include <regex>

#include "support/text.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

const std::string score_group = R"((-?\d+(?:\.\d+)?))";
const std::string out_of = R"( *(?:/|of|out of) *)";

/// Each of the `endings` has the two groups of a score. What comes before it in a line names that, unless it
/// is the only one.
std::optional<LinePatterns> shape_among(const Words& endings, const std::string& printed) {
    Words used;
    std::ranges::copy_if(endings, std::back_inserter(used), [&](const std::string& ending) {
        return !checks_in(printed, {.scored = ending}).empty();
    });
    const LinePatterns unnamed{.scored = joined(used, "|")};
    const std::vector<CheckLine> scores = checks_in(printed, unnamed);
    if (scores.empty()) return std::nullopt;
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

std::optional<LinePatterns> shape_of_bare_scores(const std::string& printed) {
    return shape_among({R"(\b)" + score_group + " +out of +" + score_group + R"(\W*$)"}, printed);
}

std::vector<CheckLine> scores_that_count(std::vector<CheckLine> scores) {
    static const std::regex total(R"(^(?:your )?(?:total|final|overall)(?: score| grade)? out of)",
                                  std::regex::icase);
    if (scores.size() < 2) return scores;
    const CheckLine last = scores.back();
    const bool is_total =
        std::regex_search(last.name, total) && !std::regex_search(scores.front().name, total);
    const bool is_unnamed =
        last.name.starts_with("score out of") && !scores.front().name.starts_with("score out of");
    if (2 * last.most == sum_of_most(scores) && (is_total || is_unnamed)) {
        scores.pop_back();
        return scores;
    }
    return is_total ? std::vector{last} : scores;
}

double total_of(const std::vector<CheckLine>& scores) { return sum_of_most(scores_that_count(scores)); }

}  // namespace grader
