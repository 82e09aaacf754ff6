#include <array>
#include <list>
#include <string>
#include <vector>

class Store {
public:
    int size() const;
    static int capacity();
    static constexpr int limit = 3;

private:
    std::list<int> items_;  // [no-types] ask_member ask_static ask_object ask_held ask_derived
};
int Store::size() const { return 0; }
int Store::capacity() { return 0; }
struct Shop { Store store; };
struct Branch : Store {};

int ask_member(const Store* store) { return store->size(); }
int ask_static() { return Store::capacity(); }
void ask_object() { Store store; }
void ask_held(const std::vector<Shop>&) {}
void ask_derived(Branch&) {}
int ask_constant() { return Store::limit; }

struct Heir : std::list<int> { int one() { return 1; } };  // [no-types] ask_base
int ask_base() { return Heir().one(); }
struct Plain { std::array<int, 2> pair; };                 // [no-types] ask_aggregate
template <class T> void ask_aggregate(const T&) {}
struct Idle { std::string name; };                         // [no-types] note
struct IdleHeir : std::string {};                          // [no-types] note

template <class T> struct Box {
    T item;
    std::vector<T> more;
    T get() const { T copy = item; return copy; }
};
template <class Range> auto ask_passed(const Range& range) {
    Range other = range;
    auto copy = other;
    decltype(copy) same{};
    typename Range::value_type first = *range.begin();
    typename Range::const_iterator at = range.begin();
    for (const auto& text : copy) first += text.substr(1);
    Box<Range>().get();
    [&](auto inner) { return inner; }(range);
    return Range(other);
}
int ask_abbreviated(const auto& range) { auto copy = range; return copy.size(); }
template <template <class...> class Of> void ask_template() { Of<int> numbers; auto copy = numbers; }

template <class T> struct Linked {
    std::list<T> items;                                    // [no-types] ask_own
    void clear();
};
template <class T> void Linked<T>::clear() {}
template <class T = std::list<char>> void defaulted() {}   // [no-types] ask_own
template <class T = std::list<char>> void replaced() {}
template <class T> void ask_own(T passed, int n) {
    std::list<int> same_as_passed;                         // [no-types] ask_own
    std::list<T> around;                                   // [no-types] ask_own
    auto text = std::to_string(passed.size());             // [no-types] ask_own
    Box<std::string> box;                                  // [no-types] ask_own
    Linked<int>().clear();
    defaulted();
    replaced<int>();
}
template <class T> void ask_never_instantiated(T) {
    std::list<T> items;                                    // [no-types] ask_never_instantiated
}

struct Text {};
using string = Text;
void ask_namesake() { string mine; Text same; }

#ifdef ADAPTER
void call_ask_aggregate() { ask_aggregate(Plain{}); }
void call_ask_passed() { ask_passed(std::list<std::string>{"a"}); }
void call_ask_abbreviated() { ask_abbreviated(std::string("a")); }
void call_ask_template() { ask_template<std::list>(); }
void call_ask_own() { ask_own(std::list<int>(), 1); }
#endif
