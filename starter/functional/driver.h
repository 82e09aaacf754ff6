#pragma once

// What the drivers share. You need not change this file or hand it in.

#include <algorithm>
#include <charconv>
#include <exception>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

struct DriverCall {
    std::string function;  ///< Empty if none was named.
    std::vector<int> numbers;
};

/// The program's arguments without brackets and commas, so that a call can be pasted from a report.
inline std::vector<std::string> words_of(int argc, char** argv) {
    std::string text;
    for (int index = 1; index < argc; ++index) text += std::string(argv[index]) + " ";
    std::replace_if(
        text.begin(), text.end(),
        [](char letter) { return std::string_view("(){},").find(letter) != std::string_view::npos; }, ' ');
    std::istringstream words(text);
    return {std::istream_iterator<std::string>(words), std::istream_iterator<std::string>()};
}

/// Runs `work` on the program's arguments: perhaps one of `functions`, and then whole numbers from `least` to
/// `most`. Returns the exit code: 2 for a bad argument, 1 if `work` throws, as an unwritten function does.
template <typename Work>
int run_driver(int argc, char** argv, std::string_view usage, const std::vector<std::string>& functions,
               int least, int most, Work work) {
    DriverCall call;
    for (const std::string& word : words_of(argc, argv)) {
        if (word == "--help" || word == "-h") {
            std::cout << usage;
            return 0;
        }
        if (call.numbers.empty() && std::find(functions.begin(), functions.end(), word) != functions.end()) {
            call.function = word;
            continue;
        }
        // A report may name the container. A driver always uses a vector.
        if (!call.function.empty() && (word == "const" || word == "std::vector" || word == "std::list"))
            continue;
        const char* const end = word.data() + word.size();
        int number = 0;
        const auto [stop, error] = std::from_chars(word.data(), end, number);
        if (error != std::errc() || stop != end || number < least || number > most) {
            std::cerr << "'" << word << "' is not a whole number from " << least << " to " << most << "\n"
                      << usage;
            return 2;
        }
        call.numbers.push_back(number);
    }
    try {
        return work(call);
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
