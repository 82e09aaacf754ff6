#include "support/file_endings.h"

#include <array>
#include <map>

#include "support/files.h"
#include "support/text.h"

namespace grader {

CodeKind code_kind_of(const fs::path& name) {
    using enum CodeKind;
    static const std::map<std::string, CodeKind> kinds = {
        {".cpp", source},   {".cc", source},    {".cxx", source},   {".c++", source},   {".C", source},
        {".h", header},     {".hpp", header},   {".hh", header},    {".hxx", header},   {".h++", header},
        {".tpp", fragment}, {".ipp", fragment}, {".inl", fragment}, {".tcc", fragment}, {".txx", fragment},
        {".c", c},          {".inc", other},    {".cppm", other},   {".pl", other}};
    const auto found = kinds.find(name.extension().string());
    return found == kinds.end() ? none : found->second;
}

bool is_c_file(const fs::path& name) { return code_kind_of(name) == CodeKind::c; }

bool is_source_file(const fs::path& name) {
    return code_kind_of(name) == CodeKind::source || is_c_file(name);
}

bool is_code_file(const fs::path& name) {
    return code_kind_of(name) != CodeKind::none && code_kind_of(name) != CodeKind::other;
}

bool is_c_or_cpp_file(const fs::path& name) { return is_code_file(lower_case(name.filename().string())); }

bool is_framework_copy(const fs::path& name) {
    constexpr std::array names = {"catch.hpp", "catch.h", "catch_amalgamated.hpp", "catch_amalgamated.cpp",
                                  "doctest.h"};
    return contains(names, name.filename().string());
}

bool is_object_file(const std::filesystem::path& name) {
    return name.extension() == ".o" || name.extension() == ".a";
}

bool is_named_as_source(std::string_view name) {
    const fs::path lower = lower_case(name);
    return code_kind_of(lower.extension() == ".txt" ? lower.stem() : lower) != CodeKind::none;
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
