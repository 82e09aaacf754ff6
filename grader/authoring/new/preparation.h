#pragma once

#include "authoring/new/adopt.h"

// What a survey still needs before a scheme can be written from it. Nothing here builds or runs code.

namespace grader {

/// GoogleTest runs none of them until the prefix goes, which such a course leaves to its students.
void enable_if_all_are_disabled(Survey& found);

/// The harnesses Check, CuTest and greatest name the tests that pass only if they are asked to.
void ask_for_every_verdict(Survey& found);

/// GoogleTest and Catch2 3 are installed as libraries without the checks, which change how containers are
/// laid out. The sanitizers' findings then count in their place.
void drop_checked_containers_beside_libraries(Survey& found);

/// The command line's settings override the build's. Returns false if nothing says which C++ it is.
bool take_options(const Adoption& adoption, Survey& found);

/// Only what will be there may be named, and a test with no data can start anywhere.
void drop_idle_settings(Survey& found);

/// A hidden suite does not give its name, which students would see.
void name_questions(const std::string& assignment, Survey& found);

}  // namespace grader
