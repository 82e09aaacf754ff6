// Precompiled, and in front of every student's header: it makes compiles quick, and a forgotten #include
// free. It has no guard, since a compiler that is to be forked reads it again.

#if __cplusplus >= 201103L
#include <algorithm>
#include <array>
#include <cassert>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <ranges>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
#endif

#if __cplusplus >= 201703L
#include "harness/adapter.h"

// Most of a small compile goes on the library's templates. Those that this code uses are instantiated in the
// precompiled header, and compiled once into a library that workers load. Nothing calls it. Its
// results are `auto`, so that each template is instantiated where it is used, and not at the end of the unit.
namespace harness::warm_up {

template <typename Iterator, typename Item>
auto use_range(Iterator first, Iterator last, Item item) {
    (void)(first == last, first != last, *first, ++first, first++, --first);
    (void)(std::next(first), std::prev(last), std::distance(first, last));
    (void)(std::find(first, last, item), std::count(first, last, item));
    (void)(std::min_element(first, last), std::max_element(first, last));
}

template <typename Container>
auto use_container(Reader& in, Writer& out) {
    auto items = harness::decode<Container>(in);
    const Container fixed = items;
    auto item = fixed.front();
    harness::encode(out, items);
    items = fixed;
    items = Container(std::move(items));
    (void)(Container{item}, Container(1), Container(1, item));
    (void)(Container(items.begin(), items.end()), Container(fixed.begin(), fixed.end()));
    (void)(items.empty(), items.size(), items.front(), items.back(), fixed.back(), items.cbegin(),
           items.cend());
    (void)(std::min(item, item), std::max(item, item));
    items.pop_back();
    items.clear();
    items.erase(items.begin(), items.end());
    auto inserter = std::back_inserter(items);
    *inserter++ = item;
    *++inserter = std::move(item);
    warm_up::use_range(items.begin(), items.end(), item);
    warm_up::use_range(fixed.begin(), fixed.end(), item);
    if constexpr (has<Capacity, Container>) {
        (void)(items[0], fixed[0], items.at(0), fixed.at(0));
        std::reverse(items.begin(), items.end());
    }
}

template <typename Container>
auto use_calls_with() {
    (void)(Entry("", static_cast<int (*)(Container)>(nullptr)),
           Entry("", static_cast<int (*)(Container&)>(nullptr)));
    (void)(Entry("", static_cast<int (*)(Container, int)>(nullptr)),
           Entry("", static_cast<int (*)(Container&, int)>(nullptr)));
}

inline void use_common_types(Reader& in, Writer& out, int number, const int fixed) {
    using Pair = std::pair<int, int>;
    use_container<std::vector<int>>(in, out);
    use_container<std::list<int>>(in, out);
    use_container<std::vector<Pair>>(in, out);
    use_calls_with<std::vector<int>>();
    use_calls_with<std::list<int>>();

    Pair pair{1, 1};
    pair = Pair{number, number};
    (void)(pair == Pair{fixed, fixed}, pair != pair, std::make_pair(1, 1), std::make_pair(number, 1));
    (void)(std::make_pair(number, number), std::make_pair(fixed, 1), std::make_pair(fixed, fixed));

    std::vector<Pair> pairs;
    auto flagged = std::make_pair(pairs, true);
    flagged = std::make_pair(std::move(pairs), false);
    harness::encode(out, decltype(flagged)(flagged));
}

#ifndef warm_up  // A compiler that is to be forked builds no programs.
inline void use_types_of_programs(Reader& in, Writer& out) {
    use_container<std::vector<double>>(in, out);
    use_container<std::vector<std::string>>(in, out);
}
#endif

}  // namespace harness::warm_up
#endif
