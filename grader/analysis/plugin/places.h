#pragma once

#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/DenseMap.h>

#include <optional>
#include <string>
#include <vector>

#include "model/location.h"

namespace grader {

/// Names places as the grader knows them: in the student's files, or in the adapter's calls.
class Places {
public:
    Places(const clang::SourceManager& sources, std::string student_folder, std::string calls_file);

    /// The file's key in the submission, or `calls_location`, or else empty.
    std::string file_of(clang::FileID file);
    std::optional<Location> locate(clang::SourceLocation place);
    /// Whether a report may quote the place: it is in the student's folder, which the calls are not.
    bool is_quotable(clang::SourceLocation place);
    /// The keys of all the files in the student's folder that the compiler has opened.
    std::vector<std::string> files_read();

    const clang::SourceManager& sources() const { return sources_; }

private:
    const clang::SourceManager& sources_;
    std::string student_prefix_;
    std::string calls_file_;
    llvm::DenseMap<clang::FileID, std::string> known_;
};

}  // namespace grader
