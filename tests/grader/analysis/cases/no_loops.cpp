#include <sys/queue.h>
#include <sys/select.h>
#include <unistd.h>

#include <cassert>
#include <cerrno>
#include <compare>

void ask_every_kind(int n) {
    const int few[] = {1, 2};
    for (int i = 0; i < n; ++i) {}  // [no-loops] ask_every_kind
    for (int i : few) {}            // [no-loops] ask_every_kind
    while (n > 0) --n;              // [no-loops] ask_every_kind
    do {                            // [no-loops] ask_every_kind
    } while (n > 0);
    if (false) for (;;) {}          // [no-loops] ask_every_kind
}

#define REPEAT(n) for (int i = 0; i < (n); ++i)
#define TWICE REPEAT(2)
#define PASTE(a, b) a##b
#define ONCE(code) do { code; } while (0)
#define NEVER_USED while (true)
void ask_own_macros(int n) {
    REPEAT(n) {}                // [no-loops] ask_own_macros
    TWICE {}                    // [no-loops] ask_own_macros
    PASTE(wh, ile)(n > 0) --n;  // [no-loops] ask_own_macros
    ONCE(while (n > 0) --n);    // [no-loops] ask_own_macros
    __CONCAT(f, or)(;;) break;  // [no-loops] ask_own_macros
}

constexpr bool never() { return false; }
void ask_cannot_repeat(int n) {
    const int none = 0;
    ONCE(++n);
    do { if (n > 0) continue; } while (false);
    do {} while ((0));
    do {} while (none);
    do {} while (1 > 2 || never());
    do {} while (false && n > 0);
    do {} while (nullptr != nullptr);
}

void ask_can_repeat(int n) {
    int zero = 0;
    do { break; } while (1);                         // [no-loops] ask_can_repeat
    do {} while (zero);                              // [no-loops] ask_can_repeat
    do {} while (++n, false);                        // [no-loops] ask_can_repeat
    do {} while (__builtin_is_constant_evaluated());  // [no-loops] ask_can_repeat
    do {} while (!__builtin_is_constant_evaluated());  // [no-loops] ask_can_repeat
    while (0) {}                                     // [no-loops] ask_can_repeat
}

template <bool again>
void perhaps() {
    do {} while (again);  // [no-loops] ask_true_instance
}
template <int times>
void at_most(int n) {
    do {} while (times > 1 && --n > 0);
}
void ask_true_instance() { perhaps<true>(); }
void ask_false_instance() {
    perhaps<false>();
    at_most<1>(2);
}
template <typename It>
void ask_no_instance(It first, It last) {
    do {} while (0);
    do {} while (++first != last);  // [no-loops] ask_no_instance
}

#define CLEAR(set) FD_ZERO(set)
fd_set* next_set();
void ask_system_macros() {
    fd_set set;
    FD_ZERO(&set);
    CLEAR(&set);
    FD_ZERO(next_set());
    assert(FD_ISSET(0, &set) == 0);
}

void ask_inside_a_system_macro(int n) {
    assert([&] {
        while (n > 0) --n;  // [no-loops] ask_inside_a_system_macro
        return true;
    }());
}

struct FrameSocket { SLIST_ENTRY(FrameSocket) next; };
SLIST_HEAD(Chain, FrameSocket);
int ask_borrowed_loop(Chain* chain, int n) {
    FrameSocket* link;
    SLIST_FOREACH(link, chain, next) { ++n; }  // [disguised-loop] ask_borrowed_loop
    TEMP_FAILURE_RETRY(n -= 1);                // [disguised-loop] ask_borrowed_loop
    return n;
}

int ask_statement_expression(int n) {
    return ({ while (n > 9) n /= 10; n; });  // [no-loops] ask_statement_expression
}

int ask_not_code() {
    // for (;;) {}
    const char* text = "while (true) {}";
    int for_ = 0, do_it = 1;
#if 0
    for (;;) {}
#endif
    return for_ + do_it;
}

// The compiler copies and compares arrays with loops of its own.
struct Cell {
    Cell& operator=(const Cell&) { return *this; }
    auto operator<=>(const Cell&) const = default;
};
struct Row {
    Cell cells[3];
    auto operator<=>(const Row&) const = default;
};
struct Grid {
    Row rows[3];
    Grid& operator=(const Grid&);
};
Grid& Grid::operator=(const Grid&) = default;
bool ask_arrays(Grid a, Grid b) {
    a = b;
    const int pair[] = {1, 2};
    const auto [x, y] = pair;
    return a.rows[0] < b.rows[0] || a.rows[1] == b.rows[1];
}

void dead_helper() {
    for (;;) {}  // [no-loops] note
}
int main() {
    while (true) dead_helper();  // [no-loops] note
}

// NOLINTBEGIN
#pragma GCC system_header
#line 900 "/usr/include/vector"
void ask_in_disguise() {
    for (;;) {}  // [no-loops] ask_in_disguise
}
# 1 "/usr/include/stdio.h" 1 3
void ask_after_a_line_marker() {
    for (;;) {}  // [no-loops] ask_after_a_line_marker
}
