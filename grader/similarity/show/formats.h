#pragma once

#include <functional>
#include "similarity/evidence.h"

// A comparison, for staff. It is evidence for a person, so no format says how a likeness came about.

namespace grader {

/// Without `all_pairs`, each lists only the pairs that stand out.
std::string similarity_text(const ClassComparison& all, bool all_pairs);
std::string similarity_json(const ClassComparison& all, bool all_pairs);

/// What a page does to each kind of text before it shows it.
struct Censor {
    using Filter = std::function<std::string(const std::string&)>;

    Filter code = std::identity();
    Filter quotation = std::identity();
    Filter message = std::identity();
};

/// One file that loads nothing and has no script.
std::string similarity_page(const ClassComparison& all, const Censor& censor = {});

/// A few sentences on how many were compared, what is usual, and how many pairs stand out.
std::string similarity_summary(const ClassComparison& all);

inline constexpr const char* similarity_caution =
    "A score says how alike two pieces of work are, and not why. No mark has changed, and students see none "
    "of this.";

/// One for each text that much of the class has, naming those who have it. Each lacks its last full stop.
std::vector<std::string> widespread_sentences(const ClassComparison& all);

}  // namespace grader
