#include "model/usage.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace grader {

void Usage::add(const Usage& more) {
    used.insert(more.used.begin(), more.used.end());
    recurses = recurses || more.recurses;
    calls_unseen = calls_unseen || more.calls_unseen;
}

const RuleSetting* must_use_among(const std::vector<RuleSetting>& settings) {
    const auto found = std::ranges::find(settings, "must-use", &RuleSetting::rule);
    return found == settings.end() || found->effect == Effect::off ? nullptr : &*found;
}

std::optional<Finding> shortfall_of(const Usage& usage, const RuleSetting& setting,
                                    const std::string& function) {
    std::vector<std::string> unused = setting.functions;
    std::erase_if(unused, [&](const std::string& name) { return usage.used.contains(name); });
    std::vector<std::string> faults;
    std::vector<std::string> hints;
    if (!unused.empty()) {
        faults.push_back(fmt::format("never uses {}", fmt::join(unused, " or ")));
        hints.push_back(fmt::format("build on {}", fmt::join(unused, " and ")));
    }
    if (setting.recursion && !usage.recurses) {
        faults.emplace_back("does not use recursion");
        hints.push_back("have " + (function.empty() ? "a function" : function + ", or a helper,") +
                        " call itself on a smaller problem");
    }
    if (faults.empty()) return std::nullopt;
    return Finding{.rule = setting.rule,
                   .effect = setting.effect,
                   .message = fmt::format("{} {}", function.empty() ? "the code" : function,
                                          fmt::join(faults, ", and ")),
                   .hint = fmt::format("{}", fmt::join(hints, "; "))};
}

}  // namespace grader
