#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "cohort/import/downloads/download.h"
#include "model/assignment.h"
#include "score/lateness.h"

namespace grader {

/// The attempt from which one part is to be marked.
struct PartWork {
    std::string part;
    Arrival arrival;
    std::shared_ptr<const Submission>
        submission;                    ///< Shared by parts from one attempt. Null if it is unreadable.
    std::string trouble;               ///< Why it is.
    bool is_only_documents = false;    ///< That trouble is that nothing in it could be code.
    bool has_files = false;            ///< As holds_work_on.
    std::vector<std::string> remarks;  ///< For the end of the run. Each is followed by those it is true of.
};

/// Adds a note on another version of the note's file, unless this text is what is marked. The work has a
/// submission.
void note_other_version(const std::string& text, Note note, PartWork& work);

/// Takes in what `list` gives, which may throw Unreadable. With neither a submission nor trouble if that is
/// nothing.
PartWork read_work(const std::function<std::vector<Entry>()>& list, const Assignment& assignment);

/// Whether it can be read, and holds some file of the part that is not the untouched starter.
bool holds_work_on(const PartWork& work, const Part& part, const Assignment& assignment);

/// The same, where a name in a comment is no beginning, and nor is a comment that staff added to the starter.
bool is_begun(const PartWork& work, const Part& part, const Assignment& assignment);

/// For each of `parts`, of the attempts that hold work on it, the last one in time or else the first late
/// one. Empty if nothing at all was handed in.
std::vector<PartWork> work_for_parts(const std::string& id, const std::string& platform_id,
                                     const Download& download, const Assignment& assignment,
                                     const std::vector<std::string>& parts, const ScoringBasis& basis);

/// Those of `parts` that no upload has a file of, in a download that does hold work on the assignment.
std::vector<std::string> parts_not_in(const Download& download, const Assignment& assignment,
                                      std::vector<std::string> parts);

}  // namespace grader
