#pragma once

#include <optional>
#include <string>
#include <vector>

#include "intake/entries/entry.h"
#include "support/litter.h"

namespace grader {

class ArchiveReader;

/// A temporary file to keep the bytes of entries in.
Descriptor nameless_file();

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
        bool (*skips)(std::string_view path) = holds_no_work;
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

    struct Usage {
        std::size_t entries = 0;
        std::uint64_t bytes = 0;
    };

    void read_entries(ArchiveReader& reader, std::string_view archive_name, Unpacked& unpacked);
    Content spool(ArchiveReader& reader, std::uint64_t claimed_size, Usage& usage);
    void append(std::string_view bytes);

    Allowance allowance_;
    Usage work_;
    Usage passed_over_;  ///< It has an allowance of its own, so that a build folder takes none from the work.
    bool has_cut_short_ = false;
    std::uint64_t skipped_bytes_ = 0;
    std::uint64_t spooled_bytes_ = 0;
    std::shared_ptr<const Descriptor> spool_;
};

}  // namespace grader
