// Tries your bestProfit on the handout's examples, or on prices of your own.

#include <iostream>
#include <vector>

#include "Trade.h"
#include "driver.h"

namespace {

constexpr const char* usage =
    "Usage: TestTrade [PRICE...]\n"
    "Prints the best profit for the prices. Without any, tries the handout's examples.\n"
    "A call from a report can be pasted, in quotes.\n"
    "Example: TestTrade 28 18 20 26 24\n";

int profit(std::vector<int> prices) {
    auto begin = prices.begin();
    auto end = prices.end();
    return bestProfit(begin, end);
}

int try_examples() {
    struct Example {
        std::vector<int> prices;
        int profit;
    };
    const std::vector<Example> examples{{{3, 1, 4, 9, 6}, 8},
                                        {{28, 18, 20, 26, 24}, 8},
                                        {{5, 1, 5, 3}, 4},
                                        {{9, 7, 2}, 0},
                                        {{7}, 0},
                                        {{}, 0}};
    bool all_pass = true;
    for (const Example& example : examples) {
        all_pass &=
            report_example("prices " + in_braces(example.prices), profit(example.prices), example.profit);
    }
    return all_pass ? 0 : 1;
}

int print_profit(const DriverCall& call) {
    if (call.function.empty() && call.numbers.empty()) return try_examples();
    std::cout << profit(call.numbers) << '\n';
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    return run_driver(argc, argv, usage, {"bestProfit"}, 1, 1'000'000'000, print_profit);
}
