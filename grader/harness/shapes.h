#pragma once

#include <string>
#include <type_traits>
#include <utility>

// The kinds of type that can cross between a suite and a worker. They are told by what they can do, so
// that this file brings few standard headers into the student's translation unit.

namespace harness {

/// Lets a class with private state cross as a simpler value. Specialise it beside the calls:
///
///     template <> struct harness::Mapped<Grid> {
///         static std::vector<std::string> to(const Grid& grid);
///         static Grid from(const std::vector<std::string>& rows);
///     };
template <typename T>
struct Mapped {};

template <typename T>
concept IsMapped = requires(const T& value) { Mapped<T>::from(Mapped<T>::to(value)); };

template <typename T>
concept IsOptional = requires(T value) {
    value.has_value();
    value.reset();
    *value;
};

template <typename T>
concept IsContainer = requires(const T& value) {
    typename T::value_type;
    value.begin();
    value.size();
};

/// std::pair, std::tuple and std::array.
template <typename T>
concept IsTuple = requires { std::tuple_size<T>::value; };

struct AnyField {
    template <typename T>
    operator T() const;
};

template <typename T, typename... Fields>
constexpr std::size_t field_count() {
    if constexpr (IsTuple<T>) {
        return std::tuple_size<T>::value;
    } else if constexpr (requires { T{Fields{}..., AnyField{}}; }) {
        return field_count<T, Fields..., AnyField>();
    } else {
        return sizeof...(Fields);
    }
}

/// Calls `visit` with all the fields of a pair, a tuple or a plain struct.
template <typename T, typename Visit>
void with_fields(T& value, Visit visit) {
    using Plain = std::remove_const_t<T>;
    static_assert(IsTuple<Plain> || std::is_aggregate_v<Plain>,
                  "this type cannot cross to the worker: specialise harness::Mapped for it");
    constexpr std::size_t count = field_count<Plain>();
    static_assert(count >= 1 && count <= 6, "give a struct 1 to 6 fields, or specialise harness::Mapped");
    if constexpr (count == 1) {
        auto& [a] = value;
        visit(a);
    } else if constexpr (count == 2) {
        auto& [a, b] = value;
        visit(a, b);
    } else if constexpr (count == 3) {
        auto& [a, b, c] = value;
        visit(a, b, c);
    } else if constexpr (count == 4) {
        auto& [a, b, c, d] = value;
        visit(a, b, c, d);
    } else if constexpr (count == 5) {
        auto& [a, b, c, d, e] = value;
        visit(a, b, c, d, e);
    } else {
        auto& [a, b, c, d, e, f] = value;
        visit(a, b, c, d, e, f);
    }
}

}  // namespace harness
