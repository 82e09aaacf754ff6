#include "intake/entries/entry.h"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>

#include "intake/intake.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {

ContentReader::ContentReader(Content content) : content_(std::move(content)) {
    if (content_.spool) return;
    // The flags matter if the file has become a link or a pipe since it was listed.
    opened_ = Descriptor(open(content_.file.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK));
    if (opened_.is_open()) return;
    if (errno == EMFILE || errno == ENFILE || errno == ENOMEM) {
        throw Fault("cannot read {}: {}", content_.file, last_error());
    }
    throw Unreadable("cannot be read: {}", last_error());
}

std::string ContentReader::read(std::uint64_t position, std::size_t count) const {
    std::string bytes(std::min<std::uint64_t>(count, size() - std::min(position, size())), '\0');
    const int file = content_.spool ? content_.spool->get() : opened_.get();
    std::size_t done = 0;
    while (done < bytes.size()) {
        const ssize_t got = pread(file, bytes.data() + done, bytes.size() - done,
                                  static_cast<off_t>(content_.offset + position + done));
        if (got == 0) break;
        if (got > 0) done += got;
        if (got > 0 || errno == EINTR) continue;
        if (content_.spool) throw Fault("cannot read a temporary file: {}", last_error());
        throw Unreadable("cannot be read: {}", last_error());
    }
    bytes.resize(done);
    return bytes;
}

std::string_view Entry::name() const { return last_step(path); }

std::size_t Entry::depth() const { return std::ranges::count(path, '/'); }

std::string Entry::obstacle() const {
    if (kind == Kind::link) return "is a link, and links are not followed";
    if (kind == Kind::special) return "is a pipe, socket or device, not a file";
    if (kind == Kind::outside) return "leads outside its archive";
    if (kind == Kind::submodule) return "is a git submodule, whose files are not here";
    if (kind == Kind::closed) return trouble;
    if (content.size <= intake_limit::source_bytes) return {};
    return fmt::format("is larger than the limit of {} MB for a source file",
                       intake_limit::source_bytes / intake_limit::megabyte);
}

std::string Entry::read() const { return ContentReader(content).read(0, content.size); }

std::string Entry::digest() const {
    Hash hash;
    hash.add(std::to_string(content.size));
    if (content.size == 0 || (kind != Kind::file && kind != Kind::closed)) return hash.hex();
    try {
        const ContentReader reader(content);
        const std::uint64_t end = std::min(content.size, intake_limit::unpacked_bytes);
        for (std::uint64_t position = 0; position < end; position += intake_limit::megabyte)
            hash.add(reader.read(position, intake_limit::megabyte));
    } catch (const Unreadable& error) {
        hash.add(error.what());
    }
    return hash.hex();
}

void add_submodule(const std::string& path, std::vector<Entry>& entries) {
    const auto is_there = [&](const Entry& entry) {
        return entry.path != path + "/.git" && (entry.path + "/").starts_with(path + "/");
    };
    if (std::ranges::none_of(entries, is_there))
        entries.push_back({.path = path, .kind = Entry::Kind::submodule});
}

std::string_view last_step(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view folder_part(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }

std::string plain_path(std::string_view path) {
    const std::string plain = fs::path(replaced(std::string(path), "\\", "/")).lexically_normal().string();
    return plain == "." ? "" : plain;
}

bool leads_outside(std::string_view plain) {
    const bool has_drive = plain.size() > 2 && plain.substr(1, 2) == ":/";
    return has_drive || plain.starts_with('/') || plain.starts_with("../") || plain == "..";
}

}  // namespace grader
