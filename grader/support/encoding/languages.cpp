#include "support/encoding/languages.h"

#include <unicode/dtfmtsym.h>
#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/translit.h>
#include <unicode/ucal.h>
#include <unicode/uchar.h>

#include <map>
#include <memory>
#include <set>
#include <span>

#include "support/errors.h"

namespace grader {
namespace {

std::string in_utf8(const icu::UnicodeString& text) {
    std::string bytes;
    return text.toUTF8String(bytes);
}

icu::UnicodeString folded_unicode(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* apart = icu::Normalizer2::getNFKDInstance(status);
    if (U_FAILURE(status)) throw Fault("ICU cannot normalise text: {}", u_errorName(status));
    const icu::UnicodeString whole = apart->normalize(icu::UnicodeString::fromUTF8(text).foldCase(), status);
    icu::UnicodeString plain;
    for (std::int32_t at = 0; at < whole.length(); at = whole.moveIndex32(at, 1)) {
        const UChar32 point = whole.char32At(at);
        if (u_charType(point) != U_NON_SPACING_MARK)
            plain.append(u_isdigit(point) ? '0' + u_charDigitValue(point) : point);
    }
    return plain;
}

using MonthNames = std::map<std::string, std::vector<MonthReading>>;

void add_month_names(const icu::Locale& language, MonthNames& names) {
    using Symbols = icu::DateFormatSymbols;
    UErrorCode status = U_ZERO_ERROR;
    const Symbols symbols(language, "gregorian", status);
    if (U_FAILURE(status)) return;
    std::int32_t count = 0;
    const icu::UnicodeString* days = symbols.getWeekdays(count);
    std::vector<std::string> weekdays;
    for (int day = 0; day < 7; ++day) weekdays.push_back(folded(in_utf8(days[UCAL_SUNDAY + (day + 1) % 7])));
    std::set<std::pair<std::string, int>> found;
    for (const auto context : {Symbols::FORMAT, Symbols::STANDALONE}) {
        for (const auto width : {Symbols::WIDE, Symbols::ABBREVIATED}) {
            const icu::UnicodeString* months = symbols.getMonths(count, context, width);
            for (int month = 1; month <= 12; ++month) {
                const std::vector<std::string> words = folded_words(in_utf8(months[month - 1]));
                if (words.size() == 1) found.emplace(words.front(), month);
            }
        }
    }
    for (const auto& [word, month] : found) names[word].push_back({month, weekdays});
}

MonthNames all_month_names() {
    MonthNames names;
    std::int32_t count = 0;
    const icu::Locale* locales = icu::Locale::getAvailableLocales(count);
    for (const icu::Locale& locale : std::span(locales, count)) {
        if (*locale.getCountry() == '\0') add_month_names(locale, names);
    }
    return names;
}

}  // namespace

std::string folded(std::string_view text) { return in_utf8(folded_unicode(text)); }

std::string in_plain_letters(std::string_view text) {
    thread_local const std::unique_ptr<icu::Transliterator> to_ascii = [] {
        UErrorCode status = U_ZERO_ERROR;
        std::unique_ptr<icu::Transliterator> made(
            icu::Transliterator::createInstance("Latin-ASCII", UTRANS_FORWARD, status));
        if (U_FAILURE(status)) throw Fault("ICU cannot transliterate text: {}", u_errorName(status));
        return made;
    }();
    icu::UnicodeString plain = folded_unicode(text);
    to_ascii->transliterate(plain);
    return in_utf8(plain);
}

std::vector<std::string> folded_words(std::string_view text) {
    const icu::UnicodeString whole = folded_unicode(text);
    std::vector<std::string> words;
    int last_kind = 0;
    for (std::int32_t at = 0; at < whole.length(); at = whole.moveIndex32(at, 1)) {
        const UChar32 point = whole.char32At(at);
        const int kind = u_isdigit(point) ? 1 : u_isUAlphabetic(point) ? 2 : 0;
        if (kind != 0 && kind != last_kind) words.emplace_back();
        if (kind != 0) words.back() += in_utf8(icu::UnicodeString(point));
        last_kind = kind;
    }
    return words;
}

std::vector<MonthReading> months_named(const std::string& word) {
    static const MonthNames names = all_month_names();
    const auto found = names.find(word);
    return found == names.end() ? std::vector<MonthReading>() : found->second;
}

}  // namespace grader
