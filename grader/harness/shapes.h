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

/// Whether `Trait<T>` names a type. Concepts would be plainer, but an assignment's standard may be C++17.
template <template <typename> typename Trait, typename T, typename = void>
inline constexpr bool has = false;
template <template <typename> typename Trait, typename T>
inline constexpr bool has<Trait, T, std::void_t<Trait<T>>> = true;

template <typename T>
using Mapping = decltype(Mapped<T>::from(Mapped<T>::to(std::declval<const T&>())));
template <typename T>
using OptionalValue =
    decltype(std::declval<T&>().has_value(), std::declval<T&>().reset(), *std::declval<T&>());
template <typename T>
using Elements = decltype(std::declval<const T&>().begin(), std::declval<const T&>().size(),
                          std::declval<typename T::value_type*>());
/// std::pair, std::tuple and std::array have one.
template <typename T>
using TupleSize = decltype(std::tuple_size<T>::value);
template <typename T>
using Capacity = decltype(std::declval<T&>().reserve(0));
template <typename T>
using Keys = typename T::key_type;
template <typename T>
using MappedValues = typename T::mapped_type;

struct AnyField {
    template <typename T>
    operator T() const;
};

template <typename... Fields>
struct MadeOf {
    template <typename T>
    using Aggregate = decltype(T{Fields{}...});
};

template <typename T, typename... Fields>
constexpr std::size_t field_count() {
    if constexpr (has<TupleSize, T>) {
        return std::tuple_size<T>::value;
    } else if constexpr (has<MadeOf<Fields..., AnyField>::template Aggregate, T>) {
        return field_count<T, Fields..., AnyField>();
    } else {
        return sizeof...(Fields);
    }
}

/// Calls `visit` with all the fields of a pair, a tuple or a plain struct.
template <typename T, typename Visit>
void with_fields(T& value, Visit visit) {
    using Plain = std::remove_const_t<T>;
    static_assert(has<TupleSize, Plain> || std::is_aggregate_v<Plain>,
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
