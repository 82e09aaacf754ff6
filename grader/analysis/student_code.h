#pragma once

#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>

#include <string>
#include <vector>

#include "model/location.h"

namespace grader {

/// Tells the student's own text from everything else, by the file that it was really read from.
class StudentCode {
public:
    /// With no folder, every file but the given ones and the system's is the student's, and is known by its
    /// path.
    StudentCode(const clang::SourceManager& sources, const std::string& folder,
                std::vector<std::string> given_files);

    /// Whether the student wrote this very token, in plain text or in a macro of their own.
    bool wrote(clang::SourceLocation token) const;

    /// Whether the student wrote the token, or used the macro that it came from.
    bool holds(clang::SourceLocation token) const;

    /// Whether the token, or the macro that it came from, stands in a file of a linked suite.
    bool is_in_suite(clang::SourceLocation token) const;
    /// Whether the token is in `file` or in something that it includes.
    bool is_included_by(clang::SourceLocation token, const std::string& file) const;

    /// Where a token that the student holds is reported: a macro's text counts where the macro is used.
    Location locate(clang::SourceLocation token) const;

    /// The macro named at that place, if the token came from a macro's text.
    std::string macro_at(clang::SourceLocation token) const;

private:
    /// Empty unless it is the student's.
    const std::string& file_of(clang::SourceLocation file_location) const;
    std::string name_of(clang::FileID file) const;
    clang::SourceLocation place_of(clang::SourceLocation token) const;

    const clang::SourceManager& sources_;
    std::vector<std::string> folders_;  ///< As given and with links resolved, each with a final slash.
    std::vector<std::string> given_files_;
    mutable llvm::DenseMap<clang::FileID, std::string> names_;
    mutable llvm::DenseSet<clang::FileID> suite_files_;
};

}  // namespace grader
