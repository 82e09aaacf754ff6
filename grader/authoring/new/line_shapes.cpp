#include "authoring/new/line_shapes.h"

#include <fmt/format.h>

#include <algorithm>
#include <regex>
#include <set>

#include "authoring/new/score_shapes.h"
#include "support/text.h"
#include "support/tokens.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

const std::string good_word = "(?:PASS(?:ED)?|[Pp]ass(?:ed)?|OK|[Oo]k|SUCCESS|[Ss]uccess)";
const std::string bad_word =
    "(?:FAIL(?:ED|URE)?|[Ff]ail(?:ed|ure)?|ERROR|NOT OK|[Nn]ot [Oo]k|(?:did )?not pass(?:ed)?)";

std::vector<CheckLine> lines_that_fit(const std::string& pattern, const std::string& printed) {
    return checks_in(printed, {pattern, pattern});
}

/// The start of a pattern, which keeps out the kinds of summary that the solution prints, such as "All 5
/// tests passed".
std::string without_summaries(const std::string& printed) {
    const std::string things = R"((?:[Tt]ests|TESTS|[Cc]hecks|[Cc]ases|[Aa]ssertions)\b)";
    const Words summaries = {
        R"(\W*(?:(?:[Tt]est )?\w+: *)?(?:All|all|ALL) (?:passed|PASSED|.*\b)" + things + ")",
        R"((?:.*[:=*] *)?\d+ ?(?:/|of|out of) ?\d+ (?:\w+ )?(?:passed|PASSED))", R"(.*\b\d+ )" + things,
        R"(\W*(?:(?:[Tt]ests|[Tt]otal) )*(?:[Pp]ass(?:ed)?|[Ff]ail(?:ed)?|PASSED|FAILED)(?:: *\d+(?:$|,| ?/| o)| \d+ ?(?:/|o)))",
        R"(.*\d+ (?:passed|failed),? +\d+ (?:passed|failed))"};
    std::string start = "^";
    for (const std::string& summary : summaries) {
        if (!lines_that_fit("^" + summary, printed).empty()) start += "(?!" + summary + ")";
    }
    return start;
}

/// Of two that fit as many lines, the earlier is taken. The looser ones begin with `start`.
std::vector<LinePatterns> usual_shapes(const std::string& printed, const std::string& start) {
    // Some checks speak only when they fail.
    const std::string any_failure = start + R"((.*\bFAIL(?:ED|URE)?\b.*))";
    const std::string or_other = lines_that_fit(any_failure, printed).empty() ? "|" + any_failure : "";
    const LinePatterns word_last = {
        .passed = start + R"((\W*\w.*?)\W*\b)" + good_word + R"((?:\W*| \x28.*\x29)$)",
        .failed =
            start + R"((?!.*\bPASS(?:ED)?\W*$)(\W*\w.*?)\W*\b)" + bad_word + R"((?:\W*$|[:!,\]]| [-\x28]))"};
    // A time after a name differs from run to run.
    const std::string name = R"((\w.*?)(?: *\x28[\d.]+ ?(?:ns|µs|us|ms|s)\x29)?$)";
    const LinePatterns word_first = {.passed = start + R"(\W*)" + good_word + R"(\b\W*)" + name,
                                     .failed = start + R"(\W*)" + bad_word + R"(\b\W*)" + name};
    return {
        {.passed = R"(^ok\b *(\d*)(?!.*# *(?:SKIP|skip|TODO)))",
         .failed = R"(^not ok\b *(\d*)(?!.*# *TODO))"},
        {.passed = R"(^[^: ]+:\d+:(\w+):PASS)", .failed = R"(^[^: ]+:\d+:(\w+):FAIL)"},
        {.passed = R"(^\S+:\d+:P:(.*?:\w+:\d+): )", .failed = R"(^\S+:\d+:[FE]:(.*?:\w+:\d+): )"},
        {.passed = R"(^PASS (\w+):)", .failed = R"(^FAIL (\w+):)"},
        {.passed = R"(^ *(\S.*?)? *\[ OK +\])",
         .failed = R"(^ *(\S.*?)? *\[ (?:FAIL|FAILED|ERROR) *\](?! *\d+ tests?\b))"},
        {.passed = R"(^(?:Running|Testing)(?: test)?:? (.*)\n\W*)" + good_word + R"(\W*$)",
         .failed = R"(^(?:Running|Testing)(?: test)?:? (.*)\n\W*)" + bad_word + R"(\b)"},
        {.passed = R"(^\W*)" + good_word + R"(\W*$)", .failed = start + R"(\W*)" + bad_word + R"(\b)"},
        {.passed = word_last.passed, .failed = word_last.failed + or_other},
        {.passed = word_first.passed, .failed = word_first.failed + or_other},
        {.passed = word_first.passed + "|" + word_last.passed,
         .failed = word_first.failed + "|" + word_last.failed + or_other},
        {.passed = R"(^ *\[?(?:✓|✔|✅)\W*(?:)" + name + "|$)",
         .failed = R"(^ *\[?(?:✗|✘|✖|❌)\W*(?:)" + name + "|$)"},
    };
}

