#pragma once

#include <string>

#include "model/class_summary.h"
#include "report/html/listing.h"
#include "report/html/view.h"

// Each annotates the listings at the lines that it mentions.

namespace grader {

/// Whose page a section is for.
struct PageContext {
    const StudentScore& score;
    Audience audience;
    Listings& listings;
};

/// `is_judged`: a marker has given a mark in spite of it.
std::string finding_html(const Finding& finding, const PageContext& page, bool is_judged = false);

/// What a person decided about a subject that has no marks of its own. False if there is nothing.
View decision_view(const std::string& subject, const StudentScore& score);

/// The marks, criteria, failures and findings of a question. Staff see every failure, and not only the
/// smallest. `result` is null if it was marked by hand.
std::string question_html(const QuestionLayout& asked, const std::optional<Marks>& marks,
                          const QuestionResult* result, const PageContext& page,
                          const std::string& stepper = "");

}  // namespace grader
