#include "support/encoding/encoding.h"

#include <unicode/ucnv.h>

#include <algorithm>
#include <array>

#include "support/encoding/legacy_encodings.h"
#include "support/errors.h"

namespace grader {
namespace {

using namespace std::string_view_literals;

struct WideForm {
    std::string_view name;
    const char* converter;
    std::string_view mark;  ///< It is one unit long.
    std::size_t low_byte;   ///< Where in a unit an ASCII character stands.
};

/// UTF-32 comes first, because its mark starts with that of UTF-16.
constexpr std::array<WideForm, 4> wide_forms = {{{"UTF-32", "UTF-32LE", "\xff\xfe\0\0"sv, 0},
                                                 {"UTF-32", "UTF-32BE", "\0\0\xfe\xff"sv, 3},
                                                 {"UTF-16", "UTF-16LE", "\xff\xfe", 0},
                                                 {"UTF-16", "UTF-16BE", "\xfe\xff", 1}}};

/// Without a mark, wide text is known by its Latin characters, each a unit of zeros but for one byte. It
/// must start with one, or else it is narrow text that holds data.
bool looks_like(const WideForm& form, std::string_view bytes) {
    const std::size_t unit = form.mark.size();
    const std::size_t units = std::min<std::size_t>(bytes.size(), 4096) / unit;
    std::size_t latin = 0;
    for (std::size_t index = 0; index < units; ++index) {
        const std::string_view each = bytes.substr(index * unit, unit);
        if (each[form.low_byte] != '\0' && std::ranges::count(each, '\0') + 1 == std::ssize(each)) ++latin;
        if (latin == 0) return false;
    }
    return latin * 4 > units && latin > 1;
}

const WideForm* wide_form_of(std::string_view bytes) {
    const auto found = std::ranges::find_if(wide_forms, [&](const WideForm& form) {
        return bytes.starts_with(form.mark) || looks_like(form, bytes);
    });
    return found == wide_forms.end() ? nullptr : &*found;
}

/// A unit that is not valid becomes U+FFFD, and part of a unit at the end is dropped.
std::string utf8_from(const WideForm& form, std::string_view bytes) {
    if (bytes.starts_with(form.mark)) bytes.remove_prefix(form.mark.size());
    bytes.remove_suffix(bytes.size() % form.mark.size());
    std::string text(2 * bytes.size(), '\0');
    UErrorCode status = U_ZERO_ERROR;
    const std::int32_t size =
        ucnv_convert("UTF-8", form.converter, text.data(), static_cast<std::int32_t>(text.size()),
                     bytes.data(), static_cast<std::int32_t>(bytes.size()), &status);
    if (U_FAILURE(status)) throw Fault("ICU cannot read {}: {}", form.name, u_errorName(status));
    text.resize(size);
    return text;
}

}  // namespace

std::optional<Decoded> decoded_unicode(std::string_view bytes) {
    if (const WideForm* form = wide_form_of(bytes))
        return {{utf8_from(*form, bytes), std::string(form->name)}};
    const std::string_view text = without_utf8_mark(bytes);
    if (!is_utf8(text)) return std::nullopt;
    return {{std::string(text), text.size() < bytes.size() ? "UTF-8 with a byte-order mark" : ""}};
}

Decoded decoded(std::string_view bytes) {
    if (std::optional<Decoded> unicode = decoded_unicode(bytes)) return std::move(*unicode);
    LegacyReading best = std::move(legacy_readings(without_utf8_mark(bytes), Alternative::none).front());
    return {std::move(best.text), std::string(best.encoding)};
}

std::string decoded_path(std::string_view bytes) {
    // Each guess takes time, so all that lies deeper than this is read as one.
    constexpr int most_steps = 16;
    std::string path;
    for (int steps = 0; !bytes.empty(); ++steps) {
        const std::string_view step = steps < most_steps ? bytes.substr(0, bytes.find('/')) : bytes;
        path += is_utf8(step) ? std::string(step) : legacy_readings(step, Alternative::dos_name).front().text;
        if (step.size() < bytes.size()) path += '/';
        bytes.remove_prefix(std::min(step.size() + 1, bytes.size()));
    }
    return path;
}

std::string_view wide_encoding_of(std::string_view bytes) {
    const WideForm* form = wide_form_of(bytes);
    return form != nullptr ? form->name : "";
}

std::string_view without_utf8_mark(std::string_view bytes) {
    return bytes.substr(bytes.starts_with("\xef\xbb\xbf") ? 3 : 0);
}

std::string_view why_not_text(std::string_view text) {
    if (text.starts_with("{\\rtf")) return "a rich text (RTF) document";
    if (text.starts_with("%PDF-")) return "a PDF document";
    if (text.starts_with("<!DOCTYPE") || text.starts_with("<!doctype")) return "a web page";
    if (text.starts_with("version https://git-lfs")) return "a Git LFS pointer";
    const auto controls = std::ranges::count_if(
        text, [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < ' '); });
    return controls > 4 && static_cast<std::size_t>(controls) * 20 > text.size() ? binary_data : "";
}

}  // namespace grader
