#include "cohort/regrade.h"

#include <algorithm>
#include <optional>

#include "cohort/part_share.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

bool is_current(const HandIn& hand_in, const PartShare& share, const Setting& setting) {
    const Result& result = hand_in.marked.result;
    return hand_in.is_marked() && hand_in.fault.empty() && result.is_repeatable &&
           result.setting == setting && hand_in.digest == share.digest();
}

}  // namespace

Change take_arrivals(Record& record, const std::vector<PartWork>& work, const Assignment& assignment,
                     const Setting& setting, const Rosters& earlier, bool again) {
    Change change;
    for (const PartWork& each : work) {
        HandIn& hand_in = record.parts[each.part];
        const Arrival before = hand_in.arrival;
        if (!each.has_files && hand_in.holds_work()) {
            // The next roster's time would be that of the other upload.
            if (before.handed_in.empty())
                hand_in.arrival.handed_in = enrolment_of(earlier, record.id, each.part).handed_in;
            if (!each.arrival.doubt.empty()) hand_in.arrival.doubt = each.arrival.doubt;
            if (!each.submission)
                hand_in.arrival.doubt =
                    "the earlier work was kept, as a later upload could not be marked: " + each.trouble;
            if (!each.arrival.unmarked_digest.empty())
                hand_in.arrival.unmarked_digest = each.arrival.unmarked_digest;
            change.kept.push_back(each.part);
        } else if (!each.submission) {
            if (hand_in.marked.trouble != each.trouble || !hand_in.fault.empty())
                change.parts.insert(each.part);
            hand_in = {.arrival = each.arrival,
                       .marked = {.trouble = each.trouble},
                       .changed_at = hand_in.changed_at};
        } else {
            hand_in.arrival = each.arrival;
            const PartShare share(*each.submission, assignment, *assignment.part(each.part));
            if (again || !is_current(hand_in, share, setting)) change.stale.push_back(each);
        }
        if (hand_in.arrival != before) change.parts.insert(each.part);
    }
    for (const PartWork& each : change.stale) change.parts.insert(each.part);
    return change;
}

bool regrade(Record& record, const std::vector<PartWork>& stale, const Assignment& assignment,
             const Marker& marker) {
    // Parts may share a file, which one run over the whole submission compiles once.
    const auto from_first = [&](const PartWork& each) { return each.submission == stale.front().submission; };
    const bool as_a_whole = stale.size() == assignment.parts.size() && std::ranges::all_of(stale, from_first);
    std::optional<Result> result;
    bool all_marked = true;
    for (const PartWork& each : stale) {
        const PartShare share(*each.submission, assignment, *assignment.part(each.part));
        HandIn& hand_in = record.parts[each.part];
        try {
            if (!as_a_whole || !result) result = marker.grade(*each.submission, as_a_whole ? "" : each.part);
            hand_in = {.arrival = each.arrival,
                       .marked = share.marked_by(*result),
                       .digest = share.digest(),
                       .work = share.work_digests(),
                       .changed_at = hand_in.changed_at};
        } catch (const InputError&) {
            throw;  // The course is broken, for everyone.
        } catch (const std::exception& error) {
            hand_in.fault = clipped(printable_line(error.what()), 1000);
            hand_in.superseded = hand_in.digest != share.digest();
            hand_in.work = share.work_digests();
            all_marked = false;
        }
    }
    return all_marked;
}

}  // namespace grader
