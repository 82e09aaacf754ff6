#define LOOP for (int i = 0; i < 2; ++i) {}

int shared() { LOOP return 1; }  // [no-loops] ask_plain ask_on_template
int preset() { LOOP return 1; }  // [no-loops] ask_plain
int ask_plain(int n = preset()) { LOOP return shared(); }  // [no-loops] ask_plain
int ask_plain(char, char) { LOOP return 1; }               // [no-loops] ask_on_plain
int ask_plain(long, long, long) { LOOP return 1; }         // [no-loops] note
int ask_on_plain() { return ask_plain() + ask_plain('a', 'b'); }

template <typename T>
int ask_template(T) { LOOP return 1; }  // [no-loops] ask_template
int ask_on_template() { return ask_template('x') + shared(); }

const auto ask_lambda = [](auto) { LOOP return 1; };  // [no-loops] ask_lambda
int ask_on_lambda() { return ask_lambda('x'); }

struct Functor { int operator()() const { LOOP return 1; } };  // [no-loops] ask_functor
const Functor ask_functor;
int ask_on_functor() { return ask_functor(); }

int behind_a_pointer() { LOOP return 1; }  // [no-loops] ask_pointer
const auto ask_pointer = behind_a_pointer;
int ask_on_pointer() { return ask_pointer(); }

namespace inner {
int ask_used() { LOOP return 1; }  // [no-loops] ask_used
}
namespace abandoned {
int ask_used() { LOOP return 2; }  // [no-loops] note
}
using inner::ask_used;
int ask_on_used() { return ask_used(); }

int other_name() { LOOP return 1; }  // [no-loops] ask_renamed
#define ask_renamed other_name
int ask_on_renamed() { return other_name(); }

#define ask_macro() ({ while (false) {} 1; })  // [no-loops] ask_macro

int ask_replaced() asm("harness_solution_replaced");
int ask_on_replaced() { return ask_replaced(); }

struct ask_class {
    void push() { LOOP }    // [no-loops] ask_class
    void unused() { LOOP }  // [no-loops] note
};

void only_for_the_exempt() { LOOP }
void ask_exempt() {
    int few[] = {1};
    for (int n : few) only_for_the_exempt();
    shared();
    while (few[0] > 0) --few[0];  // [no-loops] ask_exempt
}

#ifdef ADAPTER
int call_ask_plain() { for (;;) return ask_plain(); }
int call_ask_template() { return ask_template(1); }
int call_ask_lambda() { return ask_lambda(1); }
int call_ask_functor() { return ask_functor(); }
int call_ask_pointer() { return ask_pointer(); }
int call_ask_used() { return ask_used(); }
int call_ask_renamed() { return ask_renamed(); }
int call_ask_macro() { return ask_macro(); }
int call_ask_replaced() { return ask_replaced(); }
void call_ask_class() { ask_class().push(); }
#endif
