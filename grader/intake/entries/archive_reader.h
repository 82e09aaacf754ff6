#pragma once

#include <clocale>
#include <exception>
#include <optional>
#include <string>

#include "intake/entries/entry.h"

struct archive;
struct archive_entry;

namespace grader {

/// Walks one archive with libarchive. It starts no program and touches no path that the archive names.
/// Damage is thrown as Unreadable.
class ArchiveReader {
public:
    struct Header {
        std::string path;               ///< In UTF-8. Empty if it has none that can be read.
        bool is_whole_content = false;  ///< It is a single compressed file, which needs no path.
        Entry::Kind kind = Entry::Kind::file;
        bool is_folder = false;
        bool is_encrypted = false;
        std::uint64_t claimed_size = 0;
    };

    explicit ArchiveReader(const Content& content);
    ArchiveReader(const ArchiveReader&) = delete;
    ArchiveReader& operator=(const ArchiveReader&) = delete;
    ~ArchiveReader();

    /// Nothing after the last entry, or if the content is no archive.
    std::optional<Header> next();
    /// The next piece of the current entry, valid until the next call. Empty at its end.
    std::string_view piece();
    /// Whether the content has shown itself to be an archive.
    bool is_archive() const { return recognised_; }

private:
    std::string stored_path(archive_entry* entry) const;
    std::int64_t supply(const void** buffer) noexcept;
    std::int64_t seek(std::int64_t offset, int whence) noexcept;
    [[noreturn]] void fail();

    ContentReader source_;
    std::uint64_t position_ = 0;
    std::string input_;
    std::string output_;
    std::exception_ptr source_failure_;  ///< Carried across libarchive, which is C.
    locale_t locale_before_;
    ::archive* archive_;
    bool opened_ = false;
    bool recognised_ = false;
};

}  // namespace grader
