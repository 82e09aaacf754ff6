#include <type_traits>

#define LOOP for (int i = 0; i < 2; ++i) {}

template <int Id>
constexpr int worked_out() {
    LOOP  // [no-loops] ask_constant ask_argument ask_alias ask_bound ask_enumerator ask_base ask_default ask_condition ask_variable_template
    return 1;
}
int ask_constant() { constexpr int n = worked_out<1>(); return n; }
int ask_argument() { return std::integral_constant<int, worked_out<2>()>::value; }
using Three = std::integral_constant<int, worked_out<3>()>;
int ask_alias() { return Three::value; }
int ask_bound() { int few[worked_out<4>()]; return sizeof few; }
enum { five = worked_out<5>() };
int ask_enumerator() { return five; }
struct Six : std::integral_constant<int, worked_out<6>()> {};
int ask_base() { return Six::value; }
template <int N = worked_out<7>()>
int seven() { return N; }
int ask_default() { return seven(); }
int ask_condition() { if constexpr (worked_out<8>()) return 1; }
template <int N>
const int nine = worked_out<N>();
int ask_variable_template() { return nine<9>; }

consteval int immediate() { LOOP return 1; }  // [no-loops] ask_consteval
int ask_consteval() { return immediate(); }

constexpr int never_run() { LOOP return 1; }  // [no-loops] note
static_assert(never_run() == 1);
int ask_unevaluated() {
    static_assert(never_run() == 1);
    decltype(never_run()) n = sizeof(never_run()) + noexcept(never_run());
    return n + requires { never_run(); };
}

template <typename T>
void either(T) {
    if constexpr (std::is_pointer_v<T>) {
        LOOP  // [no-loops] ask_kept_branch
    } else if constexpr (std::is_class_v<T>) {
        LOOP  // [no-loops] note
    }
}
void ask_kept_branch() { either(""); }
void ask_discarded_branch() {
    either(1);
    if constexpr (false) { LOOP }  // [no-loops] note
}

template <typename T>
struct Box {
    void open() { LOOP }   // [no-loops] ask_primary
    void close() { LOOP }  // [no-loops] note
};
template <>
struct Box<char> { void open() {} };
void ask_primary() { Box<int>().open(); }
void ask_specialised() { Box<char>().open(); }

namespace far {
struct Tag {};
void found_by_argument(Tag) { LOOP }  // [no-loops] ask_adl
}  // namespace far
void found_by_argument(int) {}
template <typename T>
void dispatch(T value) { found_by_argument(value); }
void ask_adl() { dispatch(far::Tag()); }
void ask_other_overload() { dispatch(1); }

const auto generic = [](auto) { LOOP };  // [no-loops] ask_generic_lambda
void ask_generic_lambda() { generic(1); }

using Closure = decltype([] { LOOP });  // [no-loops] ask_closure_type
void ask_closure_type() { Closure{}(); }

void as_argument() { LOOP }  // [no-loops] ask_function_argument
template <void (*Function)()>
void run() { Function(); }
void ask_function_argument() { run<as_argument>(); }

template <typename T>
void step(T) { LOOP }  // [no-loops] ask_never_instantiated
template <typename T>
void ask_never_instantiated(T value) {
    step(value);
    [&] { LOOP }();  // [no-loops] ask_never_instantiated
}
