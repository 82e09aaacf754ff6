#pragma once

namespace grader {

/// Lets ordinary code work in a test's folder, which is the working one, and has the steward told of all that
/// the sandbox refuses. Call it before any of the student's code runs.
void call_on_steward();

/// False in a child that it has forked, which must not speak for it.
bool is_tests_own_process();

/// Tells the steward that the test is over, and waits until it has taken note.
void tell_test_is_over();

}  // namespace grader
