#include "intake/entries/litter.h"

#include <algorithm>
#include <array>

#include "intake/entries/entry.h"
#include "support/text.h"

namespace grader {
namespace {

/// No tool's folder has a space in its name, but that of a student whose first name is recorded as "." does.
bool is_litter_folder(std::string_view name) {
    const bool hidden = name.starts_with('.') && name != ".." && !contains(name, ' ');
    return hidden || name == "__macosx" || name == "$recycle.bin";
}

bool is_built_folder(std::string_view name) {
    constexpr std::array<std::string_view, 6> names = {"build",        "_build",      "cmakefiles",
                                                       "node_modules", "__pycache__", "venv"};
    return contains(names, name) || name.starts_with("build-") || name.starts_with("cmake-build-") ||
           name.ends_with(".dsym");
}

bool is_litter_file(std::string_view name) {
    constexpr std::array<std::string_view, 5> names = {".ds_store", "thumbs.db", "desktop.ini", ".git",
                                                       ".directory"};
    constexpr std::array<std::string_view, 4> starts = {"._", ".#", "~$", ".~lock."};
    constexpr std::array<std::string_view, 7> ends = {
        "~", "#", ".swp", ".swo", ".orig", ".bak", ":zone.identifier"};
    return contains(names, name) ||
           std::ranges::any_of(starts, [&](auto start) { return name.starts_with(start); }) ||
           std::ranges::any_of(ends, [&](auto end) { return name.ends_with(end); });
}

bool has_folder(std::string_view path, bool (*matches)(std::string_view)) {
    for (std::size_t slash = path.find('/'); slash != std::string_view::npos; slash = path.find('/')) {
        if (matches(path.substr(0, slash))) return true;
        path.remove_prefix(slash + 1);
    }
    return false;
}

}  // namespace

bool is_litter(std::string_view path) {
    const std::string lower = lower_case(path);
    return is_litter_file(last_step(lower)) || has_folder(lower, is_litter_folder);
}

bool is_litter_or_built(std::string_view path) {
    return is_litter(path) || has_folder(lower_case(path), is_built_folder);
}

bool holds_no_work(std::string_view path) {
    if (!is_litter_or_built(path)) return false;
    const std::string_view name = without_backup_mark(last_step(path));
    const bool is_promising = is_named_as_source(name) || without_archive_ending(name) != name;
    return !is_promising || is_litter_file(lower_case(name));
}

bool is_named_as_source(std::string_view name) {
    constexpr std::array<std::string_view, 16> endings = {".h",   ".hpp", ".hh",   ".hxx", ".h++", ".c",
                                                          ".cpp", ".cc",  ".cxx",  ".c++", ".ipp", ".tpp",
                                                          ".inl", ".inc", ".cppm", ".pl"};
    const fs::path lower = lower_case(name);
    const fs::path bare = lower.extension() == ".txt" ? lower.stem() : lower;
    return contains(endings, bare.extension().string());
}

std::string_view without_backup_mark(std::string_view name) {
    if (name.size() > 2 && name.starts_with('#') && name.ends_with('#'))
        return name.substr(1, name.size() - 2);
    for (const std::string_view mark : {"~", ".orig", ".bak"}) {
        if (lower_case(name).ends_with(mark)) return name.substr(0, name.size() - mark.size());
    }
    return name;
}

std::string_view without_archive_ending(std::string_view name) {
    constexpr std::array<std::string_view, 18> endings = {".zip", ".tar",  ".tgz", ".tbz", ".tbz2", ".txz",
                                                          ".gz",  ".bz2",  ".xz",  ".zst", ".lz",   ".lz4",
                                                          ".7z",  ".lzma", ".rar", ".cab", ".cpio", ".zipx"};
    for (;;) {
        const std::size_t dot = name.rfind('.');
        if (dot == 0 || dot == std::string_view::npos || !contains(endings, lower_case(name.substr(dot)))) {
            return name;
        }
        name = name.substr(0, dot);
    }
}

}  // namespace grader
