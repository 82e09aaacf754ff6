#pragma once

#include <algorithm>
#include <vector>

#include "harness/draws.h"

/// From `fewest` to `longest` different numbers in no particular order, none far above `most`.
inline std::vector<int> any_distinct(int fewest, int longest, int most) {
    std::vector<int> numbers;
    for (const int number : harness::any_ints(longest, 1, most)) {
        if (std::find(numbers.begin(), numbers.end(), number) == numbers.end()) numbers.push_back(number);
    }
    while (std::ssize(numbers) < fewest) numbers.push_back(most + 1 + static_cast<int>(numbers.size()));
    return numbers;
}
