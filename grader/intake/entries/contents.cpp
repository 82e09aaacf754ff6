#include "intake/entries/contents.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>
#include <utility>

#include "intake/entries/archive_reader.h"
#include "intake/entries/folder.h"
#include "intake/entries/unpacker.h"
#include "intake/intake.h"
#include "support/text.h"

namespace grader {
namespace {

/// These are archives too, but nobody packs their work in one.
bool is_document_or_library(const Entry& entry) {
    constexpr std::array<std::string_view, 10> endings = {".docx", ".xlsx",  ".pptx", ".odt", ".ods",
                                                          ".odp",  ".pages", ".jar",  ".a",   ".lib"};
    return contains(endings, lower_case(fs::path(entry.name()).extension().string()));
}

/// Litter, build folders and a kit's own folders are only a last resort.
void assign_places(std::vector<Entry>& entries) {
    constexpr std::string_view sign = "/tests/course.toml";
    std::vector<std::string> roots;
    for (const Entry& entry : entries) {
        if (entry.path.ends_with(sign) || entry.path == sign.substr(1)) {
            roots.push_back(entry.path.substr(0, entry.path.size() + 1 - sign.size()));
        }
    }
    for (Entry& entry : entries) {
        if (is_litter_or_built(entry.path)) entry.place = Entry::Place::passed_over;
        for (const std::string& root : roots) {
            const auto lies_in = [&](const char* folder) { return entry.path.starts_with(root + folder); };
            if (lies_in("starter/")) entry.place = std::max(entry.place, Entry::Place::starter);
            if (lies_in("tests/") || lies_in("solutions/") || lies_in("grader/"))
                entry.place = Entry::Place::passed_over;
        }
    }
}

/// The depth at or above which work has been found under every name that is sought.
std::size_t settled_depth(const std::vector<Entry>& entries, const Sought& sought) {
    constexpr std::size_t nowhere = std::numeric_limits<std::size_t>::max();
    std::size_t settled = sought.names.empty() ? nowhere : 0;
    for (const std::string& name : sought.names) {
        std::size_t least = nowhere;
        for (const Entry& entry : entries) {
            if (entry.name() == last_step(name) && entry.kind == Entry::Kind::file &&
                entry.place == Entry::Place::work && entry.depth() < least &&
                !(sought.is_stub && sought.is_stub(entry, name)))
                least = entry.depth();
        }
        settled = std::max(settled, least);
    }
    return settled;
}

Entry closed_entry(const Entry& archive, std::string trouble) {
    return {.path = archive.path,
            .kind = Entry::Kind::closed,
            .content = archive.content,
            .trouble = std::move(trouble)};
}

/// What stands in the place of an archive inside the work. Nothing if the entry is no archive.
std::optional<std::vector<Entry>> inner_entries(const Entry& entry, Unpacker& unpacker, int level) {
    std::optional<Unpacked> unpacked;
    try {
        unpacked = unpacker.unpack(entry);
    } catch (const Unreadable& overrun) {
        return {{closed_entry(entry, overrun.what())}};
    }
    if (!unpacked) return std::nullopt;
    if (level > intake_limit::archive_depth) {
        return {{closed_entry(entry, fmt::format("is past the limit of {} archives, one inside another",
                                                 intake_limit::archive_depth))}};
    }
    for (Entry& inner : unpacked->entries) inner.path = entry.path + "/" + inner.path;
    if (!unpacked->damage.empty()) unpacked->entries.push_back(closed_entry(entry, unpacked->damage));
    return std::move(unpacked->entries);
}

/// `level` counts the archives that the entries are in already.
std::vector<Entry> with_archives_opened(std::vector<Entry> waiting, const Sought& sought, Unpacker& unpacker,
                                        int level) {
    const auto by_path = [](const Entry& a, const Entry& b) {
        const int order = strverscmp(a.path.c_str(), b.path.c_str());
        return order != 0 ? order < 0 : a.content.offset < b.content.offset;
    };
    Unpacker spare;  // For archives that can hold only other copies, which take no allowance from the work.
    std::vector<Entry> found;
    while (!waiting.empty()) {
        ++level;
        assign_places(waiting);
        std::ranges::sort(waiting, by_path);
        const std::size_t settled = std::min(settled_depth(found, sought), settled_depth(waiting, sought));
        for (Entry& entry : std::exchange(waiting, {})) {
            const bool may_matter = entry.depth() < settled || contains(sought.names, entry.name());
            const bool is_work = entry.place == Entry::Place::work;
            std::optional<std::vector<Entry>> inner;
            if ((may_matter || is_work) && entry.kind == Entry::Kind::file && !is_document_or_library(entry))
                inner = inner_entries(entry, may_matter && is_work ? unpacker : spare, level);
            if (!inner) {
                found.push_back(std::move(entry));
                continue;
            }
            for (Entry& each : *inner) {
                each.place = entry.place;
                if (may_matter || each.kind == Entry::Kind::file) waiting.push_back(std::move(each));
            }
        }
    }
    std::ranges::sort(found, by_path);
    return found;
}

}  // namespace

std::vector<Entry> contents_of(std::vector<Entry> entries, const Sought& sought) {
    std::erase_if(entries, [](const Entry& entry) { return holds_no_work(entry.path); });
    const auto counts = [](const Entry& entry) { return !is_litter_or_built(entry.path); };
    if (std::cmp_greater(std::ranges::count_if(entries, counts), intake_limit::entries)) {
        throw Unreadable("holds more than the limit of {} files", intake_limit::entries);
    }
    Unpacker unpacker;
    return with_archives_opened(std::move(entries), sought, unpacker, 0);
}

std::vector<Entry> contents_of(const fs::path& handed_in, const Sought& sought) {
    // The user chose this path, so a link here is followed.
    std::error_code error;
    const fs::path real = fs::canonical(handed_in, error);
    if (error) throw Unreadable("cannot be read: {}", error.message());
    Unpacker unpacker;
    if (fs::is_directory(real)) return with_archives_opened(list_folder(real), sought, unpacker, 0);

    const Entry file = entry_on_disk(real, handed_in.filename().string());
    if (file.kind != Entry::Kind::file) throw Unreadable("{}", file.obstacle());
    std::optional<Unpacked> unpacked = unpacker.unpack(file);
    if (!unpacked) return {file};
    if (!unpacked->damage.empty()) unpacked->entries.push_back(closed_entry(file, unpacked->damage));
    return with_archives_opened(std::move(unpacked->entries), sought, unpacker, 1);
}

bool is_archive_of_work(const Entry& entry) {
    if (entry.kind != Entry::Kind::file || is_document_or_library(entry)) return false;
    try {
        return ArchiveReader(entry.content).next().has_value();
    } catch (const Unreadable&) {
        return false;
    }
}

}  // namespace grader
