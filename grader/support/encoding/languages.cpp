#include "support/encoding/languages.h"

#include <unicode/normalizer2.h>
#include <unicode/translit.h>
#include <unicode/uchar.h>

#include <memory>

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
    UChar32 before = ' ';
    for (std::int32_t at = 0; at < whole.length(); at = whole.moveIndex32(at, 1)) {
        const UChar32 point = whole.char32At(at);
        const bool continues_word = u_isdigit(point) ? u_isdigit(before) : u_isUAlphabetic(before);
        before = point;
        if (!u_isdigit(point) && !u_isUAlphabetic(point)) continue;
        if (!continues_word) words.emplace_back();
        words.back() += in_utf8(icu::UnicodeString(point));
    }
    return words;
}

}  // namespace grader
