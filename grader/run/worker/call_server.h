#pragma once

#include <functional>

#include "run/worker/protocol.h"

namespace grader {

/// Answers each of the grader's requests, which is a CALL's name and its arguments, until it hangs up.
/// `before_call` is called before each, and `search` for `find_leaks_call`.
void serve_calls(const std::string& library, const std::function<void()>& before_call,
                 const std::function<Leak()>& search);

}  // namespace grader
