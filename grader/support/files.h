#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace grader {

namespace fs = std::filesystem;

/// The bytes of a file that the user named. Throws InputError.
std::string read_input(const fs::path& path);

/// The bytes of a file that the grader itself relies on. Throws Fault.
std::string read_file(const fs::path& path);

/// Writes a file, and the folders above it. Throws Fault.
void write_file(const fs::path& path, std::string_view bytes);

/// Like write_file, but a reader, or a crash, sees the whole old file or the whole new one.
void write_atomically(const fs::path& path, std::string_view bytes);

/// The regular files at any depth below a folder, sorted. None if there is no such folder.
std::vector<fs::path> files_below(const fs::path& folder);

/// Like files_below, but it also enters linked folders, each under its link's name, unless that would lead
/// round in a circle. A link that leads nowhere is listed too, and a file stands for itself. Throws InputError.
std::vector<fs::path> files_through_links(const fs::path& folder);

/// Whether `path` is `folder` or lies beneath it, once links are resolved.
bool is_within(const fs::path& path, const fs::path& folder);

/// Changes whenever the file is written or replaced, and costs no reading. Empty if there is no such file.
std::string identity_of(const fs::path& file);

/// The text of the current errno.
std::string last_error();

/// A new private folder, removed with its owner.
class ScratchFolder {
public:
    /// Beneath the system's temporary folder.
    ScratchFolder();
    explicit ScratchFolder(const fs::path& parent);
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

}  // namespace grader
