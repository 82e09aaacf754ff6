#pragma once

#include <map>
#include <string>
#include <vector>

#include <set>
#include "cohort/store/results_folder.h"
#include "score/causes.h"
#include "score/work_survey.h"

namespace grader {

struct LiveStudent {
    Record record;  ///< Without its tests, which a large class has no room for.
    WorkSurvey survey;
    Diagnoses diagnoses;
    StudentScore score;
    std::vector<Loss> losses;
    std::string key;            ///< Stands for the id in the browser, and does not give it away.
    std::string file_identity;  ///< Of the record, when it was read.

    long version = 0;                                         ///< The class's, when any of this last changed.
    mutable std::map<std::string, std::string> code_digests;  ///< Kept for `queue`, by subject.

    /// What an anonymous desk calls them.
    std::string alias() const { return "Student " + key.substr(0, 6); }
};

/// A results folder in memory, which follows what other desks and runs write to it. It takes no lock, so no
/// marker waits for another. It is for one thread at a time.
class LiveClass {
public:
    /// Throws InputError unless the folder holds a class whose marking ended.
    static LiveClass open(const fs::path& path, const Say& say);

    /// Reads whatever has changed in the folder. Returns whether there were new decisions.
    bool follow();
    /// Stamps the decisions, and saves them as one action. They are on the disk when it returns, and in
    /// memory after the next follow().
    void record(std::vector<Decision> decisions, const std::string& marker) const;

    const ResultsFolder& folder() const { return folder_; }
    const ClassFile& file() const { return file_; }
    const DecisionLog& log() const { return log_; }
    const ScoringBasis& basis() const { return basis_; }
    /// By id.
    const std::map<std::string, LiveStudent>& students() const { return students_; }
    /// Throws InputError.
    const LiveStudent& student(const std::string& key) const;
    long version() const { return version_; }
    /// The version at which a student last left the class.
    long enrolment_version() const { return enrolment_version_; }

private:
    explicit LiveClass(const fs::path& path) : folder_(ResultsFolder::unlocked(path)) {}

    /// Each returns what changed.
    bool follow_class_file();
    std::set<std::string> follow_records(bool is_class_changed);
    /// Only a run changes a file of decisions, by tying them.
    std::vector<Decision> follow_decisions(bool has_been_marked);
    void rescore(bool has_rubric_changed);

    ResultsFolder folder_;
    ClassFile file_;
    DecisionLog log_;
    ScoringBasis basis_;
    std::map<std::string, LiveStudent> students_;
    std::map<std::string, std::string> ids_by_key_;
    std::map<std::string, std::string> identities_;  ///< By path, of what has been read.
    std::set<std::string> stale_;                    ///< The ids whose scores are out of date.
    bool is_all_stale_ = true;
    long version_ = 0;
    long enrolment_version_ = 0;
};

}  // namespace grader
