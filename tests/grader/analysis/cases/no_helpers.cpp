struct Plain {
    int low, high = 0;
    Plain() = default;
    Plain(const Plain&) = default;
    bool operator==(const Plain&) const = default;
    void removed() = delete;
};
int only_declared(int);
const auto global_lambda = [](auto n) { return n; };

int unused(int n) { return n; }  // [no-helpers] ask_alone
template <typename T>
T generic(T n) { return n; }     // [no-helpers] ask_alone
namespace detail {
struct Functor {
    Functor() {}                                  // [no-helpers] ask_alone
    int operator()() const { return 1; }          // [no-helpers] ask_alone
    friend int befriended(Functor) { return 1; }  // [no-helpers] ask_alone
    int apart();
};
int Functor::apart() { return 1; }  // [no-helpers] ask_alone
}  // namespace detail

template <typename T>
int ask_alone(T first, T last);

template <typename T>
int ask_alone(T first, T last) {
    struct Local {
        static int member() { return 0; }  // [no-helpers] ask_alone
    };
    int (*pointer)(int) = [](int n) { return n; };
    const auto self = [](auto again, int n) -> int { return n > 0 ? again(again, n - 1) : 0; };
    return first == last ? self(self, pointer(global_lambda(1))) : ask_alone(first + 1, last);
}

int ask_alone(int a, int b, int c) { return a; }  // [no-helpers] ask_alone

int main() {  // [no-helpers] note
    struct InMain { void show() {} };
}

#ifdef ADAPTER
int call_ask_alone(int* p, const int* q) { return ask_alone(p, p) + ask_alone(q, q); }
#endif
