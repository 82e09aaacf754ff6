#pragma once

#include <deque>
#include <mutex>

#include "authoring/verify/known_wrong.h"

namespace grader {

/// Finds the known-wrong submission that fails a question just as a student's work does. It marks one only
/// when some work has lost the criteria that it declares. It may be used from many threads.
class Recogniser {
public:
    explicit Recogniser(Grader& grader);

    /// Fills in each question's `known_wrong`, and changes nothing else.
    Result recognised(Result result);

private:
    struct Candidate {
        KnownWrong wrong;
        std::once_flag is_marked;
        Result result;
    };

    const Result& result_of(Candidate& candidate);

    Grader& grader_;
    std::deque<Candidate> candidates_;
};

}  // namespace grader
