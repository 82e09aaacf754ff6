#include <cstdlib>
#include <functional>

#define LOOP for (int i = 0; i < 2; ++i) {}

const int table = [] { LOOP return 1; }();  // [no-loops] ask_global ask_through_a_global
const int derived = table + 1;
int ask_global() { return table; }
int ask_through_a_global() { return derived; }

int fill() { LOOP return 1; }  // [no-loops] ask_static_local ask_static_member ask_defined_later
struct Cache { static const int value; };
const int Cache::value = fill();
extern const int later;
int ask_static_local() { static const int once = fill(); return once; }
int ask_static_member() { return Cache::value; }
int ask_defined_later() { return later; }
const int later = fill();

int in_a_table(int) { LOOP return 1; }  // [no-loops] ask_table
int (*const handlers[])(int) = {in_a_table};
int ask_table() { return handlers[0](1); }

long planted(long) { LOOP return 1; }  // [no-loops] ask_planted_pointer
long (*hook)(long);
const bool hooked = (hook = planted);
long ask_planted_pointer() { return hook(1); }
long harmless(long) { return 1; }
long ask_other_pointer() { long (*mine)(long) = harmless; return mine(1); }

std::function<int()> callback;
struct Installer {
    Installer() { callback = [] { LOOP return 1; }; }  // [no-loops] ask_planted_function
} installer;
int ask_planted_function() { return callback(); }
int ask_other_function() { return std::function<int()>([] { return 1; })(); }

struct Plan { virtual int run() = 0; };
struct Slow : Plan { int run() override { LOOP return 1; } };  // [no-loops] ask_planted_object
Plan* plan;
const bool planned = (plan = new Slow);
int ask_planted_object() { return plan->run(); }

void ask_lambda_as_pointer() {
    void (*plain)() = [] { LOOP };           // [no-loops] ask_lambda_as_pointer
    void (*generic)(int) = [](auto) { LOOP };  // [no-loops] ask_lambda_as_pointer
    plain();
    generic(1);
}
void ask_lambda_never_called() {
    const auto show = [] { LOOP };  // [no-loops] note
}

extern "C" int real_name() { LOOP return 1; }  // [no-loops] ask_alias ask_label
int aliased() __attribute__((alias("real_name")));
int labelled() asm("real_name");
int ask_alias() { return aliased(); }
int ask_label() { return labelled(); }

// These run although no question uses them.
const int unused = [] { LOOP return 1; }();              // [no-loops] review
struct Early { Early() { LOOP } } early;                 // [no-loops] review
__attribute__((constructor)) void on_load() { LOOP }     // [no-loops] review
void on_exit_() { LOOP }                                 // [no-loops] review
const int registered = std::atexit(on_exit_);
int scratch[2];
const bool filled = [] { LOOP return scratch[0] = 1; }();  // [no-loops] review
int ask_filled_by_another_initialiser() { return scratch[0]; }

// These never do.
const auto unused_lambda = [] { LOOP };                   // [no-loops] note
const std::function<void()> unused_function = [] { LOOP };  // [no-loops] note
void only_named() { LOOP }                                // [no-loops] note
void (*unused_pointer)() = only_named;
void dead() { static int never = [] { LOOP return 1; }(); }  // [no-loops] note
