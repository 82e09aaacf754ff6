#include <algorithm>
#include <cstdio>
#include <ranges>
#include <string>
#include <vector>

int ask_other() { return 1; }

void ask_breaks(std::vector<int> v, std::string text) {
    std::sort(v.begin(), v.end());          // [no-calls] ask_breaks
    sort(v.begin(), v.end());               // [no-calls] ask_breaks
    const auto pointer = &std::sort<int*>;  // [no-calls] ask_breaks
    std::reverse(v.begin(), v.end());       // [no-calls] ask_breaks
    std::ranges::reverse(v);                // [no-calls] ask_breaks
    v.push_back(1);                         // [no-calls] ask_breaks
    puts("");                               // [no-calls] ask_breaks
    text.find('x');                         // [no-calls] ask_breaks
    std::views::iota(1, 2);                 // [no-calls] ask_breaks
    ask_other();                            // [no-calls] ask_breaks
    int* one = new int;                     // [no-calls] ask_breaks
    int* many = new int[2];                 // [no-calls] ask_breaks
    delete[] many;                          // [no-calls] ask_breaks
}

void sort(int) {}
void reverse(int) {}
void ask_keeps(std::vector<int> v, std::string text, int* one) {
    delete one;
    sort(1);
    reverse(1);
    text.push_back('x');
    std::ranges::sort(v);
    std::rotate(v.begin(), v.begin(), v.end());
    std::copy(text.begin(), text.end(), std::back_inserter(v));
}
