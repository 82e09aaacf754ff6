#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/class_summary.h"
#include "model/record.h"

namespace grader {

/// What made one student lose a criterion, or broke a rule for them.
struct Diagnosis {
    std::string key;  ///< The same for all who have this cause.
    std::string title;
    std::string subject;  ///< The criterion that shows it best, as QUESTION.CRITERION; or a rule's question.
    Location where;       ///< The line to blame if that is known, and else the question's.
};

inline constexpr std::string_view unattempted_key = "not attempted";

/// By QUESTION.CRITERION, and by the question alone for a broken rule. No decision changes them.
using Diagnoses = std::map<std::string, Diagnosis>;

Diagnoses diagnoses_of(const Record& record, const GradebookLayout& layout);

struct Loss {
    Diagnosis cause;
    std::string question;
    Marks marks;
};

/// One for each cause in each question. They add up to what the questions have lost as the marks now stand,
/// less any criterion that a marker has yet to judge.
std::vector<Loss> losses_of(const StudentScore& score, const Diagnoses& diagnoses,
                            const GradebookLayout& layout, const Record& record);

}  // namespace grader
