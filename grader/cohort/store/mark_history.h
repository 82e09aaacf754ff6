#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cohort/store/results_folder.h"

namespace grader {

/// A student's marks as one run left them.
struct MarksThen {
    Stamp stamp;
    std::map<std::string, Marks> marks;  ///< By question, "penalty" and "total". A blank is left out.
    std::string why;
};

struct StudentHistory {
    std::vector<MarksThen> changes;             ///< The oldest first.
    std::map<std::string, std::string> causes;  ///< By what can move a mark, a digest of it at the last run.
};

/// By student.
using MarkHistory = std::map<std::string, StudentHistory>;

/// Only a folder of schema 1, or a new one, has none.
bool has_history(const ResultsFolder& folder);
/// Nothing if the folder has none yet. Throws InputError.
std::optional<MarkHistory> load_history(const ResultsFolder& folder);
void save_history(const ResultsFolder& folder, const MarkHistory& history);

}  // namespace grader
