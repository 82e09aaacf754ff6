#include "kinds/suite/check_lines.h"

#include <fmt/format.h>

#include <map>
#include <optional>
#include <regex>

#include "model/marks.h"
#include "support/text.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

/// std::regex recurses for each byte, so a long line loses its middle.
std::string fit_to_match(const std::string& line) {
    constexpr std::size_t kept_at_each_end = 300;
    std::string text = line;
    if (text.size() > 2 * kept_at_each_end) text.erase(kept_at_each_end, text.size() - 2 * kept_at_each_end);
    text = without_colours(text);
    return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

class LineMatcher {
public:
    explicit LineMatcher(const std::string& pattern)
        : takes_two_lines_(pattern.find("\\n") != std::string::npos || contains(pattern, '\n')) {
        if (!pattern.empty()) pattern_.emplace(pattern);
    }

    /// Those that matched some text. Nothing if the line does not fit.
    std::optional<Words> groups_in(const std::string& before, const std::string& line) const {
        const std::string text = takes_two_lines_ ? before + "\n" + line : line;
        std::smatch found;
        if (!pattern_ || !std::regex_search(text, found, *pattern_)) return std::nullopt;
        Words groups;
        for (std::size_t index = 1; index < found.size(); ++index) {
            if (found[index].length() > 0) groups.push_back(printable_line(trimmed(found[index].str())));
        }
        return groups;
    }

    bool takes_two_lines() const { return takes_two_lines_; }

private:
    std::optional<std::regex> pattern_;
    bool takes_two_lines_;
};

std::optional<CheckLine> score_of(const Words& groups) {
    if (groups.size() < 2) return std::nullopt;
    const std::optional<Marks> score = Marks::parse(groups[groups.size() - 2]);
    const std::optional<Marks> most = Marks::parse(groups.back());
    if (!score || !most || *most <= Marks()) return std::nullopt;
    return CheckLine{
        .name = fmt::format("{} out of {}", groups.size() > 2 ? groups.front() : "score", most->text()),
        .has_passed = *score >= *most,
        .score = std::max(score->number(), 0.0),
        .most = most->number()};
}

class CheckReader {
public:
    explicit CheckReader(const LinePatterns& patterns)
        : passed_(patterns.passed), failed_(patterns.failed), scored_(patterns.scored) {}

    /// It has no text yet, and no name unless a group gives one.
    std::optional<CheckLine> check_in(const std::string& before, const std::string& line) const {
        if (std::optional<CheckLine> scored = score_of(scored_.groups_in(before, line).value_or(Words())))
            return scored;
        const std::optional<Words> failure = failed_.groups_in(before, line);
        const std::optional<Words> groups = failure ? failure : passed_.groups_in(before, line);
        if (!groups) return std::nullopt;
        return CheckLine{.name = groups->empty() ? "" : groups->front(), .has_passed = !failure};
    }

    bool takes_two_lines() const { return passed_.takes_two_lines(); }

private:
    LineMatcher passed_;
    LineMatcher failed_;
    LineMatcher scored_;
};

}  // namespace

std::string without_colours(const std::string& text) {
    static const std::regex colour("\x1b\\[[0-9;]{0,20}m");
    return std::regex_replace(text, colour, "");
}

std::string fault_in_pattern(const std::string& pattern, unsigned least_groups) {
    try {
        const std::regex compiled(pattern);
        if (compiled.mark_count() < least_groups) return fmt::format("it needs {} groups", least_groups);
        return std::regex_search("", compiled) ? "it fits an empty line" : "";
    } catch (const std::regex_error& fault) {
        return fault.what();
    }
}

std::vector<CheckLine> checks_in(const std::string& printed, const LinePatterns& patterns) {
    constexpr std::size_t longest_text = 600;
    const CheckReader reader(patterns);
    std::vector<CheckLine> checks;
    std::map<std::string, int> uses;
    std::string before;
    for (const std::string& whole : lines_of(printed)) {
        const std::string line = fit_to_match(whole);
        std::optional<CheckLine> check = reader.check_in(before, line);
        before = line;
        if (!check) {
            if (!checks.empty() && checks.back().text.size() < longest_text)
                checks.back().text += "\n" + line;
            continue;
        }
        if (reader.takes_two_lines() && !checks.empty()) {
            std::string& earlier = checks.back().text;
            earlier.resize(std::min(earlier.rfind('\n'), earlier.size()));
        }
        if (check->name.empty()) check->name = std::to_string(checks.size() + 1);
        if (const int use = ++uses[check->name]; use > 1) check->name += fmt::format(" ({})", use);
        check->text = line;
        checks.push_back(std::move(*check));
    }
    return checks;
}

}  // namespace grader
