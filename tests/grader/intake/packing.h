#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <string>
#include <vector>

#include "support/files.h"

namespace grader {

/// A file for a test to lay out in a folder or an archive.
struct Packed {
    std::string path;
    std::string bytes;
    unsigned type = AE_IFREG;  ///< A link's `bytes` are its target; type 0 is a hard link.
};

inline void lay_out(const fs::path& folder, const std::vector<Packed>& files) {
    fs::create_directories(folder);
    for (const Packed& file : files) write_file(folder / file.path, file.bytes);
}

/// The bytes of an archive of the kind that `ending` names, such as ".zip" or ".tar.gz".
inline std::string packed(const std::string& ending, const std::vector<Packed>& files,
                          const char* password = nullptr) {
    std::string bytes;
    archive* writer = archive_write_new();
    archive_write_set_format_filter_by_ext(writer, ("a" + ending).c_str());
    archive_write_set_bytes_in_last_block(writer, 1);
    if (password != nullptr) {
        archive_write_set_options(writer, "zip:encryption=zipcrypt");
        archive_write_set_passphrase(writer, password);
    }
    const auto append = [](archive*, void* out, const void* data, std::size_t size) -> la_ssize_t {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer, &bytes, nullptr, append, nullptr);
    for (const Packed& file : files) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, file.path.c_str());
        archive_entry_set_mode(entry, (file.type == 0 ? AE_IFREG : file.type) | 0644);
        if (file.type == AE_IFLNK) archive_entry_set_symlink(entry, file.bytes.c_str());
        if (file.type == 0) archive_entry_set_hardlink(entry, file.bytes.c_str());
        archive_entry_set_size(entry, file.type == AE_IFREG ? std::ssize(file.bytes) : 0);
        archive_write_header(writer, entry);
        if (file.type == AE_IFREG) archive_write_data(writer, file.bytes.data(), file.bytes.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes;
}

/// The zip with every header claiming that its name is UTF-8.
inline std::string flagged_as_utf8(std::string zip) {
    for (const auto& [signature, flag_byte] : {std::pair{"PK\3\4", 7}, {"PK\1\2", 9}}) {
        for (std::size_t at = zip.find(signature); at != std::string::npos; at = zip.find(signature, at + 1))
            zip[at + flag_byte] |= 0x08;
    }
    return zip;
}

}  // namespace grader
