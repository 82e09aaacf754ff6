#include "support/litter.h"

#include <algorithm>
#include <array>

#include "support/file_endings.h"
#include "support/text.h"

namespace grader {
namespace {

std::string_view file_name_in(std::string_view path) { return path.substr(path.rfind('/') + 1); }

/// No tool's folder has a space in its name, but that of a student whose first name is recorded as "." does.
bool is_litter_folder(std::string_view name) {
    if (name.starts_with('.')) return name != ".." && !contains(name, ' ');
    return is_left_by_a_tool(name);
}

bool is_filled_by_a_tool(std::string_view name) {
    constexpr std::array<std::string_view, 3> names = {"cmakefiles", "node_modules", "venv"};
    return contains(names, name) || name.ends_with(".dsym");
}

bool is_built_folder(std::string_view name) {
    return is_filled_by_a_tool(name) || name == "build" || name == "_build" || name.starts_with("build-") ||
           name.starts_with("cmake-build-");
}

bool is_third_party_folder(std::string_view name) {
    constexpr std::array<std::string_view, 5> names = {"_deps", "vcpkg_installed", "gtest", "gmock",
                                                       "catch2"};
    return is_filled_by_a_tool(name) || contains(names, name) || name.starts_with("googletest");
}

bool is_litter_file(std::string_view name) {
    return is_left_by_a_tool(name) || without_backup_mark(name) != name;
}

bool has_folder(std::string_view path, bool (*matches)(std::string_view)) {
    for (std::size_t slash = path.find('/'); slash != std::string_view::npos; slash = path.find('/')) {
        if (matches(path.substr(0, slash))) return true;
        path.remove_prefix(slash + 1);
    }
    return false;
}

}  // namespace

bool is_left_by_a_tool(std::string_view name) {
    constexpr std::array<std::string_view, 8> names = {".ds_store",    "thumbs.db",  "desktop.ini",
                                                       ".directory",   ".git",       "__macosx",
                                                       "$recycle.bin", "__pycache__"};
    constexpr std::array<std::string_view, 4> starts = {"._", ".#", "~$", ".~lock."};
    constexpr std::array<std::string_view, 3> ends = {".swp", ".swo", ":zone.identifier"};
    const std::string lower = lower_case(name);
    return contains(names, lower) ||
           std::ranges::any_of(starts, [&](auto start) { return lower.starts_with(start); }) ||
           std::ranges::any_of(ends, [&](auto end) { return lower.ends_with(end); });
}

std::string_view without_backup_mark(std::string_view name) {
    if (name.size() > 2 && name.starts_with('#') && name.ends_with('#'))
        return name.substr(1, name.size() - 2);
    for (const std::string_view mark : {"~", ".orig", ".bak"}) {
        if (lower_case(name).ends_with(mark)) return name.substr(0, name.size() - mark.size());
    }
    return name;
}

bool is_litter_or_hidden(std::string_view name) { return name.starts_with('.') || is_litter_file(name); }

bool is_litter(std::string_view path) {
    return is_litter_file(file_name_in(path)) || has_folder(path, is_litter_folder);
}

bool is_litter_or_built(std::string_view path) {
    return is_litter(path) || has_folder(lower_case(path), is_built_folder);
}

bool is_third_party(std::string_view path) { return has_folder(lower_case(path), is_third_party_folder); }

bool holds_no_work(std::string_view path) {
    if (!is_litter_or_built(path)) return false;
    const std::string_view name = without_backup_mark(file_name_in(path));
    const bool is_promising = is_named_as_source(name) || without_archive_ending(name) != name;
    return !is_promising || is_litter_file(name);
}

}  // namespace grader
