#include "score/stated_lateness.h"

#include <algorithm>
#include <array>

namespace grader {
namespace {

/// From `first` to `last`, both included.
struct TimeSpan {
    Instant first;
    Instant last;
};

/// Moodle gives the largest unit that is not 0, and then the next unless that is 0. Their names are in the
/// teacher's language, so this has a span for each pair that the figures could be.
std::vector<TimeSpan> spans_meant_by(const std::vector<int>& figures, Instant due) {
    using namespace std::chrono;
    constexpr std::chrono::hours day(24);
    // Seconds are the smallest unit, so they also stand in for the one below.
    constexpr std::array<seconds, 6> units = {1s, 1s, 1min, 1h, day, 365 * day};
    std::vector<TimeSpan> spans;
    for (std::size_t place = 1; place < units.size(); ++place) {
        const seconds large = figures.front() * units[place];
        const seconds small = (figures.size() > 1 ? figures[1] : 0) * units[place - 1];
        if (small >= units[place] || (place + 1 < units.size() && large >= units[place + 1])) continue;
        const Instant first = due + large + small;
        spans.push_back({.first = first, .last = first + units[place - 1] - seconds(1)});
    }
    return spans;
}

}  // namespace

StatedTimes stated_times(const StatedLateness& stated, Instant due, Instant on_sheet) {
    if (stated.figures.empty()) return {.fits = on_sheet <= due, .times = {std::min(on_sheet, due)}};
    constexpr std::chrono::hours widest_gap_between_zones(26);
    std::vector<Instant> all;
    std::vector<Instant> in_another_zone;
    for (const TimeSpan& span : spans_meant_by(stated.figures, due)) {
        if (span.first < on_sheet + std::chrono::minutes(1) && on_sheet <= span.last)
            return {.fits = true, .times = {std::max(span.first, on_sheet)}};
        all.push_back(span.last);
        if (std::chrono::abs(span.last - on_sheet) <= widest_gap_between_zones)
            in_another_zone.push_back(span.last);
    }
    return {.fits = false, .times = in_another_zone.empty() ? all : in_another_zone};
}

}  // namespace grader
