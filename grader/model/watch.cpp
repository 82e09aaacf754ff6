#include "model/watch.h"

#include <algorithm>

namespace grader {

const Sign* Watched::sign(Sign::Kind kind) const {
    const auto found = std::ranges::find(signs, kind, &Sign::kind);
    return found == signs.end() ? nullptr : &*found;
}

const StepSeen* Watched::step(std::int64_t number) const {
    const auto found =
        std::ranges::find(steps, number, [](const StepSeen& each) { return each.place.number; });
    return found == steps.end() ? nullptr : &*found;
}

}  // namespace grader
