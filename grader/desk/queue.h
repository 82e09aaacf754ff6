#pragma once

#include <set>
#include <string>
#include <vector>

#include "desk/live_class.h"

namespace grader {

/// One thing to decide about one student, or that has been decided.
struct QueueItem {
    std::string subject;  ///< An adjustment's; or, after comment_prefix, the id of a comment on code that has
                          ///< changed.
    std::string part;
    std::vector<Review> reviews;  ///< The open ones first.
    std::set<std::string> kinds;
    bool waits = false;
    std::string
        alike;    ///< The same in items that have the same code and findings. Empty if it must be seen alone.
    int lot = 0;  ///< Markers share the queue by this. Alike items have the same, and no decision changes it.
};

inline constexpr std::string_view comment_prefix = "#";

std::string_view name_of(ReviewKind kind);

/// What the browser calls a cause. Unlike its own key, this quotes no work.
std::string cause_key(const Loss& loss);

std::vector<QueueItem> items_of(const LiveStudent& student, const GradebookLayout& layout);

}  // namespace grader
