#pragma once

#include "compile/recipe.h"
#include "kinds/own_tests/bugs.h"

namespace grader {

// A kit has no subject, so a student who wants to run their tests writes one, and may leave it in.

/// The student's files, made to test the course's subject.
struct TestsAlone {
    Texts texts;
    Words headers;  ///< Of the course's, to include first, for what was taken out.
    bool had_own_subject = false;
};

/// `staff_tests` is the text of the solution's own tests, which shows what the subject offers. No line moves.
TestsAlone without_own_subject(Texts texts, const Target& target, const FolderContents& subject,
                               const std::string& staff_tests, const Assignment& assignment);

}  // namespace grader
