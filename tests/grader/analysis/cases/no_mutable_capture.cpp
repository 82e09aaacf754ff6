int global;

int ask_breaks(int n, int& alias) {
    int few[2] = {};
    [&n] {}();           // [no-mutable-capture] ask_breaks
    [&alias] {}();       // [no-mutable-capture] ask_breaks
    [&other = n] {}();   // [no-mutable-capture] ask_breaks
    [&] {
        few[0] = 1;      // [no-mutable-capture] ask_breaks
    }();
    return [&](auto step) { return n + step; }(1);  // [no-mutable-capture] ask_breaks
}

struct Counter {
    int count = 0;
    int get() { return [this] { return count; }(); }
};
int ask_keeps(int n, const int fixed, const int& view) {
    const int few[2] = {};
    static int lasting;
    [n]() mutable { ++n; }();
    [=] { return n; }();
    [&] { return fixed + view + few[fixed] + global + lasting; }();
    [&seen = view] {}();
    [n] { return [&] { return n; }(); }();
    return Counter().get();
}
