#pragma once

#include <string>

namespace grader {

/// Starts $BROWSER, or else the desktop's own, with the user's environment. It is not confined, and outlives
/// the grader. Returns false if there is none to start.
bool open_in_browser(const std::string& address);

}  // namespace grader
