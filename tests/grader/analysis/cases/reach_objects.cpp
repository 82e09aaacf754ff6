#include <algorithm>
#include <coroutine>
#include <exception>
#include <memory>
#include <vector>

#define LOOP for (int i = 0; i < 2; ++i) {}

struct Made {
    Made() { LOOP }              // [no-loops] ask_constructor ask_member ask_inherited ask_array ask_emplaced
    explicit Made(int) { LOOP }  // [no-loops] note
    void unused() { LOOP }       // [no-loops] note
};
struct Holder { Made made; };
struct Heir : Made {};
void ask_constructor() { Made made; }
void ask_member() { Holder holder; }
void ask_inherited() { Heir heir; }
void ask_array() { Made several[3] = {}; }
void ask_emplaced() { std::vector<Made>().emplace_back(); }
void ask_only_a_pointer(Made* made) {}

struct Ends {
    ~Ends() { LOOP }  // [no-loops] ask_scope ask_temporary ask_field ask_delete ask_owned ask_thrown
};
struct Outer { Ends ends[2]; };
void ask_scope() { Ends ends; }
void ask_temporary() { Ends{}; }
void ask_field() { Outer outer; }
void ask_delete(Ends* ends) { delete ends; }
void ask_owned() { std::make_shared<Ends>(); }
void ask_thrown() { throw Ends(); }

struct Number {
    operator int() const { LOOP return 0; }                    // [no-loops] ask_conversion
    bool operator<(const Number&) const { LOOP return true; }  // [no-loops] ask_sorted
    bool operator==(const Number&) const { LOOP return true; } // [no-loops] ask_rewritten
    template <int> int get() const { LOOP return 0; }          // [no-loops] ask_binding
};
template <> struct std::tuple_size<Number> { static constexpr int value = 1; };
template <> struct std::tuple_element<0, Number> { using type = int; };
int ask_conversion() { return Number(); }
void ask_sorted(Number* all) { std::sort(all, all + 2); }
bool ask_rewritten() { return Number() != Number(); }
void ask_binding() { const auto [only] = Number(); }

int preset() { LOOP return 0; }  // [no-loops] ask_default_argument ask_default_member ask_aggregate
int takes(int n = preset()) { return n; }
struct Preset { int n = preset(); };
int ask_default_argument() { return takes(); }
int ask_given_argument() { return takes(1); }
void ask_default_member() { Preset it; }
void ask_aggregate() { Preset it{}; }
void ask_given_member() { Preset it{1}; }

struct Shape {
    virtual ~Shape() = default;
    virtual int area() const { LOOP return 0; }  // [no-loops] ask_base_object ask_qualified
};
struct Round : Shape {
    ~Round() override { LOOP }                    // [no-loops] ask_overrider ask_member_pointer ask_not_called
    int area() const override { LOOP return 3; }  // [no-loops] ask_overrider ask_member_pointer
};
struct Square : Shape { int area() const override { return 4; } };
struct NeverMade : Shape {
    int area() const override { LOOP return 5; }  // [no-loops] note
};
int measure(const Shape& shape) { return shape.area(); }
int ask_overrider() { return measure(*std::unique_ptr<Shape>(new Round)); }
int ask_other_overrider() { return measure(Square()); }
int ask_base_object() { return measure(Shape()); }
int ask_qualified() { return Square().Shape::area(); }
int ask_member_pointer() { return (Round().*&Shape::area)(); }
void ask_not_called() { Round round; }

struct Trouble : std::exception {
    const char* what() const noexcept override { LOOP return ""; }  // [no-loops] ask_library_virtual
};
void ask_library_virtual() { throw Trouble(); }

void tidy_up(int*) { LOOP }  // [no-loops] ask_cleanup
void ask_cleanup() { int n __attribute__((cleanup(tidy_up))); }

struct Task {
    struct promise_type {
        Task get_return_object() { return {}; }
        std::suspend_never initial_suspend() { return {}; }
        std::suspend_never final_suspend() noexcept { return {}; }
        std::suspend_never yield_value(int) { LOOP return {}; }  // [no-loops] ask_coroutine
        void return_void() {}
        void unhandled_exception() {}
    };
};
Task ask_coroutine() {
    while (true) co_yield 1;  // [no-loops] ask_coroutine
}
