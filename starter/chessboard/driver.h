#pragma once

// What the three drivers share. You need not change this file or hand it in.

#include <cstddef>
#include <iostream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

/// Prints what `answer` makes of the program's arguments, of which there must be `fewest` to `most`.
/// Returns the exit code: 2 for bad input, 1 for any other exception, such as an unwritten function's.
template <typename Answer>
int print_answer(int argc, char** argv, std::string_view usage, std::size_t fewest, std::size_t most,
                 Answer answer) {
    std::vector<std::string> words(argv + 1, argv + argc);
    if (!words.empty() && (words.front() == "--help" || words.front() == "-h")) {
        std::cout << usage;
        return 0;
    }
    if (words.size() < fewest || words.size() > most) {
        std::cerr << (words.size() < fewest ? "Too few" : "Too many") << " arguments\n" << usage;
        return 2;
    }
    try {
        std::cout << answer(words) << '\n';
        return 0;
    } catch (const std::invalid_argument& error) {
        std::cerr << error.what() << '\n';
        return 2;
    } catch (const std::exception& error) {
        std::cerr << "Stopped: " << error.what() << '\n';
        return 1;
    }
}
