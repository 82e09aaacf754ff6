#pragma once

#include <array>
#include <functional>
#include <set>

#include "course/files.h"
#include "kinds/suite/framework.h"

// Reads the files of an assignment that was written for some other way of marking.

namespace grader {

/// All that is worth copying from a folder, less what belongs to `others` inside it. The installed GoogleTest
/// is always used, so a copy of that is left behind too. `option` is the one that named the folder.
FolderContents files_in(const fs::path& folder, const char* option, const std::vector<fs::path>& others);

/// Whether that file of the folder is part of a copy of GoogleTest, or of anything that CMake has downloaded.
bool is_in_googletest(const fs::path& folder, const fs::path& name);

inline constexpr const char* cmake_name = "CMakeLists.txt";
/// In the order in which they are tried.
inline constexpr std::array build_file_names = {cmake_name, "GNUmakefile", "makefile", "Makefile"};

/// For make or CMake.
bool is_build_file(const fs::path& name);

/// Whether two versions of a file differ at most in their line ends or, if it is code, in comments and
/// layout.
bool are_alike(const fs::path& name, const std::string& one, const std::string& other);

bool is_test_macro(std::string_view name);

/// Whether the word "test" is in its path, as it is not in "contest.cpp".
bool is_named_as_test(const fs::path& name);

/// The same for a program, whose name may also just end in that word if it has an assert: "heaptest.c".
bool is_named_as_test_program(const fs::path& name, const std::string& code);

/// The names of the files' macros whose text is sought, or that expand to such a macro.
std::set<std::string> macros_leading_to(const std::function<bool(const std::string&)>& is_sought,
                                        const FolderContents& files);

/// The sources that define a `main`, by themselves or through a macro of any of the files.
std::set<std::string> files_with_main(const FolderContents& files);

enum class Following : std::uint8_t {
    includes,
    also_sources,  ///< A header leads to the source with its stem too, which a linker would bring in.
};

/// The files that these include, however indirectly. Where no file lies at the very path that is included,
/// only its last step counts, so there may be too many.
std::set<std::string> files_reached_from(std::vector<std::string> start, const FolderContents& files,
                                         Following following = Following::includes);

/// Whether the code names its standard input or its arguments.
bool reads_input(const std::string& code);

/// Whether it has both "pass" and "fail" in quotes, or signs for those.
bool prints_verdicts(const std::string& code);

/// Whether the code names a way of starting one.
bool starts_processes(const FolderContents& files);

/// Whether it has tests for GoogleTest, Catch2 or doctest.
bool has_tests(const std::string& code);

/// As the #include lines spell them.
std::set<std::string> names_included_by(const FolderContents& files);
/// The same, without their folders.
std::set<fs::path> last_names_included_by(const FolderContents& files);

/// Whether it is a source that sets a framework up, or runs its tests.
bool starts_framework(const std::string& name, const std::string& text);

/// It is `exit_code` if the header is no framework's.
Framework framework_with(const fs::path& header);

/// Throws InputError, naming `folder`, if they use several, or one that the grader cannot run.
Framework framework_of(const FolderContents& tests, const fs::path& folder);

}  // namespace grader
