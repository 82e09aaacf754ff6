#include <algorithm>

int total;
bool tally(int n) { return (total += n) > 9; }

void shared(const int* v) {
    std::any_of(v, v + 2, tally);  // [disguised-loop] ask_strict ask_while ask_loops_off ask_each_off
}
void ask_for(const int* v) {
    shared(v);
    std::find_if(v, v + 2, tally);
}
void ask_range_for(const int* v) { shared(v); }
void ask_while(const int* v) { shared(v); }
void ask_loops_off(const int* v) { shared(v); }

void each(const int* v) {
    std::for_each(v, v + 2, [](int n) { total += n; });  // [no-for-each] ask_strict [disguised-loop] ask_each_off
}
void ask_strict(const int* v) {
    shared(v);
    each(v);
}
void ask_each_off(const int* v) { ask_strict(v); }
