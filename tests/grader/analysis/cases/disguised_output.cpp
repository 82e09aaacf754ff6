#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <list>
#include <numeric>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <vector>

using Numbers = std::vector<int>;
bool test(int);
int twice(int);
int draw();
void show(const Numbers&);
#define ALL v.begin(), v.end()

void ask_into_junk(const Numbers& v) {
    Numbers a, b(9), c(9), d(9), e(9), f(9), g, h, i(9), j(9), k;
    std::transform(ALL, std::back_inserter(a), twice);            // [disguised-loop] ask_into_junk
    std::transform(ALL, v.begin(), b.begin(), std::plus<>());     // [disguised-loop] ask_into_junk
    std::copy_if(ALL, c.data() + 1, test);                        // [disguised-loop] ask_into_junk
    std::generate(std::begin(d), std::end(d), draw);              // [disguised-loop] ask_into_junk
    std::generate_n(&e[0], 9, draw);                              // [disguised-loop] ask_into_junk
    std::partial_sum(ALL, f.rbegin());                            // [disguised-loop] ask_into_junk
    std::partition_copy(ALL, back_inserter(g), back_inserter(h), test);  // [disguised-loop] ask_into_junk
    std::exclusive_scan(ALL, i.begin(), 0, std::plus<>());        // [disguised-loop] ask_into_junk
    std::ranges::generate(j, draw);                               // [disguised-loop] ask_into_junk
    std::ranges::copy_if(v, std::back_inserter(k), test, twice);  // [disguised-loop] ask_into_junk
    int raw[9], one;
    std::transform(ALL, raw, twice);                              // [disguised-loop] ask_into_junk
    std::generate_n(&one, 1, draw);                               // [disguised-loop] ask_into_junk
    std::array<int, 9> fixed;
    std::ranges::transform(v, std::ranges::begin(fixed), twice);  // [disguised-loop] ask_into_junk
    std::set<int> sorted;
    std::transform(ALL, std::inserter(sorted, sorted.end()), twice);  // [disguised-loop] ask_into_junk
    std::ostringstream text;
    std::transform(ALL, std::ostream_iterator<int>(text), twice);  // [disguised-loop] ask_into_junk
    std::transform(ALL, Numbers(9).begin(), twice);               // [disguised-loop] ask_into_junk
    static Numbers lasting(9);
    std::transform(ALL, lasting.begin(), twice);                  // [disguised-loop] ask_into_junk
}

void ask_through_other_names(const Numbers& v) {
    Numbers a(9), b(9), c, d(9);
    const auto start = a.begin();
    std::transform(ALL, start, twice);             // [disguised-loop] ask_through_other_names
    Numbers& same = b;
    std::transform(ALL, same.begin(), twice);      // [disguised-loop] ask_through_other_names
    auto sink = std::back_inserter(c);
    const auto end = std::copy_if(ALL, sink, test);  // [disguised-loop] ask_through_other_names
    std::ranges::generate(std::span(d), draw);     // [disguised-loop] ask_through_other_names
    int* heap = new int[9];
    std::transform(ALL, heap, twice);              // [disguised-loop] ask_through_other_names
    delete[] heap;
}

int ask_touched_but_not_read(const Numbers& v) {
    Numbers junk;
    junk.reserve(v.size());
    if (!junk.empty()) return junk[0];
    std::transform(ALL, std::back_inserter(junk), twice);  // [disguised-loop] ask_touched_but_not_read
    junk.clear();
    std::copy_if(ALL, std::back_inserter(junk), test);     // [disguised-loop] ask_touched_but_not_read
    (void)junk;
    return 0;
}

int ask_in_place(Numbers v, Numbers w, Numbers x, std::list<int> y) {
    if (v.empty()) return 0;
    int low = v.front();
    const auto first = *v.begin();
    std::transform(ALL, v.begin(), [&](int n) { return low = std::min(low, n); });  // [disguised-loop] ask_in_place
    std::remove_if(w.begin(), w.end(), test);                           // [disguised-loop] ask_in_place
    std::ranges::sort(x, [&](int a, int b) { low += a; return a < b; });  // [disguised-loop] ask_in_place
    y.remove_if([&](int n) { return (low += n) > 0; });                 // [disguised-loop] ask_in_place
    return low + first;
}

template <typename It>
int ask_template(It first, It last, It out) {
    std::vector<typename It::value_type> junk, kept;
    int sum = 0;
    const auto add = [&](auto n) { return sum += n; };
    junk.reserve(last - first);
    std::transform(first, last, std::back_inserter(junk), add);  // [disguised-loop] ask_template
    std::transform(first, last, std::back_inserter(kept), add);
    std::transform(first, last, out, add);
    std::transform(first, last, first, add);
    return sum + kept.back();
}

template <typename Range>
void doubled(Range v) {
    std::ranges::transform(v, v.begin(), twice);  // [disguised-loop] ask_copy
}
void ask_copy(Numbers& v) { doubled(v); }
void ask_span(Numbers& v) { doubled(std::span(v)); }

