#include "report/terminal.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "support/text.h"

namespace grader {

std::string inked(std::string_view text, Ink ink, bool colour) {
    constexpr std::array codes = {1, 2, 31, 32, 33, 36, 7};  // In the order of Ink.
    if (!colour || text.empty()) return std::string(text);
    return fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(ink)), text);
}

bool colour_is_wanted() {
    const char* refusal = std::getenv("NO_COLOR");
    const char* terminal = std::getenv("TERM");
    return isatty(STDOUT_FILENO) != 0 && (refusal == nullptr || *refusal == '\0') &&
           (terminal == nullptr || std::string_view(terminal) != "dumb");
}

std::size_t width_of(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
}

std::string indented(std::string_view text, std::size_t spaces) {
    std::string moved;
    for (const std::string& line : lines_of(text))
        moved += (line.empty() ? "" : std::string(spaces, ' ')) + line + "\n";
    return moved;
}

}  // namespace grader
