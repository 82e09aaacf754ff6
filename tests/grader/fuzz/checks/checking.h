#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string>

#include "support/errors.h"
#include "support/files.h"
#include "support/text.h"

namespace grader {

/// Text in which each high byte of `input` stands for one of the `words`, so that short inputs reach deep
/// into a parser. Other bytes, and any that follows 0xFF, stand for themselves.
inline std::string spelled_out(std::string_view input, std::initializer_list<std::string_view> words) {
    std::string text;
    for (std::size_t at = 0; at < input.size(); ++at) {
        const auto byte = static_cast<unsigned char>(input[at]);
        if (byte == 0xff && at + 1 < input.size()) {
            text += input[++at];
        } else {
            text += byte < 0x80 ? input.substr(at, 1) : words.begin()[byte % words.size()];
        }
    }
    return text;
}

inline void require(bool holds, std::string_view promise, std::string_view text) {
    if (!holds) throw std::logic_error(fmt::format("broken: {}, for: {}", promise, printable_line(text)));
}

/// Nothing if `parse` throws the one exception that it may.
template <typename Allowed = InputError>
auto unless_refused(const auto& parse) -> std::optional<decltype(parse())> {
    try {
        return parse();
    } catch (const Allowed&) {
        return std::nullopt;
    }
}

/// Judged by `printable`, and so without the decoder under test.
inline bool is_well_formed(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char byte) { return byte < ' ' || byte == 0x7f || byte == '\\'; }, ' ');
    return printable(text).find("\\x") == std::string::npos;
}

inline std::ptrdiff_t line_feeds_in(std::string_view text) { return std::ranges::count(text, '\n'); }

/// For parsers that read only files.
inline fs::path file_holding(const fs::path& name, std::string_view bytes) {
    static const ScratchFolder folder;
    fs::remove(folder.path() / name);
    write_file(folder.path() / name, bytes);
    return folder.path() / name;
}

}  // namespace grader
