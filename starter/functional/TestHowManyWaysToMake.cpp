// Tries your howManyWaysToMake on the handout's examples, or on coins of your own.

#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <vector>

#include "HowManyWaysToMake.h"
#include "driver.h"

namespace {

constexpr const char* usage =
    "Usage: TestHowManyWaysToMake [TARGET [COIN...]]\n"
    "Prints the number of ways to make the target. Without one, tries the handout's examples.\n"
    "A call from a report can be pasted, in quotes.\n"
    "Example: TestHowManyWaysToMake 9 6 2 1\n";

/// No set of coins makes a target up to this in more ways than an int can count.
constexpr int largest_target = 120;

int ways(std::vector<int> coins, int target) {
    auto begin = coins.begin();
    auto end = coins.end();
    return howManyWaysToMake(begin, end, target);
}

int try_examples() {
    struct Example {
        std::vector<int> coins;
        int target;
        int ways;
    };
    const std::vector<Example> examples{{{6, 2, 1}, 9, 7}, {{4, 6}, 7, 0}, {{6, 2, 1}, 0, 1}, {{}, 5, 0}};
    bool all_pass = true;
    for (const auto& [coins, target, expected] : examples) {
        const std::string question = "coins " + in_braces(coins) + " and target " + std::to_string(target);
        all_pass &= report_example(question, ways(coins, target), expected);
    }
    return all_pass ? 0 : 1;
}

int print_ways(const DriverCall& call) {
    std::vector<int> numbers = call.numbers;
    if (numbers.empty()) return try_examples();
    // In a pasted call, the target comes last.
    if (!call.function.empty()) std::rotate(numbers.begin(), numbers.end() - 1, numbers.end());
    const std::vector<int> coins(numbers.begin() + 1, numbers.end());
    const std::set<int> values(coins.begin(), coins.end());
    if (values.size() != coins.size() || values.contains(0)) {
        std::cerr << "The coins must be positive and all different\n" << usage;
        return 2;
    }
    std::cout << ways(coins, numbers.front()) << '\n';
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    return run_driver(argc, argv, usage, {"howManyWaysToMake"}, 0, largest_target, print_ways);
}
