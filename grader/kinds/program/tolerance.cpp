#include "kinds/program/tolerance.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <map>

namespace grader {
namespace {

/// A sum of small multiples of powers of ten, by the power and with the highest first.
using Decimal = std::map<std::int64_t, std::int64_t, std::greater<>>;

Decimal decimal_of(const std::string& number) {
    constexpr std::size_t most_digits = 2000;
    constexpr std::int64_t largest_exponent = 1'000'000'000'000;
    const std::size_t end = std::min(number.find_first_of("eE"), number.size());
    const bool is_negative = number.starts_with('-');
    const std::size_t start = is_negative ? 1 : 0;
    auto power = static_cast<std::int64_t>(std::min(number.find('.'), end) - start);
    if (end < number.size())
        power += std::clamp<std::int64_t>(std::strtoll(&number[end + 1], nullptr, 10), -largest_exponent,
                                          largest_exponent);
    Decimal sum;
    for (std::size_t at = start; at < end && sum.size() < most_digits; ++at) {
        if (number[at] == '.') continue;
        --power;
        const int digit = number[at] - '0';
        if (digit != 0) sum[power] = is_negative ? -digit : digit;
    }
    return sum;
}

Decimal plus(Decimal sum, std::int64_t times, const Decimal& other) {
    for (const auto& [power, multiple] : other) sum[power] += times * multiple;
    return sum;
}

Decimal product(const Decimal& one, const Decimal& other) {
    Decimal sum;
    for (const auto& [power, multiple] : one) {
        for (const auto& [other_power, other_multiple] : other)
            sum[power + other_power] += multiple * other_multiple;
    }
    return sum;
}

bool is_below_zero(const Decimal& number) {
    // Once the leading terms come to this much, all the rest together cannot change the sign.
    constexpr std::int64_t decisive = 1'000'000;
    std::int64_t leading = 0;
    std::int64_t its_power = 0;
    for (const auto& [power, multiple] : number) {
        for (; leading != 0 && its_power > power; --its_power) {
            if (std::abs(leading) > decisive) return leading < 0;
            leading *= 10;
        }
        leading += multiple;
        its_power = power;
    }
    return leading < 0;
}

Decimal size_of(const Decimal& number) { return is_below_zero(number) ? plus({}, -1, number) : number; }

/// Doubles are far quicker, and are sure of any answer that is not near the edge.
bool is_plainly_within(double expected, double got, double tolerance) {
    constexpr double most_rounding = 1e-12;
    return std::abs(got - expected) / std::max(1.0, std::abs(expected)) + most_rounding <
           tolerance * (1 - most_rounding);
}

}  // namespace

bool is_within_tolerance(const std::string& expected, const std::string& got, double tolerance) {
    if (is_plainly_within(std::strtod(expected.c_str(), nullptr), std::strtod(got.c_str(), nullptr),
                          tolerance))
        return true;
    const Decimal wanted = decimal_of(expected);
    const Decimal error = size_of(plus(decimal_of(got), -1, wanted));
    const Decimal absolute = decimal_of(fmt::format("{}", tolerance));
    const Decimal relative = product(absolute, size_of(wanted));
    return !is_below_zero(plus(absolute, -1, error)) || !is_below_zero(plus(relative, -1, error));
}

}  // namespace grader
