#include "support/encoding/encoding.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include <algorithm>

#include "support/text.h"

namespace grader {
namespace {

std::int32_t icu_size(std::string_view bytes) { return static_cast<std::int32_t>(bytes.size()); }

bool is_utf8(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), icu_size(bytes), &status);
    return status != U_INVALID_CHAR_FOUND;
}

/// Whatever is no character of that encoding becomes U+FFFD.
std::string converted(std::string_view bytes, const char* encoding) {
    std::string text;
    return icu::UnicodeString(bytes.data(), icu_size(bytes), encoding).toUTF8String(text);
}

}  // namespace

// ICU's statistical detector is not asked. It takes short lists of Western names for Central European ones,
// and finds no other alphabet in a file that is mostly code.
Decoded decoded(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t mark_size = 0;
    const char* encoding = ucnv_detectUnicodeSignature(bytes.data(), icu_size(bytes), &mark_size, &status);
    if (encoding == nullptr) encoding = is_utf8(bytes) ? "UTF-8" : "Windows-1252";
    return {.text = converted(bytes.substr(mark_size), encoding), .encoding = encoding};
}

std::string_view without_utf8_mark(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t mark_size = 0;
    const char* encoding = ucnv_detectUnicodeSignature(bytes.data(), icu_size(bytes), &mark_size, &status);
    return encoding != nullptr && encoding == std::string_view("UTF-8") ? bytes.substr(mark_size) : bytes;
}

std::string decoded_path(std::string_view bytes, NameEncoding older) {
    std::string path;
    while (!bytes.empty()) {
        const std::string_view step = bytes.substr(0, std::min(bytes.find('/'), bytes.size() - 1) + 1);
        bytes.remove_prefix(step.size());
        if (is_utf8(step)) {
            path += step;
            continue;
        }
        const std::string name = converted(step, older == NameEncoding::cp437 ? "ibm-437" : "Windows-1252");
        // In East Asian names a backslash can be half of a character. To split there could join two students.
        path += step.ends_with('/') ? replaced(name, "\\", "%5C") : name;
    }
    return path;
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
