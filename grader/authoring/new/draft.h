#pragma once

#include <string>
#include <vector>

#include "support/files.h"

namespace grader {

/// The files of a new assignment as they are written. Unless it is kept, all that it made goes with it.
class Draft {
public:
    /// Throws InputError unless the course at `root`, which need not exist yet, has room for that name.
    Draft(fs::path root, const std::string& name);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    /// `file` is relative to the root. A course's own tests/course.toml is left as it is.
    void write(const fs::path& file, const std::string& text);

    /// Returns the files that were written.
    std::vector<fs::path> keep();

private:
    fs::path root_;
    std::vector<fs::path> written_;
    std::vector<fs::path> made_;
};

}  // namespace grader
