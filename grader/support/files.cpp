#include "support/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <random>
#include <system_error>

#include "support/descriptor.h"
#include "support/errors.h"

namespace grader {
namespace {

template <typename Error>
std::string read_or_throw(const fs::path& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string bytes;
    std::array<char, 1 << 16> block;
    while (file.is_open()) {
        const ssize_t count = read(file.get(), block.data(), block.size());
        if (count == 0) return bytes;
        if (count < 0 && errno != EINTR) break;
        if (count > 0) bytes.append(block.data(), count);
    }
    throw Error("cannot read {}: {}", path.string(), last_error());
}

/// False, with errno set, if any step fails.
bool write_whole(const fs::path& path, std::string_view bytes, bool sync) {
    std::error_code left_to_open;
    fs::create_directories(path.parent_path(), left_to_open);
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (!file.is_open()) return false;
    while (!bytes.empty()) {
        const ssize_t count = write(file.get(), bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) bytes.remove_prefix(count);
    }
    return !sync || fdatasync(file.get()) == 0;
}

fs::path temporary_root() {
    const char* chosen = std::getenv("TMPDIR");
    return chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
}

/// `above` holds the real paths of the folders that led to `path`.
void add_through_links(const fs::path& path, std::vector<fs::path> above, std::vector<fs::path>& files) {
    std::error_code broken;
    const fs::file_status status = fs::status(path, broken);
    if (!fs::is_directory(status)) {
        if (fs::is_regular_file(status) || (broken && fs::is_symlink(path, broken))) files.push_back(path);
        return;
    }
    const fs::path real = fs::canonical(path);
    if (std::ranges::find(above, real) != above.end()) return;
    above.push_back(real);
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(path, error))
        add_through_links(entry.path(), above, files);
    if (error) throw InputError("cannot read {}: {}", path.string(), error.message());
}

}  // namespace

std::string read_input(const fs::path& path) { return read_or_throw<InputError>(path); }

std::string read_file(const fs::path& path) { return read_or_throw<Fault>(path); }

void write_file(const fs::path& path, std::string_view bytes) {
    if (!write_whole(path, bytes, /*sync=*/false))
        throw Fault("cannot write {}: {}", path.string(), last_error());
}

void write_atomically(const fs::path& path, std::string_view bytes) {
    std::random_device random;
    const fs::path draft = path.parent_path() / fmt::format(".{:08x}{:08x}.part", random(), random());
    if (write_whole(draft, bytes, /*sync=*/true) && rename(draft.c_str(), path.c_str()) == 0) return;
    const std::string cause = last_error();
    unlink(draft.c_str());
    throw Fault("cannot write {}: {}", path.string(), cause);
}

std::vector<fs::path> files_below(const fs::path& folder) {
    std::vector<fs::path> files;
    if (!fs::is_directory(folder)) return files;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) files.push_back(entry.path());
    }
    std::sort(files.begin(), files.end());
    return files;
}

std::vector<fs::path> files_through_links(const fs::path& folder) {
    std::vector<fs::path> files;
    add_through_links(folder, {}, files);
    std::sort(files.begin(), files.end());
    return files;
}

bool is_within(const fs::path& path, const fs::path& folder) {
    const fs::path steps = fs::weakly_canonical(fs::absolute(path))
                               .lexically_relative(fs::weakly_canonical(fs::absolute(folder)));
    return !steps.empty() && *steps.begin() != "..";
}

std::string identity_of(const fs::path& file) {
    struct stat facts{};
    if (stat(file.c_str(), &facts) != 0) return "";
    return fmt::format("{} {} {}.{}", file.string(), facts.st_size, facts.st_mtim.tv_sec,
                       facts.st_mtim.tv_nsec);
}

std::string last_error() { return std::generic_category().message(errno); }

ScratchFolder::ScratchFolder() : ScratchFolder(temporary_root()) {}

ScratchFolder::ScratchFolder(const fs::path& parent) {
    std::string pattern = (parent / "grader-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr) {
        throw Fault("cannot make a working folder in {}: {}", parent.string(), last_error());
    }
    path_ = fs::canonical(pattern);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace grader
