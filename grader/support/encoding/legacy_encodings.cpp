// ICU's detector needs dozens of foreign characters, and a source file may have one. So each encoding reads
// the bytes, and pays for every character by how rare it is in that place. The detector settles close calls.

#include "support/encoding/legacy_encodings.h"

#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>

#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

namespace oddness_of {
constexpr int ascii = 2;
constexpr int everyday = 5;  ///< Kana, punctuation, or an accented letter within a word.
constexpr int utf8_sequence = 6;
constexpr int raw_byte = 7;
constexpr int common = 8;  ///< An ideograph in everyday use, or an accented letter alone.
constexpr int symbol = 11;
constexpr int first_half_width_kana = 12;
constexpr int rare_ideograph = 18;
constexpr int flaw = 25;
constexpr int run_of_accents = 2;
constexpr int change_of_script = 6;  ///< An ideograph touches a Latin letter.
constexpr int backslash_after_foreign = 10;
}  // namespace oddness_of

struct ByteRange {
    unsigned char first = 0;
    unsigned char last = 0;

    bool holds(unsigned char byte) const { return byte >= first && byte <= last; }
};

/// The East Asian standards put their characters in order of use, so the first byte tells how rare one is.
struct Encoding {
    std::string_view name;
    const char* converter;
    std::string_view detected_as;  ///< Empty if each character is one byte.
    ByteRange everyday_leads;
    ByteRange common_leads;
    unsigned char least_trail = 0;  ///< A lower second byte belongs to a later, rarer extension.

    bool is_multi_byte() const { return !detected_as.empty(); }
};

/// Of equally odd readings, the first wins.
constexpr std::array<Encoding, 6> text_encodings = {{
    {"Windows-1252", "windows-1252"},
    {"Shift-JIS", "windows-31j", "Shift_JIS", {0x81, 0x83}, {0x88, 0x98}, 0x40},
    {"GBK", "windows-936", "GB18030", {0xa1, 0xa3}, {0xb0, 0xd7}, 0xa1},
    {"Big5", "windows-950", "Big5", {0xa1, 0xa1}, {0xa4, 0xc6}, 0x40},
    {"EUC-KR", "windows-949", "EUC-KR", {0xa1, 0xa3}, {0xb0, 0xc8}, 0xa1},
    {"EUC-JP", "EUC-JP", "EUC-JP", {0xa1, 0xa1}, {0xa4, 0xcf}, 0xa1},
}};
constexpr Encoding dos_encoding = {"CP437", "ibm-437"};
constexpr Encoding raw_encoding = {"raw bytes", "ISO-8859-1"};

constexpr UChar32 no_character = 0xfffd;

bool is_foreign(unsigned char byte) { return byte >= 0x80; }

bool is_latin_letter(UChar32 code) { return code < 0x180 && (u_islower(code) || u_isupper(code)); }

/// A character, and the bytes that spell it.
struct Spelled {
    UChar32 code = no_character;
    std::size_t size = 1;
    bool in_utf8 = false;
};

Spelled first_in_utf8(std::string_view bytes) {
    std::size_t size = 0;
    UChar32 code = 0;
    U8_NEXT(bytes.data(), size, bytes.size(), code);
    return code < 0 ? Spelled{} : Spelled{code, size, true};
}

/// Each ends with its CR or LF, which is never part of a longer character.
std::vector<std::string_view> raw_lines(std::string_view bytes) {
    std::vector<std::string_view> lines;
    for (; !bytes.empty(); bytes.remove_prefix(lines.back().size()))
        lines.push_back(bytes.substr(0, std::min(bytes.find_first_of("\r\n"), bytes.size() - 1) + 1));
    return lines;
}

int western_oddness(UChar32 before, UChar32 code, UChar32 after) {
    constexpr std::u32string_view everyday_signs = U"\u00a0‘’“”–—…•€£°«»§©¿¡±×²µ·";
    if (contains(everyday_signs, static_cast<char32_t>(code))) return oddness_of::everyday;
    if (!is_latin_letter(code)) return oddness_of::symbol;
    const bool in_word = is_latin_letter(before) || is_latin_letter(after);
    const bool breaks_case = u_isupper(code) && u_islower(before);
    return in_word && !breaks_case && code <= 0xff ? oddness_of::everyday : oddness_of::common;
}