std::optional<LinePatterns> best_shape_for(const std::string& printed, const std::string& start) {
    std::optional<LinePatterns> best;
    std::size_t most = 0;
    for (const LinePatterns& shape : usual_shapes(printed, start)) {
        const std::size_t count = checks_in(printed, shape).size();
        if (count <= most) continue;
        best = shape;
        most = count;
    }
    return best;
}

/// A last check that counts the others is a summary in any language, as "23 test(s)" is. Returns the pattern
/// of such a count, or nothing.
std::optional<std::string> count_in_summary(const std::vector<CheckLine>& checks) {
    if (checks.size() < 3) return std::nullopt;
    const std::string last = lines_of(checks.back().text).front();
    std::smatch found;
    if (!std::regex_search(last, found, std::regex(fmt::format(R"(\b{} ([A-Za-z]+))", checks.size() - 1))))
        return std::nullopt;
    const std::string count = R"(.*\b\d+ )" + found.str(1);
    const std::regex pattern(count);
    const auto has_count = [&](const CheckLine& check) {
        return std::regex_search(lines_of(check.text).front(), pattern);
    };
    return std::ranges::count_if(checks, has_count) == 1 ? std::optional(count) : std::nullopt;
}

std::optional<LinePatterns> shape_of_verdicts(const std::string& printed) {
    const std::string start = without_summaries(printed);
    const std::optional<LinePatterns> shape = best_shape_for(printed, start);
    const std::optional<std::string> count =
        shape ? count_in_summary(checks_in(printed, *shape)) : std::nullopt;
    return count ? best_shape_for(printed, start + "(?!" + *count + ")") : shape;
}

std::string line_in_quotes(const CheckLine& check) {
    return "'" + clipped(lines_of(check.text).front(), 80) + "'";
}

bool are_all_passed(const LinePatterns& shape, const std::string& printed) {
    return std::ranges::all_of(checks_in(printed, shape), &CheckLine::has_passed);
}

/// The words such as FAILED that the code has in quotes.
std::set<std::string> words_for_failure(const std::string& code) {
    static const std::regex escape(R"(\\(?:033|x1[bB]|e)\[[0-9;]*m|\\.)");
    static const std::regex word(R"(\b(?:fail(?:s|ed|ure)?|incorrect|wrong|mismatch)\b)", std::regex::icase);
    std::set<std::string> words;
    for (const CodeToken& token : code_tokens(code)) {
        if (!token.text.starts_with('"')) continue;
        const std::string text = std::regex_replace(std::string(token.text), escape, " ");
        for (std::sregex_iterator each(text.begin(), text.end(), word), end; each != end; ++each)
            words.insert(each->str());
    }
    return words;
}

