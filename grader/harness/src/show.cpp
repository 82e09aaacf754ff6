#include "harness/show.h"

#include <array>
#include <cstdio>
#include <cstdlib>

namespace harness {

std::string literal(std::string_view text, char mark) {
    std::string spelled(1, mark);
    for (const char letter : text) {
        if (letter == '\n') {
            spelled += "\\n";
        } else if (letter == '\t') {
            spelled += "\\t";
        } else {
            if (letter == mark || letter == '\\') spelled += '\\';
            spelled += letter;
        }
    }
    return spelled + mark;
}

std::string show_real(double value) {
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%.15g", value);
    if (std::strtod(digits.data(), nullptr) != value)
        std::snprintf(digits.data(), digits.size(), "%.17g", value);
    return digits.data();
}

std::string braced(const std::vector<std::string>& items) {
    std::string text = "{";
    for (const std::string& item : items) text += (&item == &items.front() ? "" : ", ") + item;
    return text + "}";
}

}  // namespace harness
