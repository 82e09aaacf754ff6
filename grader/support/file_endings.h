#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

// What a file's name, and above all its ending, says that it is.

namespace grader {

enum class CodeKind : std::uint8_t {
    none,
    source,    ///< C++ that is compiled, and not only included.
    header,    ///< C++ that can be included anywhere.
    fragment,  ///< C++ that one header includes, such as its templates' bodies.
    c,
    other,  ///< Code in another form, which the grader never compiles by itself.
};

/// Letter case counts, as it does to a compiler.
CodeKind code_kind_of(const std::filesystem::path& name);

bool is_c_file(const std::filesystem::path& name);
/// C or C++ that is compiled.
bool is_source_file(const std::filesystem::path& name);

/// C or C++ of any kind.
bool is_code_file(const std::filesystem::path& name);

/// The same, with its ending in either letter case.
bool is_c_or_cpp_file(const std::filesystem::path& name);

/// Named as the files of Catch and doctest are, which a course may keep beside its tests.
bool is_framework_copy(const std::filesystem::path& name);

/// An object, or an archive of them.
bool is_object_file(const std::filesystem::path& name);

/// Code of any kind, in either letter case, and perhaps with ".txt" after its ending.
bool is_named_as_source(std::string_view name);

/// A file's name less ".zip", ".tar.gz" and the like, in any letter case.
std::string_view without_archive_ending(std::string_view name);

}  // namespace grader
