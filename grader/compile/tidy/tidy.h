#pragma once

#include "compile/salvage/salvage.h"
#include "compile/tidy/pass.h"

namespace grader {

// clang-tidy first reads the student's files by themselves. If they have a template, or code that the
// preprocessor left out, it then reads each unit that is built, since only there is that code seen as it
// runs.

struct Tidier {
    CourseBuilds& builds;
    const Isolation& isolation;
    const TidySelection& selection;

    /// Whether the compile that is made for the tests has shown that clang-tidy would find nothing.
    bool is_needless_for(const Recipe& recipe) const;
    /// The student's files alone. Most work compiles so, and then needs no build.
    Tidied as_they_stand(const Recipe& recipe) const;
    /// The same after a build with no tests, which may lend them standard headers. All of them must compile.
    Tidied once_built(const Recipe& recipe) const;
    /// The student's files as salvage left them. It passes over what was taken out.
    Tidied of_salvaged(const Salvaged& salvaged) const;
    /// What the course's units in a build bring out, beyond what was found `so_far`.
    Tidied of_units(const Salvaged& salvaged, const Tidied& so_far) const;
};

}  // namespace grader
