#include <algorithm>
#include <functional>
#include <vector>

using Numbers = std::vector<int>;
void ignore(int) {}

void ask_plain(Numbers v) {
    std::for_each(v.begin(), v.end(), ignore);      // [no-for-each] ask_plain
    std::for_each_n(v.begin(), 1, ignore);          // [no-for-each] ask_plain
    std::ranges::for_each(v, ignore);               // [no-for-each] ask_plain
    std::ranges::for_each_n(v.begin(), 1, ignore);  // [no-for-each] ask_plain
    for_each(v.begin(), v.end(), ignore);           // [no-for-each] ask_plain
}

namespace r = std::ranges;
#define VISIT std::for_each
void ask_renamed(Numbers v) {
    using std::for_each;
    (for_each)(v.begin(), v.end(), ignore);  // [no-for-each] ask_renamed
    r::for_each(v, ignore);                  // [no-for-each] ask_renamed
    VISIT(v.begin(), v.end(), ignore);       // [no-for-each] ask_renamed
    decltype(r::for_each){}(v, ignore);      // [no-for-each] ask_renamed note
    std::invoke(r::for_each, v, ignore);     // [no-for-each] ask_renamed
}

const auto visit = &std::for_each<int*, void (*)(int)>;  // [no-for-each] ask_pointer
void ask_pointer(int* p) { visit(p, p, ignore); }

constexpr auto each = std::ranges::for_each;  // [no-for-each] ask_copy
void ask_copy(Numbers v) {
    each(v, ignore);  // [no-for-each] ask_copy
}

template <typename It>
void ask_never_instantiated(It first, It last) {
    std::for_each(first, last, ignore);  // [no-for-each] ask_never_instantiated
    for_each_n(first, 1, ignore);        // [no-for-each] ask_never_instantiated
}

namespace mine {
struct Tree {
    void for_each(void (*)(int)) const {}
};
template <typename Action>
void for_each(const Tree&, Action action) { action(0); }
}  // namespace mine

template <typename T>
void visit_tree(T tree) { for_each(tree, ignore); }

bool ask_innocent(Numbers v) {
    using std::for_each_n;
    mine::Tree().for_each(ignore);
    visit_tree(mine::Tree());
    const auto for_each = [](int) {};
    for_each(1);
    std::sort(v.begin(), v.end());
    std::ranges::transform(v, v.begin(), [](int n) { return n; });
    return std::ranges::all_of(v, [](int n) { return n > 0; });
}

void unused(Numbers v) {
    std::ranges::for_each(v, ignore);  // [no-for-each] note
}
