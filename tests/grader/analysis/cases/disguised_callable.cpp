#include <algorithm>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <ranges>
#include <set>
#include <sstream>
#include <vector>

using Numbers = std::vector<int>;
bool test(int);
void use(long);
#define ALL v.begin(), v.end()

int total;
bool tally(int n) {
    total += n;
    return true;
}
void add_to(int& sum, int n) { sum += n; }
bool keep(Numbers* out, int n) {
    out->push_back(n);
    return false;
}
struct Collect {
    Numbers& out;
    bool operator()(int n) const { out.push_back(n); return true; }
};
struct Count {
    int seen = 0;
    bool operator()(int) { ++seen; return true; }
    bool over(const Numbers& v) {
        return std::all_of(ALL, [this](int n) { seen += n; return true; });  // [disguised-loop] ask_kinds
    }
};

void ask_kinds(const Numbers& v, Numbers& out) {
    int sum = 0;
    use(std::all_of(ALL, [&](int n) { sum += n; return true; }));  // [disguised-loop] ask_kinds
    const auto named = [&sum](auto n) { sum += n; return false; };
    use(std::ranges::any_of(v, named));        // [disguised-loop] ask_kinds
    use(std::count_if(ALL, tally));            // [disguised-loop] ask_kinds
    bool (*pointer)(int) = &tally;
    use(std::count_if(ALL, pointer));          // [disguised-loop] ask_kinds
    const std::function<bool(int)> boxed = [&](int) { sum++; return true; };
    use(std::all_of(ALL, boxed));              // [disguised-loop] ask_kinds
    use(std::all_of(ALL, Collect{out}));       // [disguised-loop] ask_kinds
    Count count;
    use(std::all_of(ALL, std::ref(count)));    // [disguised-loop] ask_kinds
    use(count.over(v));
    std::for_each(ALL, [&](int n) { sum += n; });  // [disguised-loop] ask_kinds
    use(std::ranges::distance(v | std::views::filter(named)));  // [disguised-loop] ask_kinds
}

void ask_changes(Numbers v, Numbers& out, int* sum, std::map<int, int>& seen, std::ostringstream& text) {
    use(std::all_of(ALL, [sum](int n) { *sum += n; return true; }));              // [disguised-loop] ask_changes
    use(std::all_of(ALL, [&](int n) { ++seen[n]; return true; }));                // [disguised-loop] ask_changes
    use(std::all_of(ALL, [&](int n) { out.at(n) = 1; return true; }));            // [disguised-loop] ask_changes
    use(std::all_of(ALL, [&to = out](int n) { to.emplace_back(n); return true; }));  // [disguised-loop] ask_changes
    use(std::all_of(ALL, [at = out.begin()](int n) mutable { *at++ = n; return true; }));  // [disguised-loop] ask_changes
    use(std::all_of(ALL, [](int n) { static int last; last = n; return true; }));  // [disguised-loop] ask_changes
    use(std::all_of(ALL, [&](int n) { auto& cell = out[n]; cell++; return true; }));  // [disguised-loop] ask_changes
    use(std::all_of(ALL, [&](int n) { add_to(*sum, n); return true; }));          // [disguised-loop] ask_changes
    use(std::any_of(ALL, [&](int n) { return keep(&out, n); }));                  // [disguised-loop] ask_changes
    use(std::all_of(ALL, [&](int n) { text << n << ' '; return true; }));         // [disguised-loop] ask_changes
    use(std::all_of(ALL, [&](int n) { std::swap(n, *sum); return true; }));       // [disguised-loop] ask_changes
    use(std::all_of(ALL, [&](int) { std::ranges::copy(v, back_inserter(out)); return true; }));  // [disguised-loop] ask_changes
    use(std::all_of(ALL, [](int& n) { n *= 2; return true; }));                   // [disguised-loop] ask_changes
}

Numbers ask_results(Numbers v, Numbers out) {
    int sum = 0;
    use(std::all_of(ALL, [&](int n) { if (n < 0) return true; sum += n; return !false; }));  // [disguised-loop] ask_results
    use(std::all_of(ALL, [&](int n) { return sum += n, true; }));                 // [disguised-loop] ask_results
    use(std::all_of(ALL, [&](int n) { return (sum += n) || true; }));             // [disguised-loop] ask_results
    use(std::all_of(ALL, [&](int n) { bool go = true; sum += n; return go; }));   // [disguised-loop] ask_results
    use(std::accumulate(ALL, 0, [&](int so_far, int n) { sum += n + so_far; return so_far; }));  // [disguised-loop] ask_results
    out = std::accumulate(ALL, out, [&](Numbers all, int n) { sum += all.size(); return all; });  // [disguised-loop] ask_results
    out = std::accumulate(ALL, out, [&](const Numbers&, int n) { sum += n; return Numbers{}; });  // [disguised-loop] ask_results
    std::transform(ALL, v.begin(), [&](int n) { out.push_back(n); return n; });   // [disguised-loop] ask_results
    std::generate(ALL, [&] { ++sum; return 0; });                                 // [disguised-loop] ask_results
    v.erase(std::remove_if(ALL, [&](int n) { sum += n; return false; }), v.end());  // [disguised-loop] ask_results
    return v;
}

template <typename It>
int ask_template(It first, It last) {
    auto low = *first;
    std::vector<decltype(low)> all;
    use(std::all_of(first, last, [&](auto n) { all.push_back(n); return true; }));  // [disguised-loop] ask_template
    use(std::accumulate(first, last, 0, [&](auto same, auto n) { low = n + same; return same; }));  // [disguised-loop] ask_template
    use(std::accumulate(first, last, all, [&](auto kept, auto n) { ++low; kept.push_back(n); return kept; })[0]);
    return std::accumulate(first, last, 0, [&](auto best, auto n) { low = std::min(low, n); return std::max(best, n - low); });
}