Numbers global;
struct Holder {
    Numbers items;
    Numbers& outside;
    void refill() { std::generate(items.begin(), items.end(), draw); }
};
void ask_written_for_others(const Numbers& v, Numbers& out, Numbers* to, int* raw, Numbers::iterator at) {
    std::transform(ALL, std::back_inserter(out), twice);
    std::transform(ALL, to->begin(), twice);
    std::transform(ALL, raw, twice);
    std::transform(ALL, at, twice);
    std::transform(ALL, global.begin(), twice);
    auto& alias = out;
    std::transform(ALL, alias.begin(), twice);
    Holder holder{{}, out};
    std::transform(ALL, holder.outside.begin(), twice);
    Holder{{}, out}.refill();
    int local[9];
    int* moved = local;
    moved = raw;
    std::transform(ALL, moved, twice);
    std::vector<int*> rows{raw};
    std::transform(ALL, rows[0], twice);
}

Numbers ask_read(const Numbers& v) {
    Numbers returned, passed, counted, source, through(9), early(9), pointed(9), late, table(9), kept(9);
    std::transform(ALL, std::back_inserter(returned), twice);
    std::transform(ALL, std::back_inserter(passed), twice);
    show(passed);
    std::copy_if(ALL, std::back_inserter(counted), test);
    test(counted.size());
    std::copy_if(ALL, std::back_inserter(source), test);
    std::transform(source.begin(), source.end(), std::back_inserter(returned), twice);
    test(*std::prev(std::partial_sum(ALL, through.begin(), std::plus<>())));
    const auto start = early.begin();
    std::transform(ALL, early.begin(), twice);
    test(*start);
    const int* view;
    view = pointed.data();
    std::transform(ALL, pointed.begin(), twice);
    test(*view);
    const auto last = [&] { return late.back(); };
    std::transform(ALL, std::back_inserter(late), twice);
    test(last());
    const auto step = [&](int) { std::transform(ALL, table.begin(), twice); };
    step(1);
    test(table[0]);
    const int& cell = kept[3];
    std::ranges::generate(kept, draw);
    test(cell);
    Numbers carried(9);
    for (int round = 0; round < 2; ++round) {
        show(carried);
        std::transform(ALL, carried.begin(), twice);
    }
    return returned;
}

Numbers ask_idioms(Numbers v, Numbers a, Numbers b, Numbers c, Numbers d, Numbers e) {
    std::sort(a.begin(), a.end());
    std::reverse(b.begin(), b.end());
    std::fill(c.begin(), c.end(), 0);
    std::iota(d.begin(), d.end(), 0);
    std::ranges::sort(e, std::greater<>());
    v.erase(std::remove_if(ALL, test), v.end());
    std::erase_if(v, test);
    int next = 0;
    std::generate(ALL, [&] { return next++; });
    for (int n : std::views::transform(v, twice)) test(n);
    return v;
}

using Squares = std::vector<std::pair<int, int>>;
std::pair<int, int> step(std::pair<int, int>);
int ask_copies_and_sizes(Squares v, Numbers w) {
    const auto start = v.front();
    Squares saved;
    saved.push_back(v.back());
    std::transform(ALL, v.begin(), step);  // [disguised-loop] ask_copies_and_sizes
    std::erase_if(w, test);
    return start.first + saved[0].first + v.size() + w.size();
}

int ask_inside_a_generic_lambda(const Numbers& v) {
    const auto run = [&](auto work) {
        Numbers junk;
        std::ranges::transform(v, std::back_inserter(junk), work);  // [disguised-loop] ask_inside_a_generic_lambda
    };
    run(twice);
    auto remember = [&v, last = Numbers(9)]() mutable {
        show(last);
        std::transform(ALL, last.begin(), twice);
    };
    remember();
    Numbers ways(9);
    return std::accumulate(ALL, ways, [](Numbers table, int coin) {
        std::transform(table.begin() + coin, table.end(), table.begin(), table.begin() + coin, std::plus<>());
        return table;
    }).back();
}

struct Watcher { const Numbers* watched; };
int ask_read_by_way_of_another(const Numbers& v) {
    Numbers a(9), b(9), c(9), d(9);
    const Watcher watcher{&a};
    std::vector<Numbers*> all;
    all.push_back(&b);
    const std::span<int> part(c.data(), 2);
    int raw[9];
    std::transform(ALL, a.begin(), twice);
    std::transform(ALL, b.begin(), twice);
    std::transform(ALL, c.begin(), twice);
    std::transform(ALL, raw, twice);
    const auto [in, out] = std::ranges::transform(v, d.begin(), twice);
    return watcher.watched->front() + all[0]->front() + part[0] + raw[1] + out[-1];
}

void ask_copied(const Numbers& v) {
    Numbers computed, plain;
    std::ranges::copy(v | std::views::transform(twice), back_inserter(computed));  // [disguised-loop] ask_copied
    std::ranges::copy(v, back_inserter(plain));
}
