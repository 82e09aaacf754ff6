#pragma once

#include <map>
#include <vector>

#include "run/watcher/recorder.h"

namespace grader {

/// Logs a sign for each thing that the code does which is likely to be a mistake.
class Lookout {
public:
    explicit Lookout(StepRecorder& recorder) : recorder_(recorder) {}

    void see_load(Bytes at, int size, bool is_real);
    void see_store(Bytes at);
    void see_string(Bytes text);

    /// Of standard input. `target` is what it was to fill, and may be null.
    void see_read(bool has_failed, Bytes target, bool is_checked);
    /// A read that returns a character, or EOF.
    void see_character(int character);
    /// The code has asked whether a read failed.
    void see_check() { unfilled_.clear(); }

    /// With the arguments of UBSan's handler for an implicit conversion.
    void see_narrowing(const void* description, std::uint64_t before, std::uint64_t after) const;

private:
    struct Unfilled {
        Bytes target = nullptr;
        char first_byte = 0;  ///< The library may fill it later, as strcpy does, with no hook.
        Sign sign;
    };

    void log_named(Sign sign, Bytes at, int size);

    StepRecorder& recorder_;
    std::vector<Unfilled> unfilled_;  ///< By reads that failed unchecked.
    std::map<int, std::int64_t> failures_by_site_;
    std::int64_t step_of_last_failure_ = -1;
    int last_character_ = 0;
    int searches_left_ = 200;
};

}  // namespace grader
