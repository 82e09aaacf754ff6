#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Whose a file is. While work is built, each file is known by a key, which is its path on the workbench.

namespace grader {

enum class Owner : std::uint8_t {
    student,
    given,  ///< The course supplies it over the student's copy.
    tests,
};

Owner owner_of(const std::string& key, const std::vector<std::string>& given);

/// A file of a linked suite. Its key is one that no file of a student's can have.
class TestFile {
public:
    explicit TestFile(const std::filesystem::path& within_tests) : path_(within_tests.lexically_normal()) {}
    /// Nothing if the key is that of another file.
    static std::optional<TestFile> with_key(const std::string& key);

    std::string key() const;
    /// Within the assignment's folder of tests.
    const std::filesystem::path& path() const { return path_; }
    /// A file that lies beside the two folders is neither.
    bool is_hidden() const;
    bool is_visible() const;

private:
    std::filesystem::path path_;
};

bool is_test_file(const std::string& key);
bool is_hidden_file(const std::string& key);

/// A message or a key, with each key of a TestFile in it written as its path, after `folder`.
std::string with_test_paths(const std::string& text, std::string_view folder = "");

}  // namespace grader
