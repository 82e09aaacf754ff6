#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/shapes.h"

namespace harness {

/// As a C++ literal, between two of `mark`.
std::string literal(std::string_view text, char mark);
std::string show_real(double value);
/// "{a, b}"
std::string braced(const std::vector<std::string>& items);

/// A value as a student would write it in C++. To spell a type of your own, declare
/// `std::string describe(const T&)` in its namespace, before the calls.
template <typename T>
std::string show(const T& value) {
    if constexpr (requires { std::string(describe(value)); }) {
        return describe(value);
    } else if constexpr (has<Mapping, T>) {
        return harness::show(Mapped<T>::to(value));
    } else if constexpr (std::is_same_v<T, bool>) {
        return value ? "true" : "false";
    } else if constexpr (std::is_same_v<T, char>) {
        return literal(std::string(1, value), '\'');
    } else if constexpr (std::is_enum_v<T>) {
        return std::to_string(static_cast<long long>(value));
    } else if constexpr (std::is_integral_v<T>) {
        return std::to_string(value);
    } else if constexpr (std::is_floating_point_v<T>) {
        return show_real(static_cast<double>(value));
    } else if constexpr (std::is_convertible_v<const T&, std::string_view>) {
        return literal(value, '"');
    } else if constexpr (has<OptionalValue, T>) {
        return value.has_value() ? harness::show(*value) : "std::nullopt";
    } else {
        std::vector<std::string> items;
        if constexpr (has<Elements, T>) {
            for (const typename T::value_type& element : value) items.push_back(harness::show(element));
        } else {
            harness::with_fields(value,
                                 [&items](const auto&... fields) { items = {harness::show(fields)...}; });
        }
        return braced(items);
    }
}

}  // namespace harness
