#pragma once

#include <map>
#include <string>

#include "run/runner.h"

namespace grader {

/// The calls of one test, by their numbers, so that one which failed can be made again. That counts for
/// nothing.
class CallHistory {
public:
    /// The earliest are forgotten once they take too much memory.
    void add(int number, MadeCall call, bool is_first_in_worker);

    /// Whether it was not the first in its worker, and gives another answer in a new one.
    bool differs_alone(int number, Launcher& launcher, const Runner& runner, Budget budget) const;
    /// That call alone. Nothing if it has been forgotten.
    std::vector<MadeCall> alone(int number) const;
    /// The calls of its worker up to that one. Nothing if any has been forgotten.
    std::vector<MadeCall> leading_to(int number) const;

private:
    struct Entry {
        MadeCall call;
        bool is_first_in_worker = false;

        std::size_t bytes() const { return sizeof(Entry) + call.arguments.size() + call.reply.size(); }
    };

    std::map<int, Entry> by_number_;
    std::size_t bytes_ = 0;
};

/// Makes the calls of a failed test again, and says whether the last ends as it did.
bool repeat_calls(const Runner& runner, const Host& host, const PlannedTest& test, const TestOutcome& failed);

}  // namespace grader
