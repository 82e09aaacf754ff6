#include "intake/entries/archive_reader.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>

#include "intake/entries/zip_name.h"
#include "intake/intake.h"
#include "support/encoding/encoding.h"
#include "support/interrupt.h"

namespace grader {
namespace {

constexpr std::size_t archive_block = 1 << 16;
constexpr std::size_t longest_path = 4096;

/// libarchive converts names to the thread's locale, and drops those that do not fit.
locale_t utf8_locale() {
    static locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return locale;
}

/// Not "all": that adds filters which start programs, and mtree, which reads the files that it names.
void support_formats(::archive* reader) {
    for (const auto support : {archive_read_support_filter_gzip,    archive_read_support_filter_bzip2,
                               archive_read_support_filter_xz,      archive_read_support_filter_lzma,
                               archive_read_support_filter_lzip,    archive_read_support_filter_zstd,
                               archive_read_support_filter_lz4,     archive_read_support_filter_compress,
                               archive_read_support_format_zip,     archive_read_support_format_tar,
                               archive_read_support_format_7zip,    archive_read_support_format_rar,
                               archive_read_support_format_rar5,    archive_read_support_format_cpio,
                               archive_read_support_format_cab,     archive_read_support_format_lha,
                               archive_read_support_format_iso9660, archive_read_support_format_xar,
                               archive_read_support_format_ar,      archive_read_support_format_raw}) {
        support(reader);
    }
}

bool is_zip(::archive* reader) {
    return (archive_format(reader) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
}

Entry::Kind kind_in_archive(archive_entry* entry) {
    const auto type = archive_entry_filetype(entry);
    if (type == AE_IFLNK || (archive_entry_hardlink(entry) != nullptr && archive_entry_size(entry) == 0)) {
        return Entry::Kind::link;
    }
    return type == AE_IFREG || type == 0 ? Entry::Kind::file : Entry::Kind::special;
}

}  // namespace

ArchiveReader::ArchiveReader(const Content& content)
    : source_(content), locale_before_(uselocale(utf8_locale())), archive_(archive_read_new()) {
    support_formats(archive_);
    // libarchive gives up on an LHA name that it cannot convert, and the format is hardly used outside Japan.
    archive_read_set_format_option(archive_, "lha", "hdrcharset", "CP932");
    archive_read_set_callback_data(archive_, this);
    archive_read_set_read_callback(archive_, [](::archive*, void* self, const void** buffer) -> la_ssize_t {
        return static_cast<ArchiveReader*>(self)->supply(buffer);
    });
    archive_read_set_seek_callback(archive_, [](::archive*, void* self, la_int64_t offset, int whence) {
        return static_cast<ArchiveReader*>(self)->seek(offset, whence);
    });
}

ArchiveReader::~ArchiveReader() {
    archive_read_free(archive_);
    uselocale(locale_before_);
}

std::optional<ArchiveReader::Header> ArchiveReader::next() {
    throw_if_interrupted();
    if (!std::exchange(opened_, true) && archive_read_open1(archive_) < ARCHIVE_WARN) fail();
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(archive_, &entry);
    const bool is_raw = archive_format(archive_) == ARCHIVE_FORMAT_RAW;
    if (is_raw && archive_filter_count(archive_) < 2) return std::nullopt;
    recognised_ = recognised_ || archive_format(archive_) != 0;
    if (status == ARCHIVE_EOF) return std::nullopt;
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) fail();

    std::string path = stored_path(entry);
    if (path.size() > longest_path) path.clear();
    const NameEncoding older = is_zip(archive_) ? NameEncoding::cp437 : NameEncoding::windows_1252;
    return Header{
        .path = is_raw ? "" : decoded_path(path, older),
        .is_whole_content = is_raw,
        .kind = kind_in_archive(entry),
        .is_folder = archive_entry_filetype(entry) == AE_IFDIR,
        .is_encrypted = archive_entry_is_data_encrypted(entry) != 0,
        .claimed_size = static_cast<std::uint64_t>(std::max<la_int64_t>(archive_entry_size(entry), 0))};
}

std::string ArchiveReader::stored_path(archive_entry* entry) const {
    for (const auto path_of : {archive_entry_pathname, archive_entry_pathname_utf8}) {
        if (const char* path = path_of(entry)) return path;
    }
    const bool is_bare_zip = is_zip(archive_) && archive_filter_count(archive_) == 1;
    return is_bare_zip ? zip_name_before(source_, archive_filter_bytes(archive_, 0)) : "";
}

std::string_view ArchiveReader::piece() {
    throw_if_interrupted();
    output_.resize(archive_block);
    const la_ssize_t count = archive_read_data(archive_, output_.data(), output_.size());
    if (count < 0) fail();
    return {output_.data(), static_cast<std::size_t>(count)};
}

std::int64_t ArchiveReader::supply(const void** buffer) noexcept {
    try {
        input_ = source_.read(position_, archive_block);
    } catch (...) {
        source_failure_ = std::current_exception();
        return ARCHIVE_FATAL;
    }
    position_ += input_.size();
    *buffer = input_.data();
    return static_cast<std::int64_t>(input_.size());
}

std::int64_t ArchiveReader::seek(std::int64_t offset, int whence) noexcept {
    std::uint64_t from = 0;
    if (whence == SEEK_CUR) from = position_;
    if (whence == SEEK_END) from = source_.size();
    const auto target = static_cast<std::int64_t>(from + static_cast<std::uint64_t>(offset));
    if (target < 0) return ARCHIVE_FATAL;
    position_ = target;
    return target;
}

void ArchiveReader::fail() {
    if (source_failure_) std::rethrow_exception(source_failure_);
    // Asking this of an archive that never opened crashes libarchive 3.6.
    if (recognised_ && archive_read_has_encrypted_entries(archive_) > 0)
        throw Unreadable("is protected by a password");
    const char* cause = archive_error_string(archive_);
    throw Unreadable("is damaged ({})", cause != nullptr ? cause : "it ends too soon");
}

}  // namespace grader
