#pragma once

#include <optional>

#include "model/compilation.h"
#include "model/result.h"
#include "model/watch.h"

namespace grader {

/// A test, as it went when it was marked, and as it was then watched.
struct WatchedTest {
    const Watched& watched;
    const Texts& sources;
    Status status = Status::passed;
    const Failure& failure;
    bool is_the_same = false;       ///< It failed again in the same way, so its end can be spoken of.
    bool has_wrong_output = false;  ///< It is a program's output that is wrong.
    bool judges_a_result = false;   ///< It is the result of the last call that is wrong.

    /// Empty if the sources have no such line.
    std::string code_on(const std::string& file, int line) const;
    std::string code_at(int site) const;
    /// Nothing if the site is in none of the sources, as when the code has written in the log.
    std::optional<Explanation> at(int site, const char* id, std::string problem,
                                  std::string remedy = "") const;
};

}  // namespace grader
