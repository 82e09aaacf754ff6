#include "course/moment.h"

#include <absl/time/civil_time.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "model/marks.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr std::string_view small_letters = "abcdefghijklmnopqrstuvwxyz";

/// Removes and returns the longest start of `text` that is made of `bytes`.
std::string_view take_run(std::string_view& text, std::string_view bytes) {
    const std::string_view run = text.substr(0, text.find_first_not_of(bytes));
    text.remove_prefix(run.size());
    return run;
}

/// -1 unless it is one to four digits.
int small_number(std::string_view digits) {
    return digits.empty() || digits.size() > 4 ? -1 : std::stoi(std::string(digits));
}

/// From 1, or 0 if `word` starts none of the names.
template <typename Names>
int place_among(const Names& names, std::string_view word) {
    const auto found =
        std::ranges::find_if(names, [&](std::string_view name) { return name.starts_with(word); });
    return word.size() < 3 || found == names.end() ? 0 : 1 + static_cast<int>(found - names.begin());
}

class MomentParser {
public:
    MomentParser(std::string_view text, DateOrder order) : original_(text), order_(order) {}

    Moment parse() const {
        const std::string lower = replaced(replaced(lower_case(original_), "\u202f", " "), "\u00a0", " ");
        const std::size_t colon = lower.find(':');
        const std::size_t split =
            colon == std::string::npos ? lower.size() : lower.find_last_not_of(decimal_digits, colon - 1) + 1;
        Moment moment{.clock = date(std::string_view(lower).substr(0, split)),
                      .has_time = split < lower.size()};
        if (!moment.has_time) return moment;
        std::string_view rest = std::string_view(lower).substr(split);
        moment.clock += time_of_day(rest);
        if ((absl::CivilSecond() + moment.clock).year() > 9999) refuse("is after the year 9999");
        moment.utc_offset = offset(rest);
        return moment;
    }

private:
    [[noreturn]] void refuse(std::string_view cause = "is not a date and time that can be read") const {
        throw InputError("'{}' {}; write it as year-month-day and time, like 2031-03-09 17:00", original_,
                         cause);
    }

    std::int64_t date(std::string_view text) const {
        constexpr std::array months = {"january", "february", "march",     "april",   "may",      "june",
                                       "july",    "august",   "september", "october", "november", "december"};
        constexpr std::array weekdays = {"monday", "tuesday",  "wednesday", "thursday",
                                         "friday", "saturday", "sunday"};
        constexpr std::array<std::string_view, 8> fillers = {"", "t", "at", "of", "st", "nd", "rd", "th"};
        std::vector<int> numbers;
        int named_month = 0;
        while (!text.empty()) {
            const std::size_t before = text.size();
            take_run(text, " ,./-");
            if (const auto digits = take_run(text, decimal_digits); !digits.empty())
                numbers.push_back(small_number(digits));
            const std::string_view word = take_run(text, small_letters);
            if (place_among(months, word) > 0) {
                named_month = place_among(months, word);
            } else if (text.size() == before ||
                       (!contains(fillers, word) && place_among(weekdays, word) == 0)) {
                refuse();
            }
        }
        if (numbers.size() != (named_month > 0 ? 2 : 3)) refuse();
        const bool year_first = numbers.front() >= 1000;
        const int year = year_first ? numbers.front() : numbers.back();
        if (year < 1000) refuse("is ambiguous without a four-digit year");
        if (named_month > 0) return day_start(year, named_month, numbers[year_first ? 1 : 0]);
        if (year_first) return day_start(year, numbers[1], numbers[2]);
        const auto [low, high] = std::minmax(numbers[0], numbers[1]);
        if (high > 12 || low == high) return day_start(year, low, high);
        if (order_ == DateOrder::unknown) {
            throw InputError(
                "'{}' is ambiguous: either number could be the month. Put date_order = \"dmy\" or \"mdy\" at "
                "the top of the "
                "term file, or write it like 2031-03-09 17:00",
                original_);
        }
        const bool day_first = order_ == DateOrder::day_first;
        return day_start(year, numbers[day_first ? 1 : 0], numbers[day_first ? 0 : 1]);
    }

