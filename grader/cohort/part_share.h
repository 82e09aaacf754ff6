#pragma once

#include <map>
#include <set>
#include <string>

#include "model/assignment.h"
#include "model/class_summary.h"

namespace grader {

/// The files and notes of a submission that bear on one part. Its arguments must outlive it.
class PartShare {
public:
    PartShare(const Submission& submission, const Assignment& assignment, const Part& part);

    /// Of all that marking the part reads or reports.
    std::string digest() const;
    /// By question, of the text of its files alone.
    std::map<std::string, std::string> work_digests() const;
    /// What a result of this part, or of the whole submission, says about this part.
    MarkedWork marked_by(Result result) const;

private:
    bool concerns(const std::string& file) const { return own_.contains(file) || !others_.contains(file); }
    void add_files(const Question& question, std::set<std::string>& files) const;

    const Submission& submission_;
    const Part& part_;
    std::set<std::string> own_;
    std::set<std::string> others_;
};

}  // namespace grader
