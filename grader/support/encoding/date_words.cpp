#include "support/encoding/date_words.h"

#include <unicode/datefmt.h>
#include <unicode/dtfmtsym.h>
#include <unicode/timezone.h>

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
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

/// Removes the first place where `words` have the phrase, and says whether there was one.
bool take(Phrase& words, const Phrase& phrase) {
    const auto found = std::ranges::search(words, phrase);
    if (found.empty()) return false;
    words.erase(found.begin(), found.end());
    return true;
}

class DateLanguage {
public:
    /// Where the two disagree about a word, this language wins over what is added later.
    void add(icu::Locale locale) {
        UErrorCode status = U_ZERO_ERROR;
        locale.setKeywordValue("calendar", "gregorian", status);
        const Symbols symbols(locale, status);
        const std::unique_ptr<icu::DateFormat> format(
            icu::DateFormat::createDateTimeInstance(icu::DateFormat::kFull, icu::DateFormat::kShort, locale));
        if (U_FAILURE(status) || !format) throw Fault("ICU has no dates for {}", locale.getName());
        add_names(symbols);
        // Any date shows the small words that the language puts between the parts.
        constexpr UDate a_morning = 9 * U_MILLIS_PER_HOUR;
        icu::UnicodeString sample;
        format->setTimeZone(*icu::TimeZone::getGMT());
        add_words(phrase_of(format->format(a_morning, sample)));
    }

    /// Each start of a name that has at least three letters, as in "Sept" and "Thurs".
    void allow_short_names() {
        for (const std::string& word : std::set(words_)) {
            const auto month = months_.find({word});
            for (std::size_t size = 3; size < word.size(); ++size) {
                words_.insert(word.substr(0, size));
                if (month != months_.end()) months_.emplace(Phrase{word.substr(0, size)}, month->second);
            }
        }
    }

    void add_words(const Phrase& words) { words_.insert(words.begin(), words.end()); }

    bool knows(const Phrase& words) const {
        return std::ranges::all_of(
            words, [&](const auto& word) { return is_number(word) || words_.contains(word); });
    }

    std::optional<DateReading> read(Phrase date, const Phrase& after_time) const {
        if (!knows(date) || (!after_time.empty() && !halves_.contains(after_time))) return std::nullopt;
        DateReading reading;
        for (const auto& [name, half] : halves_) {
            if (after_time == name || take(date, name)) reading.half = half;
        }
        for (const auto& [name, month] : months_) {
            if (!take(date, name)) continue;
            if (reading.month != 0) return std::nullopt;
            reading.month = month;
        }
        for (const std::string& word : date) {
            if (!is_number(word)) continue;
            if (word.size() > 4) return std::nullopt;
            reading.numbers.push_back(std::stoi(word));
        }
        if (reading.numbers.size() != (reading.month == 0 ? 3 : 2)) return std::nullopt;
        return reading;
    }

private:
    void add_names(const Symbols& symbols) {
        std::int32_t count = 0;
        for (const auto context : {Symbols::FORMAT, Symbols::STANDALONE}) {
            for (const auto width : {Symbols::WIDE, Symbols::ABBREVIATED}) {
                const icu::UnicodeString* months = symbols.getMonths(count, context, width);
                for (int month = 1; month <= 12; ++month)
                    add_name(months_, phrase_of(months[month - 1]), month);
                const icu::UnicodeString* weekdays = symbols.getWeekdays(count, context, width);
                for (const icu::UnicodeString& day : std::span(weekdays, count)) add_words(phrase_of(day));
            }
        }
        const icu::UnicodeString* halves = symbols.getAmPmStrings(count);
        add_name(halves_, phrase_of(halves[0]), HalfOfDay::am);
        add_name(halves_, phrase_of(halves[1]), HalfOfDay::pm);
    }

    template <typename Meaning>
    void add_name(std::map<Phrase, Meaning>& names, const Phrase& name, Meaning meaning) {
        if (std::ranges::all_of(name, is_number)) return;
        names.emplace(name, meaning);
        add_words(name);
    }

    std::set<std::string> words_;
    std::map<Phrase, int> months_;
    std::map<Phrase, HalfOfDay> halves_;
};

DateLanguage english_as_typed() {
    DateLanguage english;
    english.add(icu::Locale::getEnglish());
    english.add(icu::Locale::getCanada());  // It has "p.m.".
    english.allow_short_names();
    english.add_words({"t", "of", "st", "nd", "rd", "th"});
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
    const auto read_in = [&](const DateLanguage& language) {
        if (const auto reading = language.read(date_words, last_words)) readings.push_back(*reading);
    };
    static const DateLanguage english = english_as_typed();
    if (english.knows(date_words)) {
        read_in(english);
    } else {
        static const std::vector<DateLanguage> languages = all_date_languages();
        std::ranges::for_each(languages, read_in);
    }
    return readings;
}

}  // namespace grader
