#pragma once

// What the three drivers share. You need not change this file or hand it in.

#include <charconv>
#include <exception>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

/// Runs `work` on the program's arguments, which must be whole numbers from `least` to `most`.
/// Returns the exit code: 2 for a bad argument, 1 if `work` throws, as an unwritten function does.
template <typename Work>
int run_with_numbers(int argc, char** argv, std::string_view usage, int least, int most, Work work) {
    std::vector<int> numbers;
    for (const std::string_view word : std::vector<std::string_view>(argv + 1, argv + argc)) {
        if (word == "--help" || word == "-h") {
            std::cout << usage;
            return 0;
        }
        const char* const end = word.data() + word.size();
        int number = 0;
        const auto [stop, error] = std::from_chars(word.data(), end, number);
        if (error != std::errc() || stop != end || number < least || number > most) {
            std::cerr << "'" << word << "' is not a whole number from " << least << " to " << most << "\n"
                      << usage;
            return 2;
        }
        numbers.push_back(number);
    }
    try {
        return work(numbers);
    } catch (const std::exception& error) {
        std::cerr << "Stopped: " << error.what() << "\n";
        return 1;
    }
}

/// "{6, 2, 1}"
inline std::string in_braces(const std::vector<int>& numbers) {
    std::string text;
    for (const int number : numbers) text += (text.empty() ? "" : ", ") + std::to_string(number);
    return "{" + text + "}";
}

/// Prints how one example went, and returns whether it went well.
inline bool report_example(const std::string& question, int got, int expected) {
    std::cout << (got == expected ? "pass: " : "FAIL: ") << question << " gave " << got;
    if (got != expected) std::cout << ", expected " << expected;
    std::cout << '\n' << std::flush;
    return got == expected;
}
