#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>

#include "support/files.h"

namespace grader {

/// What something in the cache is, and all that it is made from.
struct CacheKey {
    std::string kind;  ///< With the ending that its file needs, if any: "prelude.pch".
    std::vector<std::string> inputs;

    std::string file_name() const;
};

/// A text that was worked out, for the cache to keep.
struct Memo {
    std::string text;
    bool is_repeatable = true;   ///< If not, it is not kept.
    bool shows_failure = false;  ///< A damaged file of the cache's could have caused it.
};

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
    /// The file with that key, which `make` writes if no one has yet. Only its owner can reach it.
    fs::path file(const CacheKey& key, const Make& make);
    /// The same for a file that holds no secret, and that a sandbox user must be able to read.
    fs::path open_file(const CacheKey& key, const Make& make);

    /// The text with that key, which `make` works out if it is not kept. A failure to keep it is no error.
    /// Those whose kind ends in ".o" are large, so only the most recently used of them stay.
    std::string memo(const CacheKey& key, const std::function<Memo()>& make);
    /// The same whatever is kept, which it replaces.
    std::string renew(const CacheKey& key, const std::function<Memo()>& make);
    /// Runs a check that throws if it fails, unless it has passed before.
    void once(const CacheKey& key, const std::function<void()>& check);

    /// For a text that only its reader can tell is out of date.
    std::optional<std::string> recall(const CacheKey& key);
    void remember(const CacheKey& key, const std::string& text);

private:
    /// Calls `make`, and again if one of the cache's files was damaged or deleted meanwhile.
    Memo undisturbed(const std::function<Memo()>& make);
    fs::path path_of_text(const CacheKey& key) const;
    /// How often a file has changed or gone after it was handed out.
    int upsets();
    /// Reads the large files that were handed out on the strength of their size and times alone. One that
    /// does not match its checksum counts as an upset.
    void check_thoroughly();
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