/// Patterns for the starts of the lines that have the word, as in "3 passed, 0 failed" or "Failed: 0". A
/// count other than 0 may vary.
std::set<std::string> harmless_uses_of(const std::string& word, const std::string& printed) {
    static const std::regex special(R"([\\^$.|?*+()\[\]{}])");
    static const std::regex count(R"(\b(?!0\b)\d+)");
    std::set<std::string> starts;
    const std::regex use(R"(^.*?\b)" + word + R"(\b(?:\W+0\b|(?: [A-Za-z]+)*))");
    for (const CheckLine& check : lines_that_fit(R"(\b)" + word + R"(\b)", printed)) {
        const std::string line = lines_of(check.text).front();
        if (std::smatch start; std::regex_search(line, start, use))
            starts.insert(
                std::regex_replace(std::regex_replace(start.str(), special, R"(\$&)"), count, R"(\d+)"));
    }
    return starts;
}

}  // namespace

std::optional<LinePatterns> shape_of_checks(const std::string& printed) {
    const std::optional<LinePatterns> verdicts = shape_of_verdicts(printed);
    std::optional<LinePatterns> scores = shape_of_points(printed);
    if (!scores && !verdicts) scores = shape_of_tallies(printed);
    if (!scores && !shape_of_tallies(printed)) scores = shape_of_bare_scores(printed);
    // One that the solution does not have in full may be data, or say how far the program has come.
    if (!scores || !are_all_passed(*scores, printed)) return verdicts;
    if (!verdicts) return scores;
    // Where each verdict is a point, they say more than their sum does, and outlast a crash.
    if (total_of(checks_in(printed, *scores)) == static_cast<double>(checks_in(printed, *verdicts).size()))
        return verdicts;
    // A failure that costs no point then asks for review.
    if (are_all_passed(*verdicts, printed)) scores->failed = verdicts->failed;
    return scores;
}

Words scores_in(const std::string& printed) {
    std::optional<LinePatterns> shape = shape_of_points(printed);
    if (!shape) shape = shape_of_tallies(printed);
    Words lines;
    for (const CheckLine& check : checks_in(printed, shape.value_or(LinePatterns())))
        lines.push_back(line_in_quotes(check));
    return lines;
}

std::string pattern_of_failures(const std::string& code, const std::string& printed) {
    Words unprinted;
    Words patterns;
    for (const std::string& word : words_for_failure(code)) {
        const std::set<std::string> harmless = harmless_uses_of(word, printed);
        if (harmless.empty()) {
            unprinted.push_back(word);
        } else {
            patterns.push_back(fmt::format(R"(^(?!{}).*\b{}\b)",
                                           joined(Words(harmless.begin(), harmless.end()), "|"), word));
        }
    }
    if (!unprinted.empty()) patterns.push_back(R"(\b(?:)" + joined(unprinted, "|") + R"()\b)");
    return joined(patterns, "|");
}

Words uncounted_verdicts(const std::string& printed, const LinePatterns& chosen) {
    const std::vector<CheckLine> counted = checks_in(printed, chosen);
    Words lines;
    const std::string scores = R"(\d+ ?/ ?\d+)";
    const std::string verdicts = R"(\b(?:)" + good_word + "|" + bad_word + R"()\b|[Ss]core\W+)" + scores;
    for (const CheckLine& other : lines_that_fit(chosen.scored.empty() ? verdicts : scores, printed)) {
        const std::string line = lines_of(other.text).front();
        // A program may list its results again at its end.
        const auto is_it = [&](const CheckLine& check) {
            return lines_of(check.text).front() == line ||
                   line.find('"' + check.name + '"') != std::string::npos;
        };
        if (std::ranges::none_of(counted, is_it)) lines.push_back(line_in_quotes(other));
    }
    return lines;
}

Words checks_with_points(const std::string& printed, const LinePatterns& chosen) {
    static const std::regex points(R"(\b(score|points?|pts|marks?)\W{1,3}\d|\d ?(points?|pts|marks?)\b)",
                                   std::regex::icase);
    Words lines;
    if (!chosen.scored.empty()) return lines;
    for (const CheckLine& check : checks_in(printed, chosen)) {
        if (std::regex_search(lines_of(check.text).front(), points)) lines.push_back(line_in_quotes(check));
    }
    return lines;
}

LinePatterns without_names(const LinePatterns& patterns) {
    static const std::regex group(R"(\((?!\?))");
    return {std::regex_replace(patterns.passed, group, "(?:"),
            std::regex_replace(patterns.failed, group, "(?:"), patterns.scored};
}

}  // namespace grader
