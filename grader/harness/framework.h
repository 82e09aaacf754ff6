#pragma once

// Between the worker and the driver of a test framework, which the grader compiles for a linked suite. It is
// plain C++11, since a driver is compiled with the assignment's standard.

namespace harness {

enum class Ending : int { passed, failed, skipped };

/// What a driver tells the worker. A file may be null.
struct SuiteEvents {
    void (*listed)(const char* name, const char* file, int line);
    void (*started)(const char* name);
    void (*failed)(const char* message, const char* file, int line, bool by_exception);
    /// Only once the framework itself has reported the end of the test.
    void (*ended)(Ending ending);
};

using Main = int (*)(int, char**);

/// A driver defines one of these, as `harness_driver`. Its functions are called once the suite is loaded.
struct Driver {
    /// First of all. `wanted` is the test that is to run, or empty.
    void (*listen)(const SuiteEvents& events, const char* wanted);
    /// Has that main list the tests, and returns the status to exit with.
    int (*list)(Main start);
    /// For a suite that has no main of its own.
    Main usual_main;
};

}  // namespace harness
