#pragma once

#include "desk/live_class.h"
#include "model/json.h"

// What the browser is told. page/types.js describes each.

namespace grader {

struct Viewer {
    std::string marker;
    bool anonymous = false;
};

/// The scheme, and the queue of each student who has changed since that version of the class.
Json queue_view(const LiveClass& live, const Viewer& viewer, long since);

/// One item in full: the code, the marks, and what has been said of it. Any question can be the subject. It
/// opens at the line of the `cause`, if the student has that.
Json item_view(const LiveClass& live, const Viewer& viewer, const LiveStudent& student,
               const std::string& subject, const std::string& cause);

/// What markers have written before, to use again, the commonest first.
Json phrases_view(const LiveClass& live, const Viewer& viewer);

}  // namespace grader
