#include "intake/entries/unpacker.h"

#include <fcntl.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

#include "intake/entries/archive_reader.h"
#include "intake/intake.h"
#include "support/file_endings.h"
#include "support/text.h"

namespace grader {
namespace {

/// What is skipped may still have to be decompressed, so it has a limit of its own, this many times larger.
constexpr std::uint64_t skipped_allowance_factor = 20;
constexpr std::uint64_t header_cost = 4096;

/// Every archive has control bytes near its start, so text is spared the cost of asking libarchive.
bool starts_like_text(std::string_view start) {
    const auto is_control = [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < ' '); };
    return std::ranges::none_of(start, is_control) && !start.starts_with("!<arch>");
}

bool has_archive_signature(std::string_view start) {
    constexpr std::array<std::string_view, 5> signatures = {"PK\3\4", "\x1f\x8b", "7z\xbc\xaf", "Rar!\x1a",
                                                            "\3757zXZ"};
    return std::ranges::any_of(signatures, [&](auto signature) { return start.starts_with(signature); });
}

}  // namespace

Descriptor nameless_file() {
    const ScratchFolder folder;
    Descriptor file(open((folder.path() / "spool").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (!file.is_open()) throw Fault("cannot make a temporary file: {}", last_error());
    return file;
}

std::optional<Unpacked> Unpacker::unpack(const Entry& file) {
    Unpacked unpacked;
    bool expected = without_archive_ending(file.name()) != file.name();
    std::optional<ArchiveReader> reader;
    try {
        const std::string start = ContentReader(file.content).read(0, 512);
        expected = expected || has_archive_signature(start);
        if (!starts_like_text(start)) read_entries(reader.emplace(file.content), file.name(), unpacked);
        if (reader && reader->is_archive()) return unpacked;
        unpacked.damage = start.empty() ? "is empty" : "is damaged, or is no archive";
    } catch (const Unreadable& damage) {
        unpacked.damage = damage.what();
    } catch (const Overrun& overrun) {
        throw Unreadable("{}", overrun.message);
    }
    if (!expected && unpacked.entries.empty()) return std::nullopt;
    return unpacked;
}

void Unpacker::read_entries(ArchiveReader& reader, std::string_view archive_name, Unpacked& unpacked) {
    while (const std::optional<ArchiveReader::Header> header = reader.next()) {
        Entry entry{.path = plain_path(header->is_whole_content ? without_archive_ending(archive_name)
                                                                : header->path),
                    .kind = header->kind};
        if (header->path.empty() && !header->is_whole_content && !header->is_folder)
            unpacked.damage = "holds a file whose name cannot be read";
        const bool is_wanted = !header->is_folder && !entry.name().empty() && !allowance_.skips(entry.path);
        const bool is_passed_over = is_litter_or_built(entry.path);
        Usage& usage = is_passed_over ? passed_over_ : work_;
        const bool fits =
            usage.entries < allowance_.entries && header->claimed_size <= allowance_.bytes - usage.bytes;
        if (!is_wanted || (is_passed_over && !fits)) {
            if (is_wanted && !std::exchange(has_cut_short_, true))
                unpacked.entries.push_back({.path = entry.path,
                                            .kind = Entry::Kind::closed,
                                            .trouble = "is past the limit of what is read in such folders"});
            skipped_bytes_ += header_cost + header->claimed_size;
            if (skipped_bytes_ <= allowance_.bytes * skipped_allowance_factor) continue;
            throw Overrun{fmt::format("holds more than the limit of {} MB of build folders and litter",
                                      allowance_.bytes * skipped_allowance_factor / intake_limit::megabyte)};
        }
        if (++usage.entries > allowance_.entries) {
            throw Overrun{fmt::format("holds more than the limit of {} files", allowance_.entries)};
        }
        if (header->is_encrypted) throw Unreadable("is protected by a password");
        entry.content = spool(reader, header->claimed_size, usage);
        if (leads_outside(entry.path)) entry.kind = Entry::Kind::outside;
        unpacked.entries.push_back(std::move(entry));
    }
}

Content Unpacker::spool(ArchiveReader& reader, std::uint64_t claimed_size, Usage& usage) {
    const auto require_room = [&](std::uint64_t more) {
        if (more <= allowance_.bytes - usage.bytes) return;
        throw Overrun{fmt::format("unpacks to more than the limit of {} MB",
                                  allowance_.bytes / intake_limit::megabyte)};
    };
    require_room(claimed_size);
    if (!spool_) spool_ = std::make_shared<const Descriptor>(nameless_file());
    const std::uint64_t start = spooled_bytes_;
    for (std::string_view piece = reader.piece(); !piece.empty(); piece = reader.piece()) {
        require_room(piece.size());
        append(piece);
        usage.bytes += piece.size();
    }
    return {.spool = spool_, .offset = start, .size = spooled_bytes_ - start};
}

void Unpacker::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(spool_->get(), bytes.data(), bytes.size());
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) throw Fault("cannot unpack into the temporary folder: {}", last_error());
        spooled_bytes_ += count;
        bytes.remove_prefix(count);
    }
}

}  // namespace grader
