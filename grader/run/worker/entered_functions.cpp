#include "run/worker/entered_functions.h"

#include <atomic>
#include <mutex>
#include <utility>

#include "model/tripwires.h"

namespace grader {
namespace {

// Plain arrays, because a wire may be tripped inside the student's own operator new.
std::atomic<bool> is_entered[most_tripwires];
int entered[most_tripwires];
int entered_count = 0;
std::mutex entering;

}  // namespace

std::vector<int> take_entered_functions() {
    static int taken[most_tripwires];
    int count = 0;
    {
        const std::scoped_lock lock(entering);
        for (; count < entered_count; ++count) is_entered[taken[count] = entered[count]] = false;
        entered_count = 0;
    }
    return {taken, taken + count};
}

/// Named by `tripwire_symbol`.
extern "C" void grader_tripwire(unsigned number) noexcept {
    if (number >= most_tripwires || is_entered[number].load(std::memory_order_relaxed)) return;
    const std::scoped_lock lock(entering);
    if (!is_entered[number].exchange(true)) entered[entered_count++] = static_cast<int>(number);
}

}  // namespace grader
