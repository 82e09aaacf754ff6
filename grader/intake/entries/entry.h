#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "support/descriptor.h"
#include "support/files.h"

namespace grader {

namespace intake_limit {
inline constexpr std::uint64_t megabyte = 1 << 20;
inline constexpr std::uint64_t source_bytes = 1 * megabyte;
inline constexpr std::uint64_t unpacked_bytes = 200 * megabyte;
inline constexpr std::size_t entries = 10'000;
inline constexpr int archive_depth = 3;
inline constexpr std::size_t headers = 100;
}  // namespace intake_limit

/// Where an entry's bytes are: a whole file on disk, or a stretch of a nameless temporary file.
struct Content {
    std::string file;
    std::shared_ptr<const Descriptor> spool;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
};

/// Reads a Content. Throws Unreadable for a file that cannot be read, and Fault for a spool.
class ContentReader {
public:
    explicit ContentReader(Content content);

    /// Up to `count` bytes from `position`; fewer only at the end.
    std::string read(std::uint64_t position, std::size_t count) const;
    std::uint64_t size() const { return content_.size; }

private:
    Content content_;
    Descriptor opened_;
};

/// Anything but a folder, found in a folder or an archive. Its path is only ever a label.
struct Entry {
    enum class Kind : std::uint8_t {
        file,
        link,
        special,    ///< A pipe, socket or device.
        outside,    ///< Its path in an archive is absolute or climbs out.
        closed,     ///< A file, folder or archive that could not be read, or not to its end.
        submodule,  ///< A git submodule whose files are not here.
    };

    /// Where it lies. A file in a later place is used only if the earlier ones have none.
    enum class Place : std::uint8_t {
        work,
        starter,      ///< The starter folder of a kit.
        passed_over,  ///< Among litter, in a build folder, or in another of a kit's own folders.
    };

    std::string path;  ///< Relative, in UTF-8, with forward slashes. An archive counts as a folder.
    Kind kind = Kind::file;
    Content content;
    std::string trouble;  ///< Why it is closed.
    Place place = Place::work;

    std::string_view name() const;
    std::size_t depth() const;
    /// Why it cannot be taken as source, worded to follow its path. Empty if it can.
    std::string obstacle() const;
    /// All its bytes.
    std::string read() const;
    /// Of its bytes, even if it cannot be taken as source. A link or a device is not opened.
    std::string digest() const;
};

/// Adds an entry for the submodule at `path`, unless its files or such an entry are there.
void add_submodule(const std::string& path, std::vector<Entry>& entries);

/// The last step of a path, and all before it with the slash.
std::string_view last_step(std::string_view path);
std::string_view folder_part(std::string_view path);

/// With forward slashes, and without "." steps or the ".." steps that can be resolved.
std::string plain_path(std::string_view path);

/// Whether a plain path is absolute or starts by climbing.
bool leads_outside(std::string_view plain);

}  // namespace grader
