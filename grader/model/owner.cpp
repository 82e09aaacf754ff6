#include "model/owner.h"

#include "support/text.h"

namespace grader {
namespace {

constexpr std::string_view tests_on_workbench = "<tests>/";

}  // namespace

Owner owner_of(const std::string& key, const std::vector<std::string>& given) {
    if (is_test_file(key)) return Owner::tests;
    return contains(given, key) ? Owner::given : Owner::student;
}

std::optional<TestFile> TestFile::with_key(const std::string& key) {
    if (!is_test_file(key)) return std::nullopt;
    return TestFile(key.substr(tests_on_workbench.size()));
}

std::string TestFile::key() const { return std::string(tests_on_workbench) + path_.string(); }

bool TestFile::is_hidden() const { return path_.native().starts_with("hidden/"); }

bool TestFile::is_visible() const { return path_.native().starts_with("visible/"); }

bool is_test_file(const std::string& key) { return key.starts_with(tests_on_workbench); }

bool is_hidden_file(const std::string& key) {
    const std::optional<TestFile> file = TestFile::with_key(key);
    return file && file->is_hidden();
}

std::string with_test_paths(const std::string& text, std::string_view folder) {
    return replaced(text, tests_on_workbench, folder);
}

}  // namespace grader
