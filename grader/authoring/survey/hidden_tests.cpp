#include "authoring/survey/hidden_tests.h"

#include <algorithm>
#include <array>
#include <optional>

#include "course/starter.h"
#include "support/includes.h"
#include "support/text.h"

namespace grader {
namespace {

bool says_hidden(const fs::path& step) {
    const std::string name = lower_case(step.string());
    return std::ranges::any_of(std::array{"hidden", "private", "secret"},
                               [&](const char* word) { return name.find(word) != std::string::npos; });
}

/// Nothing if none of them says.
std::optional<bool> folders_say_hidden(const fs::path& file) {
    std::optional<bool> is_hidden;
    for (const fs::path& step : file.parent_path()) {
        if (says_hidden(step)) is_hidden = true;
        if (contains(std::array{"visible", "public", "sample", "samples"}, lower_case(step.string())))
            is_hidden = false;
    }
    return is_hidden;
}

}  // namespace

bool is_in_hidden_folder(const fs::path& file) { return folders_say_hidden(file).value_or(false); }

bool is_named_hidden(const fs::path& test) {
    return folders_say_hidden(test).value_or(says_hidden(test.filename()));
}

fs::path secrecy_of_folder(const fs::path& tests, const fs::path& solution) {
    const fs::path folder = (fs::absolute(tests) / "").lexically_normal().parent_path();
    const fs::path own_steps = folder.lexically_relative(fs::absolute(solution).lexically_normal());
    return says_hidden(folder.filename()) || is_in_hidden_folder(own_steps / "") ? "hidden" : "";
}

void copy_headers_for_hidden_tests(FolderContents& tests) {
    std::vector<fs::path> waiting;
    for (const auto& [name, text] : tests) {
        if (name.starts_with("hidden/") && is_code_file(name)) waiting.emplace_back(name);
    }
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        for (const IncludeName& include : includes_in(tests.at(waiting[next]))) {
            const fs::path wanted = (waiting[next].parent_path() / include.name).lexically_normal();
            const fs::path inside = wanted.lexically_relative("hidden");
            const auto original = tests.find("visible" / inside);
            // Every suite searches the top of visible/ as it is.
            if (original == tests.end() || inside == include.name) continue;
            if (tests.emplace(wanted, original->second).second) waiting.push_back(wanted);
        }
    }
}

}  // namespace grader
