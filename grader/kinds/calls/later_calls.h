#pragma once

#include <map>
#include <string>

#include "harness/reply.h"
#include "run/runner.h"

namespace grader {

/// The calls of a test that were not the first in their worker, so that a student who makes one alone may see
/// something else.
class LaterCalls {
public:
    /// The earliest are forgotten once they take too much memory.
    void add(int number, const std::string& name, const std::string& arguments, const harness::Reply& reply);

    /// Makes the call again in a new worker, which counts for nothing. False if it is none of these calls.
    bool differs_alone(int number, Launcher& launcher, const Runner& runner, Budget budget) const;

private:
    struct Made {
        std::string name;
        std::string arguments;
        std::string reply;

        std::size_t bytes() const { return sizeof(Made) + arguments.size() + reply.size(); }
    };

    std::map<int, Made> by_number_;
    std::size_t bytes_ = 0;
};

}  // namespace grader
