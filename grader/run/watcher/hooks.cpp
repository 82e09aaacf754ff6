// What watched code calls. analysis/plugin/watch/function_hooks.cpp puts the calls in.

#include <pthread.h>
#include <sanitizer/common_interface_defs.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "run/watcher/log.h"
#include "run/watcher/lookout.h"
#include "run/watcher/streams.h"

namespace grader {
namespace {

struct Watcher {
    WatchMemory& memory;
    pthread_t thread = pthread_self();
    StepRecorder recorder{memory};
    Lookout lookout{recorder};
    bool is_deaf = false;  ///< It is at work itself, or its run is over.
};

Watcher* watcher = nullptr;

void stop_watching();

/// The library is loaded before the worker has its descriptors, so this waits for the first hook.
void start_watching() {
    watcher = new Watcher{*shared_memory()};
    __sanitizer_set_death_callback(stop_watching);
    std::atexit(stop_watching);
    pthread_atfork(nullptr, nullptr, [] { watcher->is_deaf = true; });
}

/// Only the thread that loads the code is watched.
template <typename Act>
void even_if_paused(Act act) {
    if (watcher == nullptr && shared_memory() != nullptr) start_watching();
    if (watcher == nullptr || watcher->thread != pthread_self() || watcher->is_deaf) return;
    const int error = errno;
    watcher->is_deaf = true;
    act(*watcher);
    watcher->is_deaf = false;
    errno = error;
}

template <typename Act>
void when_watching(Act act) {
    even_if_paused([&](Watcher& it) {
        if (!it.memory.orders.is_paused) act(it);
    });
}

void stop_watching() {
    when_watching([](Watcher& it) { it.recorder.stop(); });
    watcher->is_deaf = true;
}

Object variable_of(Watcher& it, MapHeader& header, int number, Bytes at) {
    const UnitMap& map = it.recorder.unit_of(header).map;
    return Object{.map = &map}.other(map.variables[number].type, at, map.variables[number].name);
}

bool is_standard_input(const std::FILE* file) { return file == nullptr || file == stdin; }

[[gnu::constructor]] void on_loading() { listen_to_output(); }

}  // namespace

#define GRADER_HOOK(name, ...)                                                                 \
    [[gnu::visibility("default")]] void name##_hook(__VA_ARGS__) asm("__grader_watch_" #name); \
    void name##_hook(__VA_ARGS__)

GRADER_HOOK(global, MapHeader* unit, int number, Bytes at) {
    even_if_paused([&](Watcher& it) { it.recorder.add_global(variable_of(it, *unit, number, at)); });
}

GRADER_HOOK(enter, MapHeader* header, int function, int site, Bytes frame, Bytes self) {
    when_watching([&](Watcher& it) {
        const KnownUnit& unit = it.recorder.unit_of(*header);
        it.recorder.enter(unit, function, unit.first_site + site, frame, self);
    });
}

GRADER_HOOK(variable, MapHeader* unit, int number, Bytes frame, Bytes at, std::int64_t size) {
    when_watching([&](Watcher& it) {
        Object variable = variable_of(it, *unit, number, at);
        if (variable.size == 0) variable.size = size;
        it.recorder.declare(frame, std::move(variable));
    });
}

GRADER_HOOK(line, MapHeader* unit, int site, Bytes frame) {
    when_watching(
        [&](Watcher& it) { it.recorder.reach_line(it.recorder.unit_of(*unit).first_site + site, frame); });
}

GRADER_HOOK(round, MapHeader* unit, int loop, Bytes frame, int goes_on) {
    if (goes_on == 0) return;
    when_watching(
        [&](Watcher& it) { it.recorder.end_round(it.recorder.unit_of(*unit).first_site + loop, frame); });
}

GRADER_HOOK(scope_ends, Bytes frame, Bytes variable) {
    when_watching([&](Watcher& it) { it.recorder.end_scope(frame, variable); });
}

GRADER_HOOK(leave, Bytes frame, Bytes result) {
    when_watching([&](Watcher& it) { it.recorder.leave(frame, result); });
}

GRADER_HOOK(loaded, Bytes at, int size, int is_real) {
    when_watching([&](Watcher& it) { it.lookout.see_load(at, size, is_real != 0); });
}

GRADER_HOOK(stored, Bytes at) {
    when_watching([&](Watcher& it) { it.lookout.see_store(at); });
}

GRADER_HOOK(string, Bytes text) {
    when_watching([&](Watcher& it) { it.lookout.see_string(text); });
}

GRADER_HOOK(narrowed, const void* description, std::uint64_t before, std::uint64_t after) {
    when_watching([&](Watcher& it) { it.lookout.see_narrowing(description, before, after); });
}

GRADER_HOOK(streamed, const std::istream* stream, Bytes target, int is_checked) {
    when_watching([&](Watcher& it) {
        if (stream == &std::cin) return it.lookout.see_read(stream->fail(), target, is_checked != 0);
        if (!stream->fail()) it.lookout.see_store(target);
    });
}

GRADER_HOOK(scanned, const std::FILE* file, Bytes target, int index, int filled, int is_checked) {
    when_watching([&](Watcher& it) {
        if (is_standard_input(file)) return it.lookout.see_read(filled <= index, target, is_checked != 0);
        if (filled > index) it.lookout.see_store(target);
    });
}

GRADER_HOOK(got, const std::FILE* file, int character) {
    if (is_standard_input(file)) when_watching([&](Watcher& it) { it.lookout.see_character(character); });
}

GRADER_HOOK(checked) {
    when_watching([](Watcher& it) { it.lookout.see_check(); });
}

/// The worker calls this one, since it has streams of its own while it serves calls.
GRADER_HOOK(printed, const char* bytes, std::size_t size) {
    when_watching([&](Watcher& /*it*/) { hear({bytes, size}); });
}

/// The worker calls this one, when a check of a linked suite fails. What follows has no bearing on that.
GRADER_HOOK(failed) {
    if (watcher != nullptr) watcher->is_deaf = true;
}

}  // namespace grader
