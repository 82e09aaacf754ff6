#include "support/encoding/date_words.h"

#include <unicode/datefmt.h>
#include <unicode/dtfmtsym.h>
#include <unicode/timezone.h>

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <span>

#include "support/encoding/languages.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

using Symbols = icu::DateFormatSymbols;

/// Folded words. A name can have several, as "tháng 11" and "p. m." do.
using Phrase = std::vector<std::string>;

bool is_number(const std::string& word) { return word.front() >= '0' && word.front() <= '9'; }

Phrase phrase_of(std::string_view text) {
    Phrase phrase = folded_words(text);
    for (std::string& word : phrase) word.erase(0, std::min(word.find_first_not_of('0'), word.size() - 1));
    return phrase;
}

Phrase phrase_of(const icu::UnicodeString& text) {
    std::string bytes;
    return phrase_of(text.toUTF8String(bytes));
}

/// None if any is too long to be part of a date.
std::vector<int> numbers_in(const Phrase& words) {
    std::vector<int> numbers;
    for (const std::string& word : words) {
        if (!is_number(word)) continue;
        if (word.size() > 4) return {};
        numbers.push_back(std::stoi(word));
    }
    return numbers;
}

/// Removes the first place where `words` have the phrase, and says whether there was one.
bool take(Phrase& words, const Phrase& phrase) {
    const auto found = std::ranges::search(words, phrase);
    if (found.empty()) return false;
    words.erase(found.begin(), found.end());
    return true;
}

/// The small words that a language puts between the parts of a date, as some date shows them.
Phrase words_of_any_date(const icu::Locale& locale) {
    constexpr UDate a_morning = 9 * U_MILLIS_PER_HOUR;
    const std::unique_ptr<icu::DateFormat> format(
        icu::DateFormat::createDateTimeInstance(icu::DateFormat::kLong, icu::DateFormat::kShort, locale));
    if (!format) throw Fault("ICU cannot write a date for {}", locale.getName());
    format->setTimeZone(*icu::TimeZone::getGMT());
    icu::UnicodeString sample;
    return phrase_of(format->format(a_morning, sample));
}

class DateLanguage {
public:
    void add(icu::Locale locale) {
        UErrorCode status = U_ZERO_ERROR;
        locale.setKeywordValue("calendar", "gregorian", status);
        const Symbols symbols(locale, status);
        if (U_FAILURE(status)) throw Fault("ICU has no calendar for {}", locale.getName());
        for (const auto context : {Symbols::FORMAT, Symbols::STANDALONE}) {
            for (const auto width : {Symbols::WIDE, Symbols::ABBREVIATED}) add_names(symbols, context, width);
        }
        add_words(words_of_any_date(locale));
        std::int32_t count = 0;
        const icu::UnicodeString* halves = symbols.getAmPmStrings(count);
        if (phrase_of(halves[0]) == phrase_of(halves[1])) return;
        add_half(phrase_of(halves[0]), HalfOfDay::am);
        add_half(phrase_of(halves[1]), HalfOfDay::pm);
    }

    /// As in "Sept 3rd", "Thurs", "5:00 p.m." and "2031-03-09T17:00".
    void allow_typed_english() {
        for (const auto& [name, month] : std::set(months_)) {
            for (std::size_t size = 3; size < name[0].size(); ++size)
                add_month({name[0].substr(0, size)}, month);
        }
        for (const Phrase& name : weekdays_) {
            for (std::size_t size = 3; size < name[0].size(); ++size) add_words({name[0].substr(0, size)});
        }
        add_words({"t", "at", "of", "st", "nd", "rd", "th"});
        halves_.insert({{Phrase{"a", "m"}, HalfOfDay::am}, {Phrase{"p", "m"}, HalfOfDay::pm}});
    }

    bool knows(const Phrase& words) const {
        return std::ranges::all_of(
            words, [&](const auto& word) { return is_number(word) || words_.contains(word); });
    }

