// How the running time of each function grows with its input. It carries no marks.
// Each input grows only for as long as a call stays quick, so even an exponential solution ends in seconds.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <exception>
#include <functional>
#include <iostream>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#if __has_include(<sys/wait.h>)
#include <sys/wait.h>
#include <unistd.h>
#endif

#include "HowManyWaysToMake.h"
#include "Trade.h"
#include "knights.h"

namespace bench {

/// Makes an input of some size, and returns the call to time on it.
using Prepare = std::function<void()> (*)(int size);

std::function<void()> profit_by_prices(int count) {
    std::vector<int> prices(count);
    for (int day = 0; day < count; ++day) prices[day] = 1 + (day * 7919 % 1009);
    return [prices]() mutable {
        auto begin = prices.begin();
        auto end = prices.end();
        benchmark::DoNotOptimize(bestProfit(begin, end));
    };
}

std::function<void()> ways_to_make(std::vector<int> coins, int target) {
    return [coins = std::move(coins), target]() mutable {
        auto begin = coins.begin();
        auto end = coins.end();
        benchmark::DoNotOptimize(howManyWaysToMake(begin, end, target));
    };
}

std::function<void()> ways_by_target(int target) { return ways_to_make({5, 2, 1}, target); }

std::function<void()> ways_by_coins(int count) {
    std::vector<int> coins(count);
    std::iota(coins.begin(), coins.end(), 1);
    return ways_to_make(coins, 100);
}

/// The start of a known tour of 8x8, with `left` squares still to visit.
std::function<void()> tour_by_squares_left(int left) {
    // Each square is written as its row and its column.
    const std::vector<int> tour{0,  21, 2,  10, 31, 50, 71, 63, 75, 67, 46, 27, 6,  14, 26, 7,
                                15, 3,  11, 30, 51, 70, 62, 74, 66, 47, 55, 76, 57, 36, 17, 5,
                                13, 1,  22, 34, 42, 54, 73, 61, 40, 52, 60, 72, 64, 43, 35, 23,
                                4,  16, 37, 25, 33, 45, 24, 12, 20, 41, 53, 32, 44, 65, 77, 56};
    std::vector<std::pair<int, int>> path(tour.size() - left);
    for (std::size_t step = 0; step < path.size(); ++step) path[step] = {tour[step] / 10, tour[step] % 10};
    return [path] {
        int size = 8;
        auto start = path;  // NOLINT(performance-unnecessary-copy-initialization): a solution may change it.
        benchmark::DoNotOptimize(first_tour(size, start));
    };
}

/// One square more can turn a search of milliseconds into one of minutes. So, where there is fork, a call
/// is first tried in a process that can be stopped.
bool ends_within_a_second([[maybe_unused]] const std::function<void()>& call) {
#if __has_include(<sys/wait.h>)
    const pid_t child = fork();
    if (child == 0) {
        alarm(1);
        try {
            call();
        } catch (...) {
            std::_Exit(1);
        }
        std::_Exit(0);
    }
    int status = 0;
    if (child > 0 && waitpid(child, &status, 0) == child) return !WIFSIGNALED(status);
#endif
    return true;
}

/// Sizes from 4 up, each a few per cent more than the last, until `most` or until a call is slow.
std::vector<int> affordable_sizes(Prepare prepare, int most) {
    std::vector<int> sizes;
    for (int size = 4; size <= most; size += std::max(1, size / 32)) {
        const std::function<void()> call = prepare(size);
        if (!ends_within_a_second(call)) break;
        const auto start = std::chrono::steady_clock::now();
        call();
        sizes.push_back(size);
        if (std::chrono::steady_clock::now() - start > std::chrono::milliseconds(20)) break;
    }
    return sizes;
}

/// Times about six sizes, and fits a complexity to them.
void add(const std::string& name, Prepare prepare, int most) {
    std::vector<int> sizes;
    try {
        sizes = affordable_sizes(prepare, most);
    } catch (const std::exception& error) {
        std::cerr << "Skipped " << name << ": " << error.what() << '\n';
        return;
    }
    if (sizes.empty()) {
        std::cerr << "Skipped " << name << ": it crashes, or never returns\n";
        return;
    }
    auto* const family = benchmark::RegisterBenchmark(name.c_str(), [prepare](benchmark::State& state) {
        const std::function<void()> call = prepare(static_cast<int>(state.range(0)));
        while (state.KeepRunning()) call();
        state.SetComplexityN(state.range(0));
    });
    const std::size_t stride = (sizes.size() / 6) + 1;
    for (std::size_t index = (sizes.size() - 1) % stride; index < sizes.size(); index += stride)
        family->Arg(sizes[index]);
    family->MinTime(0.05);
    if (sizes.size() > 1) family->Complexity();
}

}  // namespace bench

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    bench::add("bestProfit/prices", bench::profit_by_prices, 10'000);
    bench::add("howManyWaysToMake/target", bench::ways_by_target, 2'000);
    bench::add("howManyWaysToMake/coins", bench::ways_by_coins, 64);
    bench::add("first_tour/squares_left", bench::tour_by_squares_left, 63);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
