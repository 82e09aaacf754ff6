#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "support/files.h"

namespace grader {

/// Files named by a digest of all that they were made from, in $XDG_CACHE_HOME/grader. Any number of
/// threads and processes may share it, and it may be deleted at any time between runs. Where it cannot
/// be written, a temporary folder stands in.
class Cache {
public:
    Cache();

    const fs::path& root() const { return root_; }

    using Make = std::function<void(const fs::path& draft)>;

    /// The file of that name, which `make` writes if no one has yet. Only its owner can reach it.
    fs::path file(const std::string& name, const Make& make) const;
    /// The same for a file that holds no secret, and that a sandbox user must be able to read.
    fs::path open_file(const std::string& name, const Make& make) const;

    /// Small texts that are worth keeping but never waited for. A failure to store one is no error.
    std::optional<std::string> recall(const std::string& name) const;
    void remember(const std::string& name, const std::string& text) const;

private:
    fs::path fetch(const fs::path& path, const Make& make) const;
    void make_folders() const;

    std::unique_ptr<ScratchFolder> stand_in_;
    fs::path root_;
};

}  // namespace grader
