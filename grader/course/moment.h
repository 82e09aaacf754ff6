#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace grader {

inline constexpr std::int64_t seconds_a_day = 86'400;

/// In bytes. No longer text is read as a date.
inline constexpr std::size_t longest_moment = 200;

/// A date and time as someone wrote it. Without an offset, it is on the clock of the term's time zone.
struct Moment {
    std::int64_t clock = 0;         ///< Seconds from 1970-01-01 00:00 on the same clock.
    std::optional<int> utc_offset;  ///< In seconds.
    bool has_time = true;           ///< False for a date alone.

    /// "2031-03-09 17:00:00", with "+01:00" if it has an offset. parse_moment reads it back.
    std::string text() const;
};

/// How to read a date such as 05/12/2016.
enum class DateOrder : std::uint8_t { unknown, day_first, month_first };

/// Reads "2031-03-09 17:00", "Sunday, 9 March 2031, 5:00 PM", "Mar 9, 2031" and "25/03/2031 17:00", each
/// with an optional offset, and with its words in any language. Throws InputError, with the cause and the
/// fix, at anything it would have to guess. `order` is used only where either number could be the month.
Moment parse_moment(std::string_view text, DateOrder order = DateOrder::unknown);

/// The order that a date such as 25/12/2016 must be in. Unknown for any other text.
DateOrder order_shown_by(const std::string& text);

/// More time for one student: an amount of it, or a new deadline.
struct Extension {
    std::int64_t seconds = 0;
    std::optional<Moment> until;

    bool is_any() const { return seconds > 0 || until; }
};

/// Reads nothing, "2", "2 days", "36 hours", "1 week" or a date. Throws InputError.
Extension parse_extension(std::string_view text, DateOrder order = DateOrder::unknown);

}  // namespace grader
