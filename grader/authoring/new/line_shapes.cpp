#include "authoring/new/line_shapes.h"
#include "support/text.h"

#include <regex>

namespace grader {
namespace {

/// Of two that fit as many lines, the earlier is taken.
std::vector<LinePatterns> usual_shapes() {
    const std::string good = "(?:PASS(?:ED)?|[Pp]ass(?:ed)?|OK|[Oo]k|SUCCESS|[Ss]uccess)";
    const std::string bad =
        "(?:FAIL(?:ED|URE)?|[Ff]ail(?:ed|ure)?|ERROR|NOT OK|[Nn]ot [Oo]k|(?:did )?not pass(?:ed)?)";
    // A line such as "All 5 tests passed" or "Passed: 5/5" sums up, and is no check.
    const std::string no_summary =
        R"(^(?!.*\b(?:[Aa]ll|ALL|[Tt]otal|TOTAL|[Tt]ests|TESTS|[Cc]hecks|[Cc]ases|[Aa]ssertions)\b(?![./:]\w)))";
    const std::string no_count = R"((?!\d+\s*(?:/|of|out of)\s*\d))";
    return {
        {.passed = R"(^ok\b *(\d*)(?!.*# *(?:SKIP|skip|TODO)))",
         .failed = R"(^not ok\b *(\d*)(?!.*# *TODO))"},
        {.passed = R"(^[^: ]+:\d+:(\w+):PASS)", .failed = R"(^[^: ]+:\d+:(\w+):FAIL)"},
        {.passed = R"(^(?:Running|Testing)(?: test)?:? (.*)\n\W*)" + good + R"(\W*$)",
         .failed = R"(^(?:Running|Testing)(?: test)?:? (.*)\n\W*)" + bad + R"(\b)"},
        {.passed = R"(^\W*)" + good + R"(\W*$)", .failed = R"(^\W*)" + bad + R"(\b)"},
        {.passed = no_summary + R"((\W*\w.*?)\W*\b)" + good + R"(\W*$)",
         .failed = no_summary + R"((\W*\w.*?)\W*\b)" + bad + R"((?:\W*$|[:!,\]]| [-\x28]))"},
        {.passed = no_summary + R"(\W*)" + good + R"(\b\W*)" + no_count + R"((\w.*))",
         .failed = no_summary + R"(\W*)" + bad + R"(\b\W*)" + no_count + R"((\w.*))"},
    };
}

}  // namespace

std::optional<LinePatterns> shape_of_checks(const std::string& printed) {
    std::optional<LinePatterns> best;
    std::size_t most = 0;
    for (const LinePatterns& shape : usual_shapes()) {
        const std::size_t count = checks_in(printed, shape).size();
        if (count <= most) continue;
        best = shape;
        most = count;
    }
    return best;
}

std::string uncounted_check(const std::string& printed, const LinePatterns& chosen) {
    const std::vector<CheckLine> counted = checks_in(printed, chosen);
    for (const LinePatterns& shape : usual_shapes()) {
        for (const CheckLine& other : checks_in(printed, shape)) {
            const std::string line = lines_of(other.text).front();
            // A program may list its results again at its end.
            const auto is_it = [&](const CheckLine& check) {
                return check.text.starts_with(line) || mentions(line, check.name);
            };
            if (std::ranges::none_of(counted, is_it)) return line;
        }
    }
    return "";
}

LinePatterns without_names(const LinePatterns& patterns) {
    static const std::regex group(R"(\((?!\?))");
    return {std::regex_replace(patterns.passed, group, "(?:"),
            std::regex_replace(patterns.failed, group, "(?:")};
}

}  // namespace grader
