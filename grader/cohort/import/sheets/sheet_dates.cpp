#include "cohort/import/sheets/sheet_dates.h"

#include <algorithm>
#include <chrono>
#include <optional>
#include <set>

#include "support/encoding/languages.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// The words of a date in some language, in which the last two numbers are the hour and the minute.
struct DateWords {
    std::vector<int> numbers;
    std::vector<std::string> words;

    explicit DateWords(const std::string& text) {
        for (std::string& word : folded_words(text)) {
            if (word.size() <= 4 && word[0] >= '0' && word[0] <= '9') {
                numbers.push_back(std::stoi(word));
            } else {
                words.push_back(std::move(word));
            }
        }
    }

    bool has_year_and_time() const {
        return numbers.size() >= 4 && std::ranges::count_if(numbers, is_year) == 1 &&
               std::none_of(numbers.end() - 2, numbers.end(), is_year);
    }
};

/// In small letters, "am" and "pm" count only at the end, as each is also a word in some language.
std::string half_of_day(const std::string& text, const std::vector<std::string>& words) {
    if (mentions(text, "PM")) return " pm";
    if (mentions(text, "AM")) return " am";
    const std::string letters = joined(words, "");
    const bool ends_in_number = text.back() >= '0' && text.back() <= '9';
    const auto has_any = [&](const char* at_end, std::initializer_list<const char*> anywhere) {
        return (!ends_in_number && letters.ends_with(at_end)) ||
               std::ranges::any_of(anywhere, [&](const char* word) {
                   return letters.find(folded(word)) != std::string::npos;
               });
    };
    if (has_any("pm", {"午後", "下午", "오후"})) return " pm";
    return has_any("am", {"午前", "上午", "오전"}) ? " am" : "";
}

/// One word can be two months, as "listopad" is in Czech and Croatian. The weekday tells the language.
std::optional<int> month_among(const std::string& text, const DateWords& date, int year, int day) {
    using namespace std::chrono;
    const std::string whole = folded(text);
    std::set<int> possible;
    std::set<int> with_weekday;
    for (const std::string& word : date.words) {
        for (const MonthReading& reading : months_named(word)) {
            possible.insert(reading.month);
            const weekday of_date(sys_days(std::chrono::year(year) / reading.month / day));
            if (whole.find(reading.weekdays[of_date.iso_encoding() - 1]) != std::string::npos)
                with_weekday.insert(reading.month);
        }
    }
    const std::set<int>& months = with_weekday.empty() ? possible : with_weekday;
    return months.size() == 1 ? std::optional(*months.begin()) : std::nullopt;
}

/// A date in another language, in a form that parse_moment reads. Nothing if it is no such thing.
std::optional<std::string> in_plain_form(const std::string& text) {
    const DateWords date(text);
    if (!date.has_year_and_time() || date.words.empty()) return std::nullopt;
    const std::vector<int>& numbers = date.numbers;
    const int hour = *(numbers.end() - 2);
    std::string time = fmt::format("{}:{:02}", hour, numbers.back());
    // Some languages put "PM" after a 24-hour time.
    if (hour >= 1 && hour <= 12) time += half_of_day(text, date.words);
    const bool year_first = is_year(numbers[0]);
    if (numbers.size() == 4) {
        const int year = numbers[year_first ? 0 : 1];
        const int day = numbers[year_first ? 1 : 0];
        const std::optional<int> month = day <= 31 ? month_among(text, date, year, day) : std::nullopt;
        return month ? std::optional(fmt::format("{}-{}-{} {}", year, *month, day, time)) : std::nullopt;
    }
    // Some languages number their months. In ASCII alone, the words would be a zone or a slip.
    const bool is_ascii = std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
    if (numbers.size() != 5 || is_ascii) return std::nullopt;
    if (contains(date.words, "thang"))
        return fmt::format("{}-{}-{} {}", numbers[2], numbers[1], numbers[0], time);
    return fmt::format("{}-{}-{} {}", numbers[0], numbers[1], numbers[2], time);
}

}  // namespace

std::vector<int> figures_in(const std::string& text) { return DateWords(text).numbers; }

bool looks_like_moment(const std::string& text) {
    return text.size() < 200 && DateWords(text).has_year_and_time();
}

SheetDates::SheetDates(const Sheet& sheet, const std::vector<Sheet::Column>& columns, DateOrder stated)
    : order_(stated) {
    std::string witness = "the term file's date_order";
    for (const std::size_t row : sheet.body()) {
        for (const Sheet::Column column : columns) {
            const std::string text = sheet.cell(row, column);
            const DateOrder shown = order_shown_by(text);
            if (shown == DateOrder::unknown || shown == order_) continue;
            const std::string here = fmt::format("'{}' in row {}", text, row + 1);
            if (order_ != DateOrder::unknown) {
                contradiction_ =
                    fmt::format("{} and {} put the day and the month in different orders", witness, here);
                return;
            }
            order_ = shown;
            witness = here;
        }
    }
}

void SheetDates::require_one_order(const std::string& text) const {
    if (contradiction_.empty() ||
        parse_moment(text, DateOrder::day_first).clock == parse_moment(text, DateOrder::month_first).clock)
        return;
    throw InputError(
        "'{}' is ambiguous, because {}. A spreadsheet may have changed some of the dates; download the sheet "
        "again, "
        "or write them like 2031-03-09 17:00",
        text, contradiction_);
}

Moment SheetDates::moment(const std::string& text) const {
    std::string readable = text;
    try {
        parse_moment(text, DateOrder::day_first);
    } catch (const InputError&) {
        const std::optional<std::string> plain = in_plain_form(text);
        if (!plain) throw;
        readable = *plain;
    }
    require_one_order(readable);
    return parse_moment(readable, order_);
}

std::string SheetDates::extension(const std::string& text) const {
    const bool is_date = looks_like_moment(text) || parse_extension(text, DateOrder::day_first).until;
    return is_date ? moment(text).text() : text;
}

}  // namespace grader
