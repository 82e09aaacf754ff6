#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace grader {

/// An exact number of marks, held in millionths so that sums and percentages never drift.
class Marks {
public:
    constexpr Marks() = default;
    static constexpr Marks whole(std::int64_t marks) { return Marks(marks * unit); }
    /// The nearest value to a number read from JSON or TOML.
    static Marks nearest(double marks);
    /// Reads "3", "-1" or "1.25", with up to six decimals.
    static std::optional<Marks> parse(std::string_view text);

    /// "3" or "1.25": no trailing zeros.
    std::string text() const;
    double number() const { return static_cast<double>(millionths_) / unit; }
    bool is_whole() const { return millionths_ % unit == 0; }
    /// `percentage` per cent of these marks, rounded towards zero at the sixth decimal.
    Marks percent(Marks percentage) const;

    /// `part` of `whole` equal shares, rounded towards zero at the sixth decimal.
    Marks share(Marks part, Marks whole) const;

    constexpr Marks operator+(Marks other) const { return Marks(millionths_ + other.millionths_); }
    constexpr Marks operator-(Marks other) const { return Marks(millionths_ - other.millionths_); }
    constexpr Marks operator*(std::int64_t times) const { return Marks(millionths_ * times); }
    constexpr Marks& operator+=(Marks other) { return *this = *this + other; }
    constexpr auto operator<=>(const Marks&) const = default;

private:
    static constexpr std::int64_t unit = 1'000'000;
    constexpr explicit Marks(std::int64_t millionths) : millionths_(millionths) {}

    std::int64_t millionths_ = 0;
};

template <typename Items, typename MarksOf>
Marks sum_of(const Items& items, MarksOf marks_of) {
    Marks sum;
    for (const auto& item : items) sum += std::invoke(marks_of, item);
    return sum;
}

}  // namespace grader
