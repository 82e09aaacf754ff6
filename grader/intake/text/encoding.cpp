#include "intake/text/encoding.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "support/errors.h"
#include "support/files.h"

namespace grader {
namespace {

using namespace std::string_view_literals;

class ToUtf8 {
public:
    explicit ToUtf8(const char* from) : handle_(iconv_open("UTF-8", from)) {
        if (reinterpret_cast<std::intptr_t>(handle_) == -1) {
            throw Fault("this machine cannot convert text from {}: {}", from, last_error());
        }
    }
    ToUtf8(const ToUtf8&) = delete;
    ToUtf8& operator=(const ToUtf8&) = delete;
    ~ToUtf8() { iconv_close(handle_); }

    /// Moves as much of `bytes` to the end of `text` as is valid.
    void convert(std::string_view& bytes, std::string& text) {
        std::array<char, 4096> block;
        for (std::size_t written = 1; written > 0 && !bytes.empty();) {
            char* in = const_cast<char*>(bytes.data());
            std::size_t in_left = bytes.size();
            char* out = block.data();
            std::size_t out_left = block.size();
            iconv(handle_, &in, &in_left, &out, &out_left);
            written = block.size() - out_left;
            text.append(block.data(), written);
            bytes.remove_prefix(bytes.size() - in_left);
        }
    }

private:
    iconv_t handle_;
};

/// A unit that is not valid becomes U+FFFD.
std::string utf8_from(const char* encoding, std::size_t unit, std::string_view bytes) {
    ToUtf8 converter(encoding);
    std::string text;
    for (converter.convert(bytes, text); bytes.size() >= unit; converter.convert(bytes, text)) {
        text += "\ufffd";
        bytes.remove_prefix(unit);
    }
    return text;
}

bool is_high_byte(char byte) { return static_cast<unsigned char>(byte) >= 0x80; }

std::string utf8_from_mixed(std::string_view bytes) {
    if (std::ranges::none_of(bytes, is_high_byte)) return std::string(bytes);
    ToUtf8 checker("UTF-8");
    std::string text;
    for (checker.convert(bytes, text); !bytes.empty(); checker.convert(bytes, text)) {
        text += utf8_from("CP1252", 1, bytes.substr(0, 1));
        bytes.remove_prefix(1);
    }
    return text;
}

/// Mostly Latin text in UTF-16 has a zero in every other byte, and hardly any in the rest.
bool has_zero_bytes_at(std::string_view bytes, std::size_t parity) {
    std::array<std::size_t, 2> zeros{};
    const std::size_t size = std::min<std::size_t>(bytes.size(), 4096);
    for (std::size_t at = 0; at < size; ++at) zeros.at(at % 2) += bytes[at] == '\0' ? 1 : 0;
    return zeros.at(parity) * 4 > size && zeros.at(1 - parity) * 20 < size;
}

}  // namespace

Decoded decoded(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe\0\0"sv)) return {utf8_from("UTF-32LE", 4, bytes.substr(4)), "UTF-32"};
    if (bytes.starts_with("\0\0\xfe\xff"sv)) return {utf8_from("UTF-32BE", 4, bytes.substr(4)), "UTF-32"};
    if (bytes.starts_with("\xff\xfe")) return {utf8_from("UTF-16LE", 2, bytes.substr(2)), "UTF-16"};
    if (bytes.starts_with("\xfe\xff")) return {utf8_from("UTF-16BE", 2, bytes.substr(2)), "UTF-16"};
    if (has_zero_bytes_at(bytes, 1)) return {utf8_from("UTF-16LE", 2, bytes), "UTF-16"};
    if (has_zero_bytes_at(bytes, 0)) return {utf8_from("UTF-16BE", 2, bytes), "UTF-16"};

    const bool marked = bytes.starts_with("\xef\xbb\xbf");
    if (marked) bytes.remove_prefix(3);
    Decoded result{utf8_from_mixed(bytes), marked ? "UTF-8 with a byte-order mark" : ""};
    if (result.text != bytes) result.encoding = "Windows-1252";
    return result;
}

std::string_view why_not_text(std::string_view text) {
    if (text.starts_with("{\\rtf")) return "a rich text (RTF) document";
    if (text.starts_with("%PDF-")) return "a PDF document";
    if (text.starts_with("<!DOCTYPE") || text.starts_with("<!doctype")) return "a web page";
    if (text.starts_with("version https://git-lfs")) return "a Git LFS pointer";
    const auto controls = std::ranges::count_if(
        text, [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < ' '); });
    return controls > 4 && static_cast<std::size_t>(controls) * 20 > text.size() ? "binary data" : "";
}

}  // namespace grader