    /// There is one for each month that the words could name.
    void add_readings(Phrase date, const Phrase& after_time, std::vector<DateReading>& readings) const {
        if (!after_time.empty() && !halves_.contains(after_time)) return;
        const HalfOfDay half = after_time.empty() ? take_half_from_end(date) : halves_.at(after_time);
        if (!knows(date)) return;
        // In Welsh, Tuesday's name holds that of March.
        for (const Phrase& weekday : weekdays_) take(date, weekday);
        bool names_month = false;
        for (const auto& [name, month] : months_) {
            Phrase rest = date;
            if (!take(rest, name)) continue;
            names_month = true;
            if (numbers_in(rest).size() == 2) readings.push_back({month, numbers_in(rest), half});
        }
        if (!names_month && numbers_in(date).size() == 3)
            readings.push_back({.numbers = numbers_in(date), .half = half});
    }

private:
    void add_names(const Symbols& symbols, Symbols::DtContextType context, Symbols::DtWidthType width) {
        std::int32_t count = 0;
        const icu::UnicodeString* months = symbols.getMonths(count, context, width);
        for (int month = 1; month <= 12; ++month) add_month(phrase_of(months[month - 1]), month);
        const icu::UnicodeString* weekdays = symbols.getWeekdays(count, context, width);
        for (int day = UCAL_SUNDAY; day <= UCAL_SATURDAY; ++day) {
            add_words(phrase_of(weekdays[day]));
            if (width == Symbols::WIDE) weekdays_.insert(phrase_of(weekdays[day]));
        }
    }

    void add_month(const Phrase& name, int month) {
        if (std::ranges::all_of(name, is_number)) return;
        months_.emplace(name, month);
        add_words(name);
    }

    /// It may be written without its dots, as "μμ" is for "μ.μ.".
    void add_half(const Phrase& name, HalfOfDay half) {
        halves_.emplace(name, half);
        halves_.emplace(Phrase{joined(name, "")}, half);
    }

    void add_words(const Phrase& words) { words_.insert(words.begin(), words.end()); }

    /// Some languages put it between the date and the time.
    HalfOfDay take_half_from_end(Phrase& date) const {
        for (const auto& [name, half] : halves_) {
            if (name.size() > date.size() || !std::equal(name.rbegin(), name.rend(), date.rbegin())) continue;
            date.resize(date.size() - name.size());
            return half;
        }
        return HalfOfDay::unsaid;
    }

    std::set<std::string> words_;
    std::set<std::pair<Phrase, int>> months_;  ///< Two may have one name once it is folded.
    std::set<Phrase> weekdays_;                ///< In full.
    std::map<Phrase, HalfOfDay> halves_;
};

DateLanguage english_as_typed() {
    DateLanguage english;
    english.add(icu::Locale::getEnglish());
    english.allow_typed_english();
    return english;
}

/// Each has English's words too, since a platform leaves some untranslated.
std::vector<DateLanguage> all_date_languages() {
    std::vector<DateLanguage> languages;
    std::int32_t count = 0;
    const icu::Locale* locales = icu::Locale::getAvailableLocales(count);
    for (const icu::Locale& locale : std::span(locales, count)) {
        if (*locale.getCountry() != '\0') continue;
        DateLanguage& language = languages.emplace_back();
        language.add(locale);
        language.add(icu::Locale::getEnglish());
    }
    return languages;
}

}  // namespace

std::vector<DateReading> readings_of_date(std::string_view date, std::string_view after_time) {
    const Phrase date_words = phrase_of(date);
    const Phrase last_words = phrase_of(after_time);
    std::vector<DateReading> readings;
    static const DateLanguage english = english_as_typed();
    if (english.knows(date_words)) {
        english.add_readings(date_words, last_words, readings);
        return readings;
    }
    static const std::vector<DateLanguage> languages = all_date_languages();
    for (const DateLanguage& language : languages) language.add_readings(date_words, last_words, readings);
    return readings;
}

}  // namespace grader
