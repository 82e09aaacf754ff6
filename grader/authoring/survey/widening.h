#pragma once

#include "authoring/survey/old_build.h"

namespace grader {

/// The code from outside, by its names in the wider work.
struct BorrowedCode {
    Survey::Files files;
    std::set<std::string> beside_programs;  ///< Their neighbour has programs or tests of its own.
};

/// A copy of the old folders, wide enough to hold the code that their build takes from outside them.
class WidenedFolders {
public:
    /// It runs the build, if that lies above them or a neighbour has code. Where neither is of use, the
    /// folders stay as they are.
    WidenedFolders(const OldFolders& old, const SurveyOptions& options);

    const OldFolders& folders() const { return folders_; }
    const BorrowedCode& borrowed() const { return borrowed_; }
    /// A build above the old folders that names them, and made no program of them. Empty if there is none.
    const fs::path& unfollowed() const { return unfollowed_; }
    /// With the old folders' paths in place of the copies'.
    std::string in_old_terms(std::string message) const;

private:
    /// Returns false if its build makes no program of the work or the tests.
    bool widen_to_project(const OuterProject& project, const SurveyOptions& options);
    void widen(const fs::path& inner);
    void borrow(const Survey::Files& code);
    fs::path copy_of(const fs::path& folder) const;

    OldFolders old_;
    OldFolders folders_;
    ScratchFolder scratch_;
    BorrowedCode borrowed_;
    fs::path unfollowed_;
};

}  // namespace grader
