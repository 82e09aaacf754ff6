#pragma once

#include <optional>
#include <string>
#include <vector>

#include "intake/entries/entry.h"
#include "intake/entries/litter.h"

namespace grader {

class ArchiveReader;

struct Unpacked {
    std::vector<Entry> entries;  ///< With paths as they are inside the archive.
    std::string damage;          ///< Why the archive could not be read in full, or empty.
};

/// Unpacks archives, within one allowance, into one nameless temporary file that lives as long as the
/// entries.
class Unpacker {
public:
    struct Allowance {
        std::size_t entries = intake_limit::entries;
        std::uint64_t bytes = intake_limit::unpacked_bytes;
        bool (*skips)(std::string_view path) = is_litter_or_built;
    };

    Unpacker() = default;
    explicit Unpacker(Allowance allowance) : allowance_(allowance) {}

    /// Nothing if, by its content, the file is no archive. Throws Unreadable past the allowance.
    std::optional<Unpacked> unpack(const Entry& file);

private:
    /// An archive's damage ends in Unpacked, but an overrun must pass it by.
    struct Overrun {
        std::string message;
    };

    void read_entries(ArchiveReader& reader, std::string_view archive_name, Unpacked& unpacked);
    Content spool(ArchiveReader& reader, std::uint64_t claimed_size);
    void append(std::string_view bytes);

    Allowance allowance_;
    std::size_t entries_ = 0;
    std::uint64_t skipped_bytes_ = 0;
    std::uint64_t spooled_bytes_ = 0;
    std::shared_ptr<const Descriptor> spool_;
};

/// A file's name less ".zip", ".tar.gz" and the like, in any letter case.
std::string_view without_archive_ending(std::string_view name);

}  // namespace grader
