#pragma once

#include "sandbox/isolation.h"
#include "sandbox/process.h"

namespace grader {

/// A scratch folder in which a course's commands run, with the recorder in place of their tools. They can
/// write nowhere else, and have no network.
class RecordingSandbox {
public:
    /// If `failing` has any last names, only programs of those names heed the `exit_code` of `run`.
    RecordingSandbox(const fs::path& scratch, Isolation isolation, std::vector<std::string> failing);

    const fs::path& root() const { return root_; }
    /// Where the course's files are to lie.
    fs::path course() const { return root_ / "course"; }
    /// What stands for /tmp.
    fs::path temporary() const { return root_ / "tmp"; }

    /// Each program that the course has made ends with `exit_code`, if the command runs it.
    Finished run(const std::vector<std::string>& command, const fs::path& folder, int exit_code) const;
    /// What the recorder wrote during the latest command.
    std::string log() const { return read_file(root_ / "log"); }

private:
    fs::path root_;
    Isolation isolation_;
    std::vector<std::string> failing_;
};

}  // namespace grader
