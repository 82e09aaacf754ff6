#include <iostream>
#include <string>
#include <utility>

int counter;                         // [no-globals] ask_breaks ask_through
static std::string name = "x";       // [no-globals] ask_breaks
const char* pointer = "x";           // [no-globals] ask_breaks
int table[3];                        // [no-globals] ask_breaks
int& alias = table[0];               // [no-globals] ask_breaks
thread_local int mine;               // [no-globals] ask_breaks
extern int elsewhere;                // [no-globals] ask_breaks
auto [low, high] = std::pair(1, 2);  // [no-globals] ask_breaks
auto twice = [](int n) { return 2 * n; };  // [no-globals] ask_breaks
template <class T> T spare{};        // [no-globals] ask_breaks
namespace { namespace inner { int deep; } }  // [no-globals] ask_breaks
struct Counted {
    static int made;
    static inline int live = 0;      // [no-globals] ask_breaks
    static const int most = 3;
    static constexpr int least = 1;
    int each = 0;
};
int Counted::made = 0;               // [no-globals] ask_breaks
template <class T> struct Pool { static int size; };
template <class T> int Pool<T>::size = 0;  // [no-globals] ask_breaks

int ask_breaks(Counted one) {
    static int calls = 0;            // [no-globals] ask_breaks
    thread_local int depth = 0;      // [no-globals] ask_breaks
    return counter + name.size() + *pointer + alias + mine + elsewhere + low + twice(1) + spare<int> +
           inner::deep + Counted::made + one.live + Pool<int>::size;
}

template <class T> int bump(T) {
    static T seen;                   // [no-globals] ask_through
    return ++counter;
}
int ask_through() { return bump(1) + bump('x'); }

int unused;                          // [no-globals] note
std::string unused_but_built = "x";  // [no-globals] note
int only_measured;                   // [no-globals] note
void never_called() { static int n; }  // [no-globals] note

const int limit = 3;
constexpr const char* greeting = "x";
const char* const farewell = "x";
const int grid[2][2] = {};
const std::string title = "x";
const int& view = limit;
const auto thrice = [](int n) { return 3 * n; };
using Fixed = const int;
Fixed fixed = 1;
int ask_keeps() {
    static const std::string cached = "x";
    static constexpr int step = 2;
    int local = sizeof(only_measured);
    std::cout << greeting << farewell << title << __func__;
    return limit + grid[0][0] + view + thrice(fixed) + Counted::most + Counted::least + Counted().each;
}
