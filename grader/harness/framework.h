#pragma once

// Between the worker and the driver of a test framework, which the grader compiles for a linked suite. It is
// plain C++11, since a driver is compiled with the assignment's standard.

namespace harness {

enum class Ending : int { passed, failed, skipped };

/// What a driver tells the worker. A file may be null.
struct SuiteEvents {
    void (*listed)(const char* name, const char* file, int line);
    void (*failed)(const char* message, const char* file, int line, bool by_exception);
    /// Only once the framework itself has reported the end of the test.
    void (*ended)(Ending ending);
};

/// Both are called in a worker that has just loaded the suite.
struct Driver {
    void (*list)(const SuiteEvents& events);
    void (*run)(const char* name, const SuiteEvents& events);
};

/// The worker's main program. Without a driver, it runs calls and programs.
int worker_main(int argc, char** argv, const Driver* driver);

}  // namespace harness
