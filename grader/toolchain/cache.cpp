#include "toolchain/cache.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <thread>
#include <utility>

#include "support/descriptor.h"
#include "support/errors.h"
#include "support/hash.h"
#include "support/interrupt.h"

namespace grader {
namespace {

using namespace std::chrono_literals;

constexpr auto kept_unused_for = 30 * 24h;
constexpr fs::perms file_permissions{0755};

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

fs::path checksum_file(const fs::path& path) { return path.string() + ".sum"; }

std::string checksum_of(std::string_view bytes) {
    return fmt::format("{:016x}", XXH3_64bits(bytes.data(), bytes.size()));
}

/// Empty if the file cannot be read.
std::string checksum_of_file(const fs::path& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
    XXH3_64bits_reset(state.get());
    std::array<char, 1 << 16> block;
    ssize_t count = 0;
    while ((count = read(file.get(), block.data(), block.size())) > 0)
        XXH3_64bits_update(state.get(), block.data(), count);
    return count < 0 ? "" : fmt::format("{:016x}", XXH3_64bits_digest(state.get()));
}

/// Any write to the file changes this, and so does replacing it. It is empty for a file that is cheap to
/// read.
std::string signs_of_large_file(const fs::path& path) {
    struct stat facts{};
    if (stat(path.c_str(), &facts) != 0 || facts.st_size < 1 << 20) return "";
    return fmt::format(" {} {} {}.{}", facts.st_ino, facts.st_size, facts.st_mtim.tv_sec,
                       facts.st_mtim.tv_nsec);
}

/// Nothing if it cannot be read. Otherwise it counts as just used.
std::optional<std::string> use_text(const fs::path& path) {
    try {
        std::string text = read_file(path);
        utimensat(AT_FDCWD, path.c_str(), nullptr, 0);
        return text;
    } catch (const Fault&) {
        return std::nullopt;
    }
}

bool matches_checksum(const fs::path& path) {
    const std::string stored = use_text(checksum_file(path)).value_or("");
    return !stored.empty() && stored.substr(0, stored.find(' ')) == checksum_of_file(path);
}

/// A file's own time never changes, so its checksum's time says when it was last used.
void remove_unused(const fs::path& folder) {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder, ignored)) {
        const fs::path checksum = checksum_file(entry.path());
        const auto used =
            fs::last_write_time(fs::exists(checksum, ignored) ? checksum : entry.path(), ignored);
        if (!ignored && fs::file_time_type::clock::now() - used > kept_unused_for)
            fs::remove_all(entry.path(), ignored);
    }
}

void keep_latest(const fs::path& folder) {
    constexpr std::uintmax_t most_bytes = 256 << 20;
    std::error_code gone;
    std::multimap<fs::file_time_type, fs::path, std::greater<>> latest_first;
    for (const auto& entry : fs::directory_iterator(folder, gone))
        latest_first.emplace(entry.last_write_time(gone), entry.path());
    std::uintmax_t bytes = 0;
    for (const auto& [time, file] : latest_first) {
        const std::uintmax_t size = fs::file_size(file, gone);
        if (!gone) bytes += size;
        if (bytes > most_bytes) fs::remove(file, gone);
    }
}

}  // namespace

std::string CacheKey::file_name() const {
    Hash hash;
    for (const std::string& input : inputs) hash.add(input);
    const fs::path name = kind;
    return name.stem().string() + "-" + hash.hex().substr(0, 32) + name.extension().string();
}

Cache::Cache() : root_(preferred_root()) {
    if (!root_.empty() && make_folders()) return;
    stand_in_ = std::make_unique<ScratchFolder>();
    root_ = stand_in_->path();
    chmod(root_.c_str(), 0711);
}

bool Cache::make_folders() {
    std::error_code left_to_the_writer;
    fs::create_directories(root_ / "open", left_to_the_writer);
    for (const char* folder : {"private", "texts", "objects"}) mkdir((root_ / folder).c_str(), 0700);
    return std::ranges::all_of(std::array{"open/.", "private/.", "texts/."}, [&](const char* folder) {
        return access((root_ / folder).c_str(), W_OK) == 0;
    });
}

