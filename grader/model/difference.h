#pragma once

#include "model/result.h"

// How our way of marking one submission compares with a plain build of it.

namespace grader {

/// A test that earns its marks in only one of the two.
struct TestDifference {
    enum class Why : std::uint8_t {
        unexplained,
        undefined_behaviour,
        unset_value,
        time,
        stack,
        memory,
        our_build,      ///< Only the plain build could be made, or our way of running is in doubt.
        salvage,        ///< Only ours could, by leaving code out or doing without it.
        lenient_build,  ///< Only ours could, for another reason, such as a forgotten #include.
        follow_through,
    };

    /// How it shows in the marking.
    enum class Effect : std::uint8_t {
        silent,  ///< It costs the student, and nobody is told why.
        review,
        setting,  ///< It costs the student, as the scheme says that it should.
        none,     ///< The mark is the same either way.
        helps,
    };

    std::string question;
    std::string test;
    Status ours = Status::passed;
    Status plain = Status::passed;
    Why why = Why::unexplained;
    Effect effect = Effect::silent;
    std::string account;  ///< Of the run that failed.
};

struct Comparison {
    Marks marks;
    Marks plain_marks;  ///< With the same rules and checks, so that only the build differs.
    bool needs_review = false;
    std::vector<TestDifference> differences;
};

}  // namespace grader
