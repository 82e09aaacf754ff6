#pragma once

#include <set>
#include <string>
#include <vector>

#include "model/assignment.h"
#include "support/files.h"

// What came from the course, and so is no work of the student's.

namespace grader {

/// Whether the text of the file `key` is empty, or as the starter has it, but for comments and spacing.
bool is_blank_or_stub(const Assignment& assignment, const std::string& key, const std::string& text);

/// The code of the starter and the visible tests.
class HandedOut {
public:
    explicit HandedOut(const Assignment& assignment);

    /// Whether one of them, under any name, has this text, but for comments and spacing.
    bool holds(const std::string& text);

private:
    std::vector<fs::path> files_;  ///< Those that have not been read yet.
    std::set<std::string> codes_;
};

}  // namespace grader
