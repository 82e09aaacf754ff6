#include "kinds/context.h"

#include <algorithm>

#include "kinds/kind.h"

namespace grader {

Context::Context(Assignment assignment, GradingOptions options)
    : assignment_(std::move(assignment)),
      options_(std::move(options)),
      builds_(assignment_, options_.hidden_tests, [this] { return sources(); }) {
    if (options_.runs_both_ways) builds_.heed_zero_fill();
}

void Context::announce(const std::string& step) const {
    if (options_.on_progress) options_.on_progress(step + ". This happens once.");
}

std::vector<CourseSource> Context::sources() const {
    std::vector<CourseSource> all;
    for (const Kind* kind : assignment_.kinds())
        std::ranges::move(kind->sources(*this, assignment_.questions_of(kind)), std::back_inserter(all));
    return all;
}

}  // namespace grader
