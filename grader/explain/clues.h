#pragma once

#include <functional>
#include <set>
#include <vector>

#include "model/observations.h"

namespace grader {

/// What a search for clues found in one build.
struct Clues {
    std::vector<Sighting> sightings;  ///< Each has the place "here", in the student's own code.
    /// By question, the name in each definition that it reaches short of its foundations. A question that is
    /// absent reaches everything.
    std::map<std::string, std::vector<Location>> reach;
    /// By question, the lines with code that ran in none of its failed visible tests, if all of those were
    /// watched.
    std::map<std::string, std::set<std::pair<std::string, int>>> idle_lines;
};

/// Whether a test of the question ran and failed, or leaked.
bool wants_clues(const QuestionFacts& facts);

/// Explains each crash and leak of the question, and gives it the clues that could explain the rest. A
/// student sees those, so of a hidden test only its status has a say in them, and whether earlier calls
/// changed it.
void explain_question(QuestionFacts& facts, const std::vector<std::string>& foundations, const Clues& clues);

}  // namespace grader
