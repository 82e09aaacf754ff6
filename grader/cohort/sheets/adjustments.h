#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/class_summary.h"
#include "support/files.h"

namespace grader {

/// The subject of an adjustment that accepts a student who is not on the roster. No question can have this
/// id.
inline constexpr std::string_view roster_subject = "id";

/// A person's decision.
struct Adjustment {
    std::string id;
    /// A question; or, without marks, a part's column, roster_subject, or nothing for all of the student's
    /// work.
    std::string subject;
    std::optional<Marks> marks;  ///< Nothing means "reviewed, and it stands".
    std::string reason;
    std::string work;  ///< The digest of the work that it is about. Empty until it is first applied.
};

/// Throws InputError, naming the row.
std::vector<Adjustment> read_adjustments(const fs::path& file, const Outline& outline,
                                         const std::set<std::string>& students);

/// Why the adjustment does not fit the assignment, or nothing.
std::string why_not_valid(const Adjustment& adjustment, const Outline& outline);

/// An adjustment that is given again, word for word, is still about the work that it was about before.
void keep_work_digests(std::vector<Adjustment>& given, const std::vector<Adjustment>& stored);

/// The given adjustments replace the stored ones, so a warning names any that this loses.
void warn_of_dropped(const std::vector<Adjustment>& given, const std::vector<Adjustment>& stored,
                     std::vector<std::string>& warnings);

/// A file of adjustments to edit: a row to fill in for each open review, and then those made so far.
std::string reviews_csv(const std::vector<Standing>& rows, const std::vector<Adjustment>& made);

}  // namespace grader