bool Cache::is_sound(const fs::path& path) {
    const std::scoped_lock lock(mutex_);
    const std::string identity = identity_of(path);
    if (const auto known = checked_.find(path); known != checked_.end()) {
        if (known->second == identity) return true;
        checked_.erase(known);
        ++upsets_;
    }
    const std::string stored = use_text(checksum_file(path)).value_or("");
    const std::string signs = signs_of_large_file(path);
    const bool is_untouched = !signs.empty() && stored.ends_with(signs);
    std::error_code absent;
    if (fs::status(path, absent).permissions() != file_permissions ||
        (!is_untouched && !matches_checksum(path)))
        return false;
    if (is_untouched) unread_.insert(path);
    checked_[path] = identity;
    return true;
}

void Cache::check_thoroughly() {
    const std::scoped_lock lock(mutex_);
    for (const fs::path& path : std::exchange(unread_, {})) {
        if (matches_checksum(path)) continue;
        unlink(checksum_file(path).c_str());
        checked_.erase(path);
        ++upsets_;
    }
}

int Cache::upsets() {
    const std::scoped_lock lock(mutex_);
    upsets_ += static_cast<int>(
        std::erase_if(checked_, [](const auto& file) { return identity_of(file.first) != file.second; }));
    return upsets_;
}

fs::path Cache::fetch(const fs::path& path, const Make& make) {
    if (is_sound(path)) return path;
    make_folders();
    const Descriptor lock = lock_for(path);
    if (is_sound(path)) return path;

    for (const fs::path& folder : {path.parent_path(), root_ / "texts"}) remove_unused(folder);
    const ScratchFolder drafts(path.parent_path());
    const fs::path draft = drafts.path() / path.filename();
    make(draft);
    std::error_code ignored;
    for (const fs::path& damaged : {path, checksum_file(path)}) fs::remove_all(damaged, ignored);
    write_atomically(checksum_file(path), checksum_of_file(draft) + signs_of_large_file(draft));
    if (chmod(draft.c_str(), static_cast<mode_t>(file_permissions)) != 0 ||
        rename(draft.c_str(), path.c_str()) != 0 || !is_sound(path))
        throw Fault("cannot write {}: {}", path.string(), last_error());
    unlink((path.string() + ".lock").c_str());
    return path;
}

fs::path Cache::file(const CacheKey& key, const Make& make) {
    return fetch(root_ / "private" / key.file_name(), make);
}

fs::path Cache::open_file(const CacheKey& key, const Make& make) {
    return fetch(root_ / "open" / key.file_name(), make);
}

std::string Cache::memo(const CacheKey& key, const std::function<Memo()>& make) {
    if (std::optional<std::string> kept = recall(key)) return *std::move(kept);
    return renew(key, make);
}

std::string Cache::renew(const CacheKey& key, const std::function<Memo()>& make) {
    Memo made = undisturbed(make);
    if (made.is_repeatable) {
        remember(key, made.text);
    } else {
        unlink(path_of_text(key).c_str());
    }
    return std::move(made.text);
}

void Cache::once(const CacheKey& key, const std::function<void()>& check) {
    memo(key, [&] {
        check();
        return Memo();
    });
}

Memo Cache::undisturbed(const std::function<Memo()>& make) {
    constexpr int most_tries = 3;
    for (int tries = 0; tries < most_tries; ++tries) {
        const int before = upsets();
        try {
            Memo made = make();
            if (made.shows_failure) check_thoroughly();
            if (upsets() == before) return made;
        } catch (const std::runtime_error&) {
            check_thoroughly();
            if (upsets() == before) throw;
        }
    }
    throw Fault("the files in {} keep changing while they are in use", root_.string());
}

fs::path Cache::path_of_text(const CacheKey& key) const {
    return root_ / (key.kind.ends_with(".o") ? "objects" : "texts") / key.file_name();
}

std::optional<std::string> Cache::recall(const CacheKey& key) {
    const std::string name = key.file_name();
    const std::string stored = use_text(path_of_text(key)).value_or("");
    const std::size_t checksum_end = stored.find('\n');
    std::string text = stored.substr(checksum_end + 1);
    if (stored.substr(0, checksum_end) != checksum_of(name + text)) return std::nullopt;
    return text;
}

void Cache::remember(const CacheKey& key, const std::string& text) {
    const std::string name = key.file_name();
    try {
        make_folders();
        write_atomically(path_of_text(key), checksum_of(name + text) + "\n" + text);
        if (key.kind.ends_with(".o")) keep_latest(root_ / "objects");
    } catch (const Fault&) {
        return;
    }
}

}  // namespace grader
