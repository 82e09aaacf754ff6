#pragma once

#include "model/compilation.h"
#include "model/result.h"

namespace grader {

/// Writes the steppers of one page, which together keep to a size.
class Steppers {
public:
    /// Empty unless the question has a walk through a test that failed, and the page has room for some of it.
    std::string html(const QuestionResult& question, const Texts& sources);

private:
    std::size_t room_ = 600 << 10;
    int count_ = 0;
};

}  // namespace grader
