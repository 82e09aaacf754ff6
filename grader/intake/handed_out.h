#pragma once

#include <map>
#include <string>
#include <string_view>

#include "model/assignment.h"
#include "support/files.h"

// What came from the course, and so is no work of the student's.

namespace grader {

/// Whether the text of the file `key` is empty, or as the starter has it.
bool is_blank_or_stub(const Assignment& assignment, const std::string& key, const std::string& text);

/// The files of the starter and the visible tests.
class HandedOut {
public:
    /// The assignment must outlive it.
    explicit HandedOut(const Assignment& assignment);

    /// Whether one of them, in any folder, has this name and text.
    bool holds(std::string_view name, const std::string& text) const;

private:
    const Assignment& assignment_;
    std::multimap<std::string, fs::path> by_name_;
};

}  // namespace grader