    std::int64_t day_start(int year, int month, int day) const {
        const absl::CivilSecond start(year, month, day);
        if (start.month() != month || start.day() != day) refuse("is not a day of the calendar");
        return start - absl::CivilSecond();
    }

    int time_of_day(std::string_view& text) const {
        int hour = small_number(take_run(text, decimal_digits));
        take_run(text, ":");
        const int minute = small_number(take_run(text, decimal_digits));
        const int second = take_run(text, ":").empty() ? 0 : small_number(take_run(text, decimal_digits));
        if (!take_run(text, ".").empty()) take_run(text, decimal_digits);
        take_run(text, " ");
        if (const std::string half = replaced(std::string(take_run(text, "apm.")), ".", ""); !half.empty()) {
            if ((half != "am" && half != "pm") || hour < 1 || hour > 12) refuse();
            hour = hour % 12 + (half == "pm" ? 12 : 0);
        }
        const int seconds = (hour * 60 + minute) * 60 + second;
        if (std::min({hour, minute, second}) < 0 || std::max(minute, second) > 59 || seconds > seconds_a_day)
            refuse();
        return seconds;
    }

    std::optional<int> offset(std::string_view text) const {
        take_run(text, " ");
        if (text.empty()) return std::nullopt;
        const std::string_view word = take_run(text, small_letters);
        if (!word.empty() && word != "z" && word != "utc" && word != "gmt") {
            refuse("names its zone by letters, which are ambiguous");
        }
        if (text.empty()) return 0;
        const std::string_view sign = take_run(text, "+-");
        std::string digits = replaced(std::string(take_run(text, "0123456789:")), ":", "");
        if (digits.size() <= 2 && !digits.empty()) digits += "00";
        const int value = small_number(digits);
        if (sign.size() != 1 || !text.empty() || value < 0 || value > 1400 || value % 100 > 59) refuse();
        return (sign == "-" ? -60 : 60) * (value / 100 * 60 + value % 100);
    }

    std::string_view original_;
    DateOrder order_;
};

}  // namespace

std::string Moment::text() const {
    const absl::CivilSecond time = absl::CivilSecond() + clock;
    std::string written = fmt::format("{}-{:02}-{:02}", time.year(), time.month(), time.day());
    if (has_time) written += fmt::format(" {:02}:{:02}:{:02}", time.hour(), time.minute(), time.second());
    if (!utc_offset) return written;
    const int minutes = std::abs(*utc_offset) / 60;
    return written + fmt::format("{}{:02}:{:02}", *utc_offset < 0 ? '-' : '+', minutes / 60, minutes % 60);
}

Moment parse_moment(std::string_view text, DateOrder order) { return MomentParser(text, order).parse(); }

DateOrder order_shown_by(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_of(decimal_digits), text.size()));
    std::array<int, 3> numbers{};
    for (int& number : numbers) {
        number = small_number(take_run(text, decimal_digits));
        take_run(text, " ./-");
    }
    const auto [low, high] = std::minmax(numbers[0], numbers[1]);
    if (numbers[2] < 1000 || low < 1 || low > 12 || high <= 12 || high > 31) return DateOrder::unknown;
    return numbers[0] == high ? DateOrder::day_first : DateOrder::month_first;
}

Extension parse_extension(std::string_view text, DateOrder order) {
    const std::string lower = lower_case(trimmed(text));
    if (lower.empty()) return {};
    const std::size_t end = std::min(lower.find_first_not_of("+0123456789.,"), lower.size());
    const std::optional<Marks> amount = Marks::parse(replaced(lower.substr(0, end), ",", "."));
    const std::string unit = trimmed(lower.substr(end));
    for (const auto& [name, hours] :
         {std::pair<std::string_view, int>{"days", 24}, {"hours", 1}, {"weeks", 168}}) {
        if (!amount || !name.starts_with(unit)) continue;
        const std::int64_t seconds = std::llround(amount->number() * hours * 3600);
        if (seconds > 366 * seconds_a_day)
            throw InputError("'{}' would be an extension of more than a year", text);
        return {.seconds = seconds};
    }
    try {
        return {.until = parse_moment(text, order)};
    } catch (const InputError& error) {
        throw InputError("{}, or give a number of days", error.what());
    }
}

}  // namespace grader
