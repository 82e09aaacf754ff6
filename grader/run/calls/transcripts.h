#pragma once

#include <optional>
#include <string>
#include <vector>

#include "toolchain/cache.h"

// A test that reads no clock sees nothing of the student's code but the replies to its calls. So code that
// gives, byte for byte, the replies with which a test once passed has passed it too.

namespace grader {

/// Calls of one CALL that followed one another.
struct CallSeries {
    std::string name;
    std::vector<std::string> arguments;
    std::string replies;  ///< Encoded, and end to end.
};

/// All the calls of one test, in a run that passed.
struct Transcript {
    std::vector<CallSeries> series;

    void add(const std::string& name, const std::string& arguments, const std::string& reply);
};

/// The latest transcript of each test, in the cache.
class Transcripts {
public:
    /// `prefix` must change whenever the tests or the grader do.
    Transcripts(Cache& cache, std::string prefix) : cache_(cache), prefix_(std::move(prefix)) {}

    std::optional<Transcript> recall(const std::string& test) const;
    /// One that is too large to be worth reading back is dropped.
    void remember(const std::string& test, const Transcript& transcript) const;

private:
    std::string name_in_cache(const std::string& test) const;

    Cache& cache_;
    std::string prefix_;
};

}  // namespace grader
