#include "kinds/suite/check_lines.h"

#include <fmt/format.h>

#include <map>
#include <optional>
#include <regex>

#include "support/text.h"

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
        : pattern_(pattern),
          takes_two_lines_(pattern.find("\\n") != std::string::npos || contains(pattern, '\n')) {}

    /// Nothing if the line does not fit, and empty if no group names it.
    std::optional<std::string> name_in(const std::string& before, const std::string& line) const {
        const std::string text = takes_two_lines_ ? before + "\n" + line : line;
        std::smatch groups;
        if (!std::regex_search(text, groups, pattern_)) return std::nullopt;
        for (std::size_t index = 1; index < groups.size(); ++index) {
            if (groups[index].length() > 0) return printable_line(trimmed(groups[index].str()));
        }
        return "";
    }

private:
    std::regex pattern_;
    bool takes_two_lines_;
};

}  // namespace

std::string without_colours(const std::string& text) {
    static const std::regex colour("\x1b\\[[0-9;]{0,20}m");
    return std::regex_replace(text, colour, "");
}

std::string fault_in_pattern(const std::string& pattern) {
    try {
        return std::regex_search("", std::regex(pattern)) ? "it fits an empty line" : "";
    } catch (const std::regex_error& fault) {
        return fault.what();
    }
}

std::vector<CheckLine> checks_in(const std::string& printed, const LinePatterns& patterns) {
    constexpr std::size_t longest_text = 600;
    const LineMatcher passed(patterns.passed);
    const LineMatcher failed(patterns.failed);
    std::vector<CheckLine> checks;
    std::map<std::string, int> uses;
    std::string before;
    for (const std::string& whole : lines_of(printed)) {
        const std::string line = fit_to_match(whole);
        const std::optional<std::string> failure = failed.name_in(before, line);
        std::optional<std::string> name = failure ? failure : passed.name_in(before, line);
        before = line;
        if (!name) {
            if (!checks.empty() && checks.back().text.size() < longest_text)
                checks.back().text += "\n" + line;
            continue;
        }
        if (name->empty()) name = std::to_string(checks.size() + 1);
        if (const int use = ++uses[*name]; use > 1) *name += fmt::format(" ({})", use);
        checks.push_back({.name = *name, .has_passed = !failure, .text = line});
    }
    return checks;
}

}  // namespace grader
