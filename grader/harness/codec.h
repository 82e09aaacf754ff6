#pragma once

#include "harness/shapes.h"
#include "harness/wire.h"

// Values to bytes and back: numbers, enumerations, strings, optionals, standard containers, pairs, tuples,
// plain structs and Mapped classes, nested to any depth.

namespace harness {

template <typename T>
void encode(Writer& out, const T& value) {
    if constexpr (has<Mapping, T>) {
        harness::encode(out, Mapped<T>::to(value));
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        out.number(static_cast<std::int64_t>(value));
    } else if constexpr (std::is_floating_point_v<T>) {
        out.real(static_cast<double>(value));
    } else if constexpr (std::is_same_v<T, std::string>) {
        out.text(value);
    } else if constexpr (has<OptionalValue, T>) {
        out.number(value.has_value() ? 1 : 0);
        if (value.has_value()) harness::encode(out, *value);
    } else if constexpr (has<Elements, T>) {
        out.number(static_cast<std::int64_t>(value.size()));
        for (const typename T::value_type& element : value) harness::encode(out, element);
    } else {
        harness::with_fields(value, [&out](const auto&... fields) { (harness::encode(out, fields), ...); });
    }
}

template <typename T>
T decode(Reader& in);

template <typename T>
T decode_container(Reader& in) {
    T elements{};
    const std::size_t count = in.count();
    if (has<TupleSize, T> && count != elements.size()) throw Garbled();
    // With no spare capacity, the sanitizer sees any read past the end.
    if constexpr (has<Capacity, T>) elements.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        if constexpr (has<TupleSize, T>) {
            elements[index] = harness::decode<typename T::value_type>(in);
        } else if constexpr (has<MappedValues, T>) {
            elements.insert(harness::decode<std::pair<typename T::key_type, typename T::mapped_type>>(in));
        } else if constexpr (has<Keys, T>) {
            elements.insert(harness::decode<typename T::value_type>(in));
        } else {
            elements.push_back(harness::decode<typename T::value_type>(in));
        }
    }
    return elements;
}

template <typename T>
T decode(Reader& in) {
    if constexpr (has<Mapping, T>) {
        using Simpler = std::decay_t<decltype(Mapped<T>::to(std::declval<const T&>()))>;
        return Mapped<T>::from(harness::decode<Simpler>(in));
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        return static_cast<T>(in.number());
    } else if constexpr (std::is_floating_point_v<T>) {
        return static_cast<T>(in.real());
    } else if constexpr (std::is_same_v<T, std::string>) {
        return in.text();
    } else if constexpr (has<OptionalValue, T>) {
        return in.number() == 0 ? T() : T(harness::decode<typename T::value_type>(in));
    } else if constexpr (has<Elements, T>) {
        return harness::decode_container<T>(in);
    } else {
        T value{};
        harness::with_fields(value, [&in](auto&... fields) {
            ((fields = harness::decode<std::remove_reference_t<decltype(fields)>>(in)), ...);
        });
        return value;
    }
}

/// A parameter whose new value the caller sees: a reference that is not const.
template <typename Parameter>
inline constexpr bool is_written_back =
    std::is_lvalue_reference_v<Parameter> && !std::is_const_v<std::remove_reference_t<Parameter>>;

}  // namespace harness
