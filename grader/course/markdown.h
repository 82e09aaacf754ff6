#pragma once

#include <cmark-gfm.h>

#include <functional>
#include <string>

namespace grader {

/// Calls `visit` with each node of a handout, in order. A node lives only until this returns.
void walk_markdown(const std::string& markdown, const std::function<void(cmark_node*)>& visit);

}  // namespace grader
