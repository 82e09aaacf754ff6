#include "cohort/import/downloads/item.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>

#include "intake/entries/folder.h"
#include "intake/entries/unpacker.h"
#include "intake/intake.h"
#include "support/encoding/encoding.h"

namespace grader {
namespace {

constexpr std::string_view git_folder = ".git/";

/// For a path within .git. The rest, such as hooks, settings and alternates, is never read.
bool is_history_file(std::string_view path) {
    if (path.starts_with("objects/")) return !path.starts_with("objects/info/");
    return path.starts_with("refs/") || path == "HEAD" || path == "packed-refs" || path == "shallow";
}

/// The rest of the path, if it leads into a .git folder.
std::optional<std::string_view> within_git_folder(std::string_view path) {
    if (path.starts_with(git_folder)) return path.substr(git_folder.size());
    const std::size_t slash = path.find("/.git/");
    if (slash == std::string_view::npos) return std::nullopt;
    return path.substr(slash + 1 + git_folder.size());
}

/// The first two steps may be a wrapper and a student, and no student is dropped for their name.
bool is_skipped_in_download(std::string_view path) {
    if (const auto rest = within_git_folder(path)) return !is_history_file(*rest);
    std::string_view below = path;
    for (int step = 0; step < 2; ++step) below.remove_prefix(below.find('/') + 1);
    return is_litter(path.substr(0, path.size() - below.size())) || holds_no_work(below);
}

std::vector<Entry> unpacked_download(const fs::path& download) {
    constexpr std::uint64_t most_bytes = 50'000 * intake_limit::megabyte;
    const Entry file = entry_on_disk(fs::canonical(download), download.filename().string());
    std::optional<Unpacked> unpacked;
    try {
        if (file.kind == Entry::Kind::file)
            unpacked = Unpacker({500'000, most_bytes, is_skipped_in_download}).unpack(file);
    } catch (const Unreadable& overrun) {
        throw InputError("{} {}; unpack it and mark the folder", download.string(), overrun.what());
    }
    if (!unpacked) throw InputError("{} is neither a folder nor an archive", download.string());
    if (unpacked->damage.empty()) return std::move(unpacked->entries);
    throw InputError("{} {}, so students may be missing from it; download it again", download.string(),
                     unpacked->damage);
}

}  // namespace

Item Item::open(const fs::path& download) {
    std::error_code error;
    const fs::file_status status = fs::status(download, error);
    if (error) throw InputError("cannot read {}: {}", download.string(), error.message());
    Item top;
    if (fs::is_directory(status)) {
        top.on_disk_ = download.string();
    } else {
        top.entries_ = unpacked_download(download);
    }
    return top;
}

std::vector<Item> Item::children() const {
    std::vector<Item> found;
    const auto add = [&](const std::string& name, bool is_folder) -> Item& {
        Item& child = found.emplace_back();
        child.name_ = name;
        child.is_folder_ = is_folder;
        return child;
    };
    std::map<std::string, std::size_t> folders;
    for (Entry entry : entries_) {
        if (entry.path.starts_with(git_folder)) continue;
        const std::size_t slash =
            entry.kind == Entry::Kind::outside ? std::string::npos : entry.path.find('/');
        const std::string step = entry.path.substr(0, slash);
        if (slash == std::string::npos) {
            add(step, /*is_folder=*/false).entries_ = {entry};
            continue;
        }
        if (folders.emplace(step, found.size()).second) add(step, /*is_folder=*/true);
        entry.path.erase(0, slash + 1);
        found[folders[step]].entries_.push_back(std::move(entry));
    }
    std::error_code error;
    fs::directory_iterator listing;
    if (!on_disk_.empty()) listing = fs::directory_iterator(on_disk_, error);
    for (const auto& each : listing) {
        const std::string name = decoded_path(each.path().filename().string());
        const bool is_folder = !each.is_symlink() && each.is_directory();
        if (is_litter(is_folder ? name + "/" : name)) continue;
        Item& child = add(name, is_folder);
        child.on_disk_ = each.path().string();
        if (!is_folder) child.entries_ = {entry_on_disk(each.path(), name)};
    }
    if (error) throw InputError("cannot read {}: {}", on_disk_, error.message());
    std::ranges::sort(found, {}, &Item::name);
    return found;
}

std::vector<Entry> Item::entries(const std::string& file_name) const {
    if (is_folder_ && !on_disk_.empty()) {
        try {
            return list_folder(on_disk_);
        } catch (const Unreadable& error) {
            throw Unreadable("the folder {}", error.what());
        }
    }
    std::vector<Entry> copies = entries_;
    if (!is_folder_) copies.front().path = file_name;
    std::erase_if(copies, [](const Entry& entry) { return within_git_folder(entry.path).has_value(); });
    return copies;
}

bool Item::is_checkout() const {
    if (on_disk_.empty())
        return std::ranges::any_of(entries_,
                                   [](const Entry& each) { return each.path.starts_with(".git/objects/"); });
    std::error_code unreadable;
    return std::ranges::all_of(std::array{".git", ".git/objects"}, [&](const char* folder) {
        return fs::is_directory(fs::symlink_status(fs::path(on_disk_) / folder, unreadable));
    });
}

std::vector<Entry> Item::history_files() const {
    std::vector<Entry> files;
    if (!on_disk_.empty()) files = list_folder(fs::path(on_disk_) / ".git");
    for (Entry entry : entries_) {
        if (!entry.path.starts_with(git_folder)) continue;
        entry.path.erase(0, git_folder.size());
        files.push_back(std::move(entry));
    }
    std::erase_if(files, [](const Entry& file) {
        return file.kind != Entry::Kind::file || !is_history_file(file.path);
    });
    return files;
}

}  // namespace grader