bool descend(int n) { return n == 0 ? test(n) : (++total, descend(n - 1)); }
bool ping(int n);
bool pong(int n) { return ping(n); }
bool ping(int n) { return pong(n); }

Numbers ask_honest(Numbers v, Numbers out, int* table) {
    int calls = 0, low = 0;
    std::set<int> seen;
    use(std::count_if(ALL, [&](int n) { ++calls; return n > 0; }));
    use(std::all_of(ALL, [&](int n) { return seen.insert(n).second; }));
    use(std::any_of(ALL, [&](int n) { if (!test(n)) return false; low = n; return true; }));
    use(std::all_of(ALL, [&](int n) { bool ok = true; if (++calls > n) ok = false; return ok; }));
    use(std::count_if(ALL, [&](bool set) { ++calls; return set; }));
    use(*std::ranges::max_element(v, {}, [&](int n) { ++calls; return n; }));
    use(std::all_of(ALL, descend) + std::all_of(ALL, ping));
    use(std::accumulate(ALL, 0, [&](int sum, int n) { ++calls; sum += n; return sum; }));
    use(std::accumulate(ALL, 0, [&](int sum, int n) { ++calls; add_to(sum, n); return sum; }));
    use(std::accumulate(ALL, 0, [&](int best, int n) { ++calls; return n > best ? n : best; }));
    use(*std::accumulate(ALL, table, [&](int* ways, int n) { ++calls; ways[n]++; return ways; }));
    use(*std::accumulate(ALL, table, [&](int* ways, int n) { std::iota(ways, ways + n, 0); return ways; }));
    use(std::accumulate(ALL, std::pair(0, 0), [&](auto both, int n) { auto& [a, b] = both; a += n; ++calls; return both; }).first);
    out = std::accumulate(ALL, out, [&](Numbers all, int n) { ++calls; all.push_back(n); return all; });
    out = std::accumulate(ALL, out, [&](Numbers all, int) { ++calls; std::ranges::sort(all); return all; });
    std::transform(ALL, out.begin(), [&](int n) { low = std::min(low, n); return low; });
    std::transform(ALL, out.begin(), [&](int n) { n -= low; low += n; return n; });
    std::sort(ALL, [&](int a, int b) { ++calls; return a < b; });
    std::generate(ALL, [n = 0]() mutable { return ++n; });
    out.insert(out.end(), ALL);
    return out;
}

void ask_nothing_outside_changes(const Numbers& v, Numbers out) {
    int sum = 0;
    use(std::all_of(ALL, [](int n) { std::cout << n << std::endl; return true; }));
    use(std::all_of(ALL, [](int n) { auto& log = std::cerr; log << n; log.flush(); return true; }));
    use(std::all_of(ALL, [sum](int n) mutable { sum += n; return true; }));
    use(std::all_of(ALL, [out](int n) mutable { out[n] = 1; out.push_back(n); return true; }));
    use(std::all_of(ALL, [&](int n) { Numbers copy = out; copy[0] = n; add_to(n, 1); return true; }));
    use(std::all_of(ALL, [&](int n) { test(*out.begin() + out.at(n)); auto at = out.begin(); ++at; return true; }));
    use(std::all_of(ALL, [](int n) { int own = 0; [&] { own += n; }(); return true; }));
    use(std::all_of(ALL, Count{}));
}

void ask_outer_results(const Numbers& v) {
    int sum = 0;
    bool always = true, so_far = true;
    const Numbers none;
    use(std::all_of(ALL, [&](int n) { sum += n; return always; }));  // [disguised-loop] ask_outer_results
    use(std::accumulate(ALL, none, [&](Numbers, int n) { sum += n; return none; }).size());  // [disguised-loop] ask_outer_results
    Numbers out;
    use(std::any_of(ALL, std::bind(keep, &out, std::placeholders::_1)));  // [disguised-loop] ask_outer_results
    use(std::all_of(ALL, [&](int n) { so_far = so_far && test(n); return so_far; }));
    use(std::all_of(ALL, [&](int n) { const bool ok = test(n); ++sum; return [&] { return ok; }(); }));
    auto& log = std::clog;
    use(std::all_of(ALL, [&](int n) { log << n; return true; }));
}

template <typename It>
int profit(It first, It last) {
    auto low = *first;
    int best = 0;
    const auto visit = [&](const auto& price) {
        low = std::min(low, price);
        best = std::max(best, price - low);
        return price;
    };
    Numbers copy;
    std::transform(first, last, std::back_inserter(copy), visit);  // [disguised-loop] ask_instance
    std::transform(first, last, copy.begin(), [&](auto price) { low = std::min(low, price); return price - low; });
    return best + copy[0] + std::accumulate(first, last, 0, [&](int same, auto price) {  // [disguised-loop] ask_instance
        std::all_of(first, last, [&](auto other) { best += other; return true; });  // [disguised-loop] ask_instance
        return same;
    });
}
int ask_instance(const Numbers& v) { return profit(ALL); }

struct Inherits : Collect {};
Numbers ask_conversions(Numbers v, std::vector<double> reals, std::vector<std::pair<int, int>> pairs) {
    Numbers out;
    int calls = 0;
    use(std::all_of(ALL, Inherits{{out}}));  // [disguised-loop] ask_conversions
    std::transform(ALL, v.begin(), [&](int n) { pairs.push_back({n, n}); return n; });  // [disguised-loop] ask_conversions
    std::ranges::transform(reals, v.begin(), [&](double real) { ++calls; return static_cast<int>(real); });
    std::generate(ALL, [&calls, &same = calls] { ++same; return calls; });
    return v;
}
