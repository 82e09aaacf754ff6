#include <algorithm>
#include <functional>
#include <numeric>

int ask_base(int n) { return n > 0 ? ask_base(n - 1) : 0; }
int few[] = {1, 2};

int ask_use_directly() { return ask_base(1); }
int relay() { return ask_base(1); }
int ask_use_through_a_helper() { return relay(); }
bool ask_use_by_pointer() { return std::any_of(few, few + 2, ask_base); }
int ask_use_not() { return 0; }                         // [must-use] ask_use_not
int ask_use_in_name_only() { return sizeof(ask_base(1)); }  // [must-use] ask_use_in_name_only
struct Other { int ask_base(int n) { return n; } };
int ask_use_a_namesake() { return Other().ask_base(1); }    // [must-use] ask_use_a_namesake

int ask_fold() { return std::accumulate(few, few + 2, 0); }
int ask_fold_not() { return few[0] + few[1]; }  // [must-use] ask_fold_not

int ask_recursion_direct(int n) { return n > 0 ? ask_recursion_direct(n - 1) : 0; }

bool odd(int n);
bool even(int n) { return n == 0 || odd(n - 1); }
bool odd(int n) { return n != 0 && even(n - 1); }
bool ask_recursion_mutual(int n) { return even(n); }

int ask_recursion_in_a_fold(int n) {
    return std::accumulate(few, few + n, 0, [](int, int m) { return ask_recursion_in_a_fold(m - 1); });
}

int ask_recursion_by_std_function(int n) {
    const std::function<int(int)> go = [&](int m) { return m > 0 ? go(m - 1) : 0; };
    return go(n);
}

int ask_recursion_by_passing_self(int n) {
    const auto go = [](const auto& self, int m) -> int { return m > 0 ? self(self, m - 1) : 0; };
    return go(go, n);
}

template <int N>
int count_down() {
    if constexpr (N > 0) return count_down<N - 1>();
    return 0;
}
int ask_recursion_in_a_template() { return count_down<2>(); }

int ask_recursion_not_in_the_base(int n) { return ask_base(n); }  // [must-use] ask_recursion_not_in_the_base

void ask_recursion_not_in_the_library() {  // [must-use] ask_recursion_not_in_the_library
    std::sort(few, few + 2, [](int a, int b) { return a < b; });
    const std::function<int(int)> once = [](int m) { return m; };
    once(1);
}