class LegacyReader {
public:
    explicit LegacyReader(const Encoding& encoding) : encoding_(encoding), reading_{encoding.name} {
        UErrorCode status = U_ZERO_ERROR;
        converter_.reset(ucnv_open(encoding.converter, &status));
        ucnv_setToUCallBack(converter_.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
        if (U_FAILURE(status)) throw Fault("ICU cannot read {}: {}", encoding.name, u_errorName(status));
    }

    void keep(std::string_view line) { reading_.text += line; }

    void read(std::string_view line) {
        UChar32 before = 0;
        while (!line.empty()) {
            const Spelled next = first_of(line);
            const std::string_view bytes = line.substr(0, next.size);
            line.remove_prefix(next.size);
            reading_.oddness += oddness(before, next, bytes, line);
            reading_.is_flawless &= next.in_utf8 || next.code != no_character;
            reading_.hides_backslash |= next.size > 1 && bytes.ends_with('\\');
            append(next.code);
            before = next.code;
            after_foreign_byte_ = is_foreign(bytes.back());
        }
    }

    LegacyReading result() && { return std::move(reading_); }

private:
    /// ASCII bypasses ICU, whose Shift-JIS moves some control characters about.
    Spelled first_of(std::string_view bytes) {
        if (!is_foreign(bytes.front()) || !encoding_.is_multi_byte()) {
            if (const Spelled found = first_in_utf8(bytes); found.in_utf8) return found;
        }
        const char* next = bytes.data();
        UErrorCode status = U_ZERO_ERROR;
        ucnv_resetToUnicode(converter_.get());
        const UChar32 code = ucnv_getNextUChar(converter_.get(), &next, next + bytes.size(), &status);
        if (U_FAILURE(status) || !(u_isgraph(code) || u_isblank(code)) ||
            u_charType(code) == U_PRIVATE_USE_CHAR)
            return {};
        return {code, static_cast<std::size_t>(next - bytes.data())};
    }

    int oddness(UChar32 before, const Spelled& character, std::string_view bytes,
                std::string_view rest) const {
        const UChar32 after = rest.empty() ? 0 : static_cast<unsigned char>(rest.front());
        if (character.code < 0x80) {
            const bool is_usual_escape = contains(std::string_view("nrt0\"'"), after);
            const bool is_suspect = character.code == '\\' && after_foreign_byte_ && !is_usual_escape;
            return oddness_of::ascii + (is_suspect ? oddness_of::backslash_after_foreign : 0);
        }
        if (character.in_utf8) return oddness_of::utf8_sequence + static_cast<int>(character.size);
        if (&encoding_ == &raw_encoding) return oddness_of::raw_byte;
        if (character.code == no_character) return oddness_of::flaw;
        if (!encoding_.is_multi_byte()) {
            return western_oddness(before, character.code, after) +
                   (before >= 0x80 ? oddness_of::run_of_accents : 0);
        }
        const auto changes_script = [](UChar32 other) {
            return other < 0x80 && is_latin_letter(other) ? oddness_of::change_of_script : 0;
        };
        return eastern_oddness(before, bytes) + changes_script(before) + changes_script(after);
    }

    int eastern_oddness(UChar32 before, std::string_view bytes) const {
        if (bytes.size() == 1)
            return before < 0x80 ? oddness_of::first_half_width_kana : oddness_of::everyday;
        if (static_cast<unsigned char>(bytes[1]) < encoding_.least_trail) return oddness_of::rare_ideograph;
        if (encoding_.everyday_leads.holds(bytes[0])) return oddness_of::everyday;
        return encoding_.common_leads.holds(bytes[0]) ? oddness_of::common : oddness_of::rare_ideograph;
    }

    void append(UChar32 code) {
        std::array<char, U8_MAX_LENGTH> bytes{};
        std::size_t size = 0;
        U8_APPEND_UNSAFE(bytes, size, code);
        reading_.text.append(bytes.data(), size);
    }

    const Encoding& encoding_;
    LegacyReading reading_;
    bool after_foreign_byte_ = false;
    std::unique_ptr<UConverter, decltype(&ucnv_close)> converter_{nullptr, ucnv_close};
};

/// ICU's confidence, from 0 to 1, by its name for an encoding. It counts each language's most frequent
/// characters, but only in a long text, so a short one is repeated.
std::map<std::string_view, double> detected_in(std::string_view lines) {
    constexpr std::size_t longest_sample = 1 << 16;
    constexpr std::ptrdiff_t enough_foreign_bytes = 64;
    std::string sample(lines.substr(0, longest_sample));
    while (sample.size() < longest_sample && std::ranges::count_if(sample, is_foreign) < enough_foreign_bytes)
        sample += "\n" + sample;
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<UCharsetDetector, decltype(&ucsdet_close)> detector(ucsdet_open(&status),
                                                                              ucsdet_close);
    ucsdet_setText(detector.get(), sample.data(), static_cast<std::int32_t>(sample.size()), &status);
    std::int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.get(), &count, &status);
    std::map<std::string_view, double> confidences;
    for (std::int32_t index = 0; U_SUCCESS(status) && index < count; ++index) {
        confidences[ucsdet_getName(matches[index], &status)] =
            ucsdet_getConfidence(matches[index], &status) / 100.0;
    }
    return confidences;
}

}  // namespace

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const Spelled next = first_in_utf8(bytes);
        if (!next.in_utf8) return false;
        bytes.remove_prefix(next.size);
    }
    return true;
}

std::vector<LegacyReading> legacy_readings(std::string_view bytes, Alternative alternative) {
    const std::vector<std::string_view> lines = raw_lines(bytes);
    std::string legacy_lines;
    for (const std::string_view line : lines) legacy_lines += is_utf8(line) ? "" : line;
    // A file may be UTF-8 with lines pasted in from elsewhere. But a few lines look like UTF-8 by chance.
    const auto legacy_bytes = std::ranges::count_if(legacy_lines, is_foreign);
    const bool mixed = std::ranges::count_if(bytes, is_foreign) * 4 >= legacy_bytes * 5;
    std::map<std::string_view, double> confidences = detected_in(legacy_lines);

    std::vector<LegacyReading> readings;
    const auto read_as = [&](const Encoding& encoding) {
        LegacyReader reader(encoding);
        for (const std::string_view line : lines) {
            const bool settled = mixed ? is_utf8(line) : std::ranges::none_of(line, is_foreign);
            settled ? reader.keep(line) : reader.read(line);
        }
        readings.push_back(std::move(reader).result());
        readings.back().oddness -= confidences[encoding.detected_as] * static_cast<double>(legacy_bytes) / 2;
    };
    for (const Encoding& encoding : text_encodings) read_as(encoding);
    if (alternative == Alternative::dos_name) read_as(dos_encoding);
    if (alternative == Alternative::raw_data) read_as(raw_encoding);
    std::ranges::stable_sort(readings, {}, &LegacyReading::oddness);
    return readings;
}

}  // namespace grader
