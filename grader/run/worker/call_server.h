#pragma once

#include <functional>

#include "run/worker/protocol.h"

namespace grader {

/// Answers each of the grader's requests, which is a CALL's name and its arguments, until it hangs up.
/// `after_call` is called after each, and `search` for `find_leaks_call`.
void serve_calls(const std::string& library, const std::function<void()>& after_call,
                 const std::function<Leak()>& search);

}  // namespace grader
