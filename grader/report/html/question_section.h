#pragma once

#include <string>

#include "model/result.h"
#include "report/html/listing.h"

// Each returns HTML, and annotates the listings at the lines that it mentions.

namespace grader {

std::string finding_html(const Finding& finding, Listings& listings);

/// The criteria, failures and findings of a question. Staff see every failure, and not only the smallest.
std::string question_html(const QuestionResult& question, Audience audience, Listings& listings);

}  // namespace grader
