#include "course/moment.h"

#include <absl/time/civil_time.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <regex>
#include <set>

#include "model/marks.h"
#include "support/encoding/date_words.h"
#include "support/encoding/languages.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

int number_or_zero(const std::ssub_match& digits) { return digits.matched ? std::stoi(digits) : 0; }

class MomentParser {
public:
    MomentParser(std::string_view text, DateOrder order) : original_(text), order_(order) {}

    Moment parse() const {
        static const std::regex time_without_colon(R"(^([^:]* \d\d?)(?:\.| ?h ?)(\d\d\D*)$)");
        static const std::regex date_and_time(
            R"(([^+:]*[^+:\d])(\d\d?):(\d\d?)(?::(\d\d?))?(?:\.\d*)?([^\d+-]*?)(z|utc|gmt)?(?:([+-])(\d\d?):?(\d\d)?)?)");
        if (original_.size() > longest_moment) refuse();
        const std::string text = std::regex_replace(trimmed(folded(original_)), time_without_colon, "$1:$2");
        std::smatch parts;
        if (!std::regex_match(text, parts, date_and_time)) {
            if (text.find_first_of("+:") != std::string::npos) refuse();
            return {.clock = clock_of(text, std::nullopt), .has_time = false};
        }
        const WrittenTime time{.hour = number_or_zero(parts[2]),
                               .minute = number_or_zero(parts[3]),
                               .second = number_or_zero(parts[4]),
                               .words_after = parts[5]};
        Moment moment{.clock = clock_of(parts[1], time)};
        if ((absl::CivilSecond() + moment.clock).year() > 9999) refuse("is after the year 9999");
        if (parts[6].matched || parts[7].matched) {
            const int ahead = seconds_of_offset(number_or_zero(parts[8]), number_or_zero(parts[9]));
            moment.utc_offset = parts[7] == "-" ? -ahead : ahead;
        }
        return moment;
    }

private:
    struct WrittenTime {
        int hour = 0;
        int minute = 0;
        int second = 0;
        std::string words_after;
    };

    [[noreturn]] void refuse(std::string_view cause = "is not a date and time that can be read") const {
        throw InputError("'{}' {}; write it as year-month-day and time, like 2031-03-09 17:00", original_,
                         cause);
    }

    /// Every language that can read the words must agree on it.
    std::int64_t clock_of(const std::string& date, const std::optional<WrittenTime>& time) const {
        std::set<std::int64_t> clocks;
        const std::string after_time = time ? time->words_after : "";
        for (const DateReading& reading : readings_of_date(date, after_time)) {
            if (!time && reading.half != HalfOfDay::unsaid) refuse();
            clocks.insert(day_start(reading) + (time ? time_of_day(*time, reading.half) : 0));
        }
        if (clocks.size() > 1) refuse("is ambiguous, since its words can be read in more than one way");
        if (!clocks.empty()) return *clocks.begin();
        if (time && !readings_of_date(date, "").empty())
            refuse(
                "is ambiguous because of the letters after its time; a zone must be an offset, such as "
                "+01:00");
        refuse();
    }

    std::int64_t day_start(const DateReading& date) const {
        const std::vector<int>& numbers = date.numbers;
        const bool year_first = numbers.front() >= 1000;
        const int year = year_first ? numbers.front() : numbers.back();
        if (year < 1000) refuse("is ambiguous without a four-digit year");
        if (date.month > 0) return day_start(year, date.month, numbers[year_first ? 1 : 0]);
        if (year_first) return day_start(year, numbers[1], numbers[2]);
        const auto [low, high] = std::minmax(numbers[0], numbers[1]);
        if (high > 12 || low == high) return day_start(year, low, high);
        if (order_ == DateOrder::day_first) return day_start(year, numbers[1], numbers[0]);
        if (order_ == DateOrder::month_first) return day_start(year, numbers[0], numbers[1]);
        throw InputError(
            "'{}' is ambiguous: either number could be the month. Put date_order = \"dmy\" or \"mdy\" at the "
            "top of the term file, or write it like 2031-03-09 17:00",
            original_);
    }

    std::int64_t day_start(int year, int month, int day) const {
        const absl::CivilSecond start(year, month, day);
        if (start.month() != month || start.day() != day) refuse("is not a day of the calendar");
        return start - absl::CivilSecond();
    }

    /// Moodle writes "23:00 PM" and "00:15 AM" in some languages, so the half need only agree with the hour.
    int time_of_day(const WrittenTime& time, HalfOfDay half) const {
        int hour = time.hour;
        if (half == HalfOfDay::am) {
            if (hour > 12) refuse();
            hour %= 12;
        } else if (half == HalfOfDay::pm) {
            if (hour == 0 || hour > 23) refuse();
            hour = hour % 12 + 12;
        }
        const int seconds = (hour * 60 + time.minute) * 60 + time.second;
        if (time.minute > 59 || time.second > 59 || seconds > seconds_a_day) refuse();
        return seconds;
    }

    int seconds_of_offset(int hours, int minutes) const {
        if (minutes > 59 || hours * 60 + minutes > 14 * 60) refuse();
        return (hours * 60 + minutes) * 60;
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

DateOrder order_shown_by(const std::string& text) {
    static const std::regex numbers_and_year(R"(^\D*(\d\d?)[ ./-]+(\d\d?)[ ./-]+\d{4}(?!\d))");
    std::smatch parts;
    if (text.size() > longest_moment || !std::regex_search(text, parts, numbers_and_year))
        return DateOrder::unknown;
    const int first = number_or_zero(parts[1]);
    const int second = number_or_zero(parts[2]);
    const auto is_month = [](int number) { return number >= 1 && number <= 12; };
    const auto is_only_a_day = [](int number) { return number > 12 && number <= 31; };
    if (is_only_a_day(first) && is_month(second)) return DateOrder::day_first;
    if (is_month(first) && is_only_a_day(second)) return DateOrder::month_first;
    return DateOrder::unknown;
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
