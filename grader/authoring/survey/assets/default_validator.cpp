// Judges an output as the problem package format's default validator does: word by word, in any letter case.
// It takes that validator's arguments.

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <optional>
#include <string>

namespace {

constexpr int accept = 42;
constexpr int reject = 43;

struct Leeway {
    bool letter_case = true;
    bool spacing = true;
    std::optional<double> absolute;
    std::optional<double> relative;
};

Leeway read_leeway(int count, char** words) {
    Leeway leeway;
    for (int index = 0; index < count; ++index) {
        const std::string word = words[index];
        if (word == "case_sensitive") {
            leeway.letter_case = false;
        } else if (word == "space_change_sensitive") {
            leeway.spacing = false;
        } else if (word.starts_with("float_") && index + 1 < count) {
            const double tolerance = std::stod(words[++index]);
            if (word != "float_relative_tolerance") leeway.absolute = tolerance;
            if (word != "float_absolute_tolerance") leeway.relative = tolerance;
        } else {
            std::cerr << "the default validator has no argument " << word << '\n';
            std::exit(EXIT_FAILURE);
        }
    }
    return leeway;
}

std::string read_spaces(std::istream& text) {
    std::string spaces;
    while (std::isspace(text.peek()) != 0) spaces += static_cast<char>(text.get());
    return spaces;
}

std::optional<double> as_number(const std::string& word) {
    char* end = nullptr;
    const double number = std::strtod(word.c_str(), &end);
    if (word.empty() || end != word.c_str() + word.size() || !std::isfinite(number)) return std::nullopt;
    return number;
}

bool is_right(const std::string& expected, const std::string& got, const Leeway& leeway) {
    if (const auto wanted = as_number(expected); wanted && (leeway.absolute || leeway.relative)) {
        const auto found = as_number(got);
        const double allowed =
            std::max(leeway.absolute.value_or(0), leeway.relative.value_or(0) * std::abs(*wanted));
        return found && std::abs(*found - *wanted) <= allowed;
    }
    return std::ranges::equal(expected, got, [&](unsigned char one, unsigned char other) {
        return one == other || (leeway.letter_case && std::tolower(one) == std::tolower(other));
    });
}

std::string shown(const std::string& word) { return word.empty() ? "(nothing more)" : word.substr(0, 100); }

}  // namespace

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    const Leeway leeway = read_leeway(argc - 4, argv + 4);
    std::ifstream answer(argv[2]);
    std::ofstream message(std::string(argv[3]) + "teammessage.txt");
    for (long line = 1;;) {
        const std::string spaces = read_spaces(std::cin);
        if (read_spaces(answer) != spaces && !leeway.spacing) {
            message << "At line " << line << ", the spaces or line ends differ.";
            return reject;
        }
        line += std::ranges::count(spaces, '\n');
        std::string expected;
        std::string got;
        answer >> expected;
        std::cin >> got;
        if (expected.empty() && got.empty()) return accept;
        if (!is_right(expected, got, leeway)) {
            message << "At line " << line << ":\nexpected: " << shown(expected)
                    << "\n     got: " << shown(got);
            return reject;
        }
    }
}
