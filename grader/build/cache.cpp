#include "build/cache.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <chrono>
#include <cstdlib>
#include <thread>

#include "support/descriptor.h"
#include "support/errors.h"
#include "support/interrupt.h"

namespace grader {
namespace {

using namespace std::chrono_literals;

constexpr auto kept_unused_for = 30 * 24h;

fs::path preferred_root() {
    const char* cache_home = std::getenv("XDG_CACHE_HOME");
    if (cache_home != nullptr && *cache_home == '/') return fs::path(cache_home) / "grader";
    const char* home = std::getenv("HOME");
    return home != nullptr && *home == '/' ? fs::path(home) / ".cache" / "grader" : fs::path();
}

/// It only saves work: without it, two runs make the same file and the second replaces the first.
Descriptor lock_for(const fs::path& path) {
    Descriptor lock(open((path.string() + ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    while (flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        throw_if_interrupted();
        std::this_thread::sleep_for(20ms);
    }
    return lock;
}

/// Whether the file is there. If so, it counts as just used.
bool touch(const fs::path& path) {
    return utimensat(AT_FDCWD, path.c_str(), nullptr, 0) == 0 || access(path.c_str(), F_OK) == 0;
}

void remove_unused(const fs::path& folder) {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder, ignored)) {
        const auto used = entry.last_write_time(ignored);
        if (!ignored && fs::file_time_type::clock::now() - used > kept_unused_for)
            fs::remove_all(entry.path(), ignored);
    }
}

}  // namespace

Cache::Cache() : root_(preferred_root()) {
    if (!root_.empty()) make_folders();
    if (!root_.empty() && access((root_ / "private").c_str(), W_OK) == 0) return;
    stand_in_ = std::make_unique<ScratchFolder>();
    root_ = stand_in_->path();
    chmod(root_.c_str(), 0711);
}

void Cache::make_folders() const {
    std::error_code left_to_the_writer;
    fs::create_directories(root_ / "open", left_to_the_writer);
    mkdir((root_ / "private").c_str(), 0700);
}

fs::path Cache::fetch(const fs::path& path, const Make& make) const {
    if (touch(path)) return path;
    make_folders();
    const Descriptor lock = lock_for(path);
    if (touch(path)) return path;
    remove_unused(path.parent_path());
    const ScratchFolder drafts(path.parent_path());
    const fs::path draft = drafts.path() / path.filename();
    make(draft);
    const Descriptor made(open(draft.c_str(), O_RDONLY | O_CLOEXEC));
    if (fchmod(made.get(), 0755) != 0 || fdatasync(made.get()) != 0 ||
        rename(draft.c_str(), path.c_str()) != 0) {
        throw Fault("cannot write {}: {}", path.string(), last_error());
    }
    unlink((path.string() + ".lock").c_str());
    return path;
}

fs::path Cache::file(const std::string& name, const Make& make) const {
    return fetch(root_ / "private" / name, make);
}

fs::path Cache::open_file(const std::string& name, const Make& make) const {
    return fetch(root_ / "open" / name, make);
}

std::optional<std::string> Cache::recall(const std::string& name) const {
    try {
        if (const fs::path path = root_ / "private" / name; touch(path)) return read_file(path);
    } catch (const Fault&) {
        return std::nullopt;
    }
    return std::nullopt;
}

void Cache::remember(const std::string& name, const std::string& text) const {
    try {
        make_folders();
        write_atomically(root_ / "private" / name, text);
    } catch (const Fault&) {
        return;
    }
}

}  // namespace grader
