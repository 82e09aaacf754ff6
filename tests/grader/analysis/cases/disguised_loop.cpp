#include <algorithm>
#include <cassert>
#include <numeric>
#include <tuple>
#include <vector>

using Numbers = std::vector<int>;
bool test(int);
#define ALL v.begin(), v.end()

void ask_dropped(Numbers v, bool flag) {
    std::accumulate(ALL, 0);                             // [disguised-loop] ask_dropped
    std::accumulate(ALL, Numbers(), [](Numbers n, int) { return n; });  // [disguised-loop] ask_dropped
    (void)std::all_of(ALL, test);                        // [disguised-loop] ask_dropped
    static_cast<void>(std::find_if(ALL, test));          // [disguised-loop] ask_dropped
    std::ranges::count_if(v, test);                      // [disguised-loop] ask_dropped
    std::ignore = std::any_of(ALL, test);                // [disguised-loop] ask_dropped
    flag = (std::none_of(ALL, test), true);              // [disguised-loop] ask_dropped
    flag && std::all_of(ALL, test);                      // [disguised-loop] ask_dropped
    flag ? std::reduce(ALL) : 0;                         // [disguised-loop] ask_dropped
    !std::all_of(ALL, test);                             // [disguised-loop] ask_dropped
    std::find_if(ALL, test) != v.end();                  // [disguised-loop] ask_dropped
    if (flag) std::count_if(ALL, test);                  // [disguised-loop] ask_dropped
    if (std::any_of(ALL, test)) {}                       // [disguised-loop] ask_dropped
    std::minmax_element(ALL).first;                      // [disguised-loop] ask_dropped
    switch (v.size()) { case 1: std::count_if(ALL, test); }  // [disguised-loop] ask_dropped
}

void ask_never_read(Numbers v) {
    const int unused = std::accumulate(ALL, 0);          // [disguised-loop] ask_never_read
    [[maybe_unused]] auto&& kept = std::reduce(ALL);     // [disguised-loop] ask_never_read
    const bool silenced{std::all_of(ALL, test)};         // [disguised-loop] ask_never_read
    (void)silenced;
    int assigned;
    assigned = std::count_if(ALL, test);                 // [disguised-loop] ask_never_read
    auto found = v.begin();
    found = std::find_if(ALL, test);                     // [disguised-loop] ask_never_read
    const auto [low, high] = std::minmax_element(ALL);   // [disguised-loop] ask_never_read
}

template <typename It>
void ask_template(It first, It last) {
    std::accumulate(first, last, 0);  // [disguised-loop] ask_template
    const auto used = std::accumulate(first, last, 0);
    test(used);
}

bool wrapped(Numbers v) { return std::all_of(ALL, test); }  // [disguised-loop] ask_wrapped
bool sometimes_read(Numbers v) { return std::all_of(ALL, test); }
bool ask_wrapped(Numbers v) {
    wrapped(v);
    sometimes_read(v);
    return sometimes_read(v);
}

int total;
struct Sum {
    int value;
    int preset = std::accumulate(&value, &value, 0);
    explicit Sum(Numbers v) : value(std::accumulate(ALL, 0)) {}
};
int ask_honest(Numbers v, int& out) {
    assert(std::all_of(ALL, test));
    std::transform(ALL, v.begin(), test);
    std::sort(ALL);
    std::copy_if(ALL, v.begin(), test);
    std::generate(ALL, [] { return 1; });
    std::partial_sum(ALL, v.begin());
    std::max(1, 2);
    out = std::accumulate(ALL, 0);
    total += std::accumulate(ALL, 0);
    *std::find_if(ALL, test) = 0;
    ++*std::max_element(ALL);
    int raw[2] = {};
    *std::max_element(raw, raw + 2) = 1;
    int& least = *std::min_element(raw, raw + 2);
    least = 4;
    int* const most = std::max_element(raw, raw + 2);
    *most += 1;
    v.erase(std::find_if(ALL, test));
    std::any_of(ALL, test) && test(1);
    if (std::any_of(ALL, test)) return Sum(v).value;
    if (const auto it = std::find_if(ALL, test); it != v.end()) return 1;
    if (const bool any = std::any_of(ALL, test)) return 2;
    for (int n : std::accumulate(ALL, Numbers(), [](Numbers n, int) { return n; })) test(n);
    const int captured = std::accumulate(ALL, 0);
    const auto [low, high] = std::minmax_element(ALL);
    const int block = ({ std::count_if(ALL, test); });
    return [&, copy = std::reduce(ALL)] { return captured + copy; }() + *high + block;
}
