#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

// The names of months, weekdays and the halves of a day, in every language that ICU knows.

namespace grader {

enum class HalfOfDay : std::uint8_t { unsaid, am, pm };

/// What the words around a time of day mean in one language.
struct DateReading {
    int month = 0;             ///< From 1, or 0 if none is named.
    std::vector<int> numbers;  ///< The rest of the date, as it was written: two with a month, or else three.
    HalfOfDay half = HalfOfDay::unsaid;
};

/// A reading for each language that explains every word of the date, and of what follows its time of day.
/// A date that is all English is read only as English.
std::vector<DateReading> readings_of_date(std::string_view date, std::string_view after_time);

}  // namespace grader
