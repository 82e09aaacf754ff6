#include "kinds/suite/command_line.h"

#include <algorithm>

#include "support/text.h"

namespace grader {
namespace {

const Words catch_options = {"--rng-seed", "1", "--out", "/dev/null"};
const Words doctest_options = {"--case-sensitive=true", "--no-breaks=true", "--rand-seed=1",
                               "--out=/dev/null"};

/// Catch takes a * at either end for any text, and has no way to escape it.
bool catch_selects(const std::string& asked, const std::string& name) {
    const std::string whole = lower_case(name);
    std::string part = lower_case(asked);
    const bool is_open_at_start = part.starts_with('*');
    if (is_open_at_start) part.erase(0, 1);
    const bool is_open_at_end = part.ends_with('*');
    if (is_open_at_end) part.pop_back();
    if (is_open_at_start && is_open_at_end) return whole.find(part) != std::string::npos;
    if (is_open_at_start) return whole.ends_with(part);
    return is_open_at_end ? whole.starts_with(part) : whole == part;
}

std::string catch_pattern(const std::string& name) {
    std::string pattern;
    for (const char letter : name) {
        const bool is_special =
            contains(std::string_view("\\,[]\"~"), letter) || (pattern.empty() && letter == '-');
        if (is_special) pattern += '\\';
        pattern += letter;
    }
    return pattern;
}

Words catch_command(const std::string& name, const Words& others) {
    Words command = {"suite", catch_pattern(name)};
    for (const std::string& other : others) {
        if (catch_selects(name, other) && !catch_selects(other, name))
            command.push_back("~" + catch_pattern(other));
    }
    return command + catch_options;
}

/// A ? stands for any one letter, and so for each that doctest gives a meaning.
std::string doctest_pattern(std::string name) {
    std::ranges::replace_if(
        name, [](char letter) { return contains(std::string_view("*,\\"), letter); }, '?');
    return name;
}

bool doctest_selects(const std::string& asked, const std::string& name) {
    return std::ranges::equal(doctest_pattern(asked), name,
                              [](char wanted, char found) { return wanted == '?' || wanted == found; });
}

Words doctest_command(const std::string& name, const Words& others) {
    Words command = Words{"suite", "--test-case=" + doctest_pattern(name)} + doctest_options;
    Words excluded;
    for (const std::string& other : others) {
        if (doctest_selects(name, other) && !doctest_selects(other, name))
            excluded.push_back(doctest_pattern(other));
    }
    if (!excluded.empty()) command.push_back("--test-case-exclude=" + joined(excluded, ","));
    return command;
}

}  // namespace

Words command_for_test(Framework framework, const std::string& name, const Words& others) {
    if (framework == Framework::googletest) return {"suite", "--gtest_filter=" + name};
    if (framework == Framework::catch2) return catch_command(name, others);
    if (framework == Framework::doctest) return doctest_command(name, others);
    return {"program"};
}

Words command_for_tests(Framework framework, const Words& names) {
    if (framework == Framework::googletest) return {"suite", "--gtest_filter=" + joined(names, ":")};
    Words patterns = names;
    if (framework == Framework::catch2) {
        std::ranges::transform(names, patterns.begin(), catch_pattern);
        return Words{"suite", joined(patterns, ",")} + catch_options;
    }
    std::ranges::transform(names, patterns.begin(), doctest_pattern);
    return Words{"suite", "--test-case=" + joined(patterns, ",")} + doctest_options;
}

}  // namespace grader
