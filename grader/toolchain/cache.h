#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include <set>
#include "support/files.h"

namespace grader {

/// Files named by a digest of all that they were made from, in $XDG_CACHE_HOME/grader. Any number of
/// threads and processes may share it, and it may be deleted at any time. Each file is kept with a checksum,
/// and is made again if it no longer matches. Where it cannot be written, a temporary folder stands in.
class Cache {
public:
    Cache();

    const fs::path& root() const { return root_; }
    /// False if a temporary folder stands in.
    bool lasts() const { return !stand_in_; }

    using Make = std::function<void(const fs::path& draft)>;
    /// The file of that name, which `make` writes if no one has yet. Only its owner can reach it.
    fs::path file(const std::string& name, const Make& make);
    /// The same for a file that holds no secret, and that a sandbox user must be able to read.
    fs::path open_file(const std::string& name, const Make& make);

    /// How often a file has changed or gone after it was handed out. Work during which this rose may have
    /// used a damaged file.
    int upsets();
    /// Reads the large files that were handed out on the strength of their size and times alone. One that
    /// does not match its checksum counts as an upset. Call it before a failure is believed.
    void check_thoroughly();

    /// Small texts that are worth keeping but never waited for. A failure to store one is no error.
    std::optional<std::string> recall(const std::string& name);
    void remember(const std::string& name, const std::string& text);

private:
    fs::path fetch(const fs::path& path, const Make& make);
    bool is_sound(const fs::path& path);
    bool make_folders();

    std::unique_ptr<ScratchFolder> stand_in_;
    fs::path root_;
    std::mutex mutex_;
    std::map<fs::path, std::string> checked_;  ///< The identity of each file when it was found sound.
    std::set<fs::path> unread_;                ///< Those of them whose checksums were not worked out.
    int upsets_ = 0;
};

}  // namespace grader
