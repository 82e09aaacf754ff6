#pragma once

#include <string>
#include <tuple>

#include "harness/checks.h"

/// The arguments of a call.
using OneText = std::tuple<std::string>;
using TwoTexts = std::tuple<std::string, std::string>;

/// Whether a call gives the same for an odd spelling as for the plain one. The comparison is with the
/// student's own answer, so that a wrong answer is not charged again as a misreading.
template <typename Texts, typename Call>
testing::AssertionResult reads_like(Call call, const Texts& odd, const Texts& plain) {
    const auto expected = std::apply(call, plain);
    if (std::apply(call, odd) == expected) return testing::AssertionSuccess();
    const std::string listed = harness::show(plain);
    return harness::wrong({.expected = harness::show(expected) + ", as yours gives for " +
                                       listed.substr(1, listed.size() - 2)});
}
