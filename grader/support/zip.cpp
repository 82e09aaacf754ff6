#include "support/zip.h"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <memory>

#include "support/errors.h"

namespace grader {
namespace {

/// libarchive marks names as UTF-8 only if that is the thread's encoding.
class Utf8Thread {
public:
    Utf8Thread() {
        static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        before_ = uselocale(utf8);
    }
    Utf8Thread(const Utf8Thread&) = delete;
    Utf8Thread& operator=(const Utf8Thread&) = delete;
    ~Utf8Thread() { uselocale(before_); }

private:
    locale_t before_;
};

la_ssize_t append_to_string(archive* /*zip*/, void* text, const void* bytes, size_t size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
    return static_cast<la_ssize_t>(size);
}

}  // namespace

std::string zipped(const std::vector<PackedFile>& files) {
    constexpr time_t noon_on_new_years_day_2000 = 946'728'000;
    const Utf8Thread utf8;
    std::string bytes;
    const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(),
                                                                      archive_write_free);
    const auto require = [&zip](la_ssize_t status) {
        if (status >= ARCHIVE_OK || status == ARCHIVE_WARN) return;
        const char* const cause = archive_error_string(zip.get());
        throw Fault("cannot make a zip: {}", cause == nullptr ? "unknown error" : cause);
    };
    require(archive_write_set_format_zip(zip.get()));
    require(archive_write_set_bytes_in_last_block(zip.get(), 1));
    require(archive_write_open(zip.get(), &bytes, nullptr, append_to_string, nullptr));
    for (const PackedFile& file : files) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), file.path.c_str());
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_perm(entry.get(), file.executable ? 0755 : 0644);
        archive_entry_set_size(entry.get(), static_cast<la_int64_t>(file.bytes.size()));
        archive_entry_set_mtime(entry.get(), noon_on_new_years_day_2000, 0);
        require(archive_write_header(zip.get(), entry.get()));
        if (!file.bytes.empty()) require(archive_write_data(zip.get(), file.bytes.data(), file.bytes.size()));
    }
    require(archive_write_close(zip.get()));
    return bytes;
}

}  // namespace grader
