#pragma once

#include <vector>

#include "analysis/graph/reach.h"
#include "model/analysis.h"

namespace grader {

/// The code with which a student answers one question.
struct Answer {
    const QuestionRules* question = nullptr;
    Nodes starts;     ///< The adapter's entries or, if there are none, the parts.
    Nodes parts;      ///< The student's declarations that are the question. None if it is absent.
    Origins origins;  ///< Of the parts.
    Origins stops;    ///< Of the questions that it builds on.
    Reach charged;    ///< What it reaches short of the questions that it builds on.
    Reach whole;      ///< What it reaches through them too.
};

/// One for each question, in the same order.
std::vector<Answer> find_answers(const Graph& graph, const std::vector<QuestionRules>& questions,
                                 const std::vector<Reach>& startup);

/// The same answer, as far as it is reached through one node.
Answer entered_at(const Node& node, const Answer& answer, const std::vector<Reach>& startup);

/// The name in each declaration of the answer, in source order.
std::vector<Location> declarations_of(const Answer& answer, const StudentCode& student);

}  // namespace grader
