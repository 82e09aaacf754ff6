#pragma once

#include "desk/live_class.h"
#include "model/json.h"

// What a marker asked for in the browser, as decisions that are still to be stamped. Each throws InputError,
// in words for that marker.
//
// An action on students lists its `targets`. Each has the student's `key`, and says what the browser had
// shown of them: the digest of their `work`, and the times of the decisions that were `seen`. Only those are
// replaced.

namespace grader {

/// Each of its `rulings` has a `subject`, and any of `marks`, `items`, `reason`, `note` and `withdraw`.
std::vector<Decision> adjustments_for(const Json& action, const LiveClass& live);

/// It has `part`, `file`, `line`, `text` and `for_staff`, and an `id` to change a comment. No text removes
/// that one. A target whose file is not the same as the first's gets it at their own line of the `cause`, or
/// is passed over if there is no cause.
std::vector<Decision> comments_for(const Json& action, const LiveClass& live);

/// It has the criterion's `subject`, and `items` to change or, without an `id`, to add. Each has `cost` and
/// `text`. No text removes the item.
std::vector<Decision> rubric_changes_for(const Json& action, const LiveClass& live);

/// Takes back the marker's latest action that has not been taken back.
std::vector<Decision> undoing(const DecisionLog& log, const std::string& marker);

}  // namespace grader
