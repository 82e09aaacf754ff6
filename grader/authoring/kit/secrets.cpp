#include "authoring/kit/secrets.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "authoring/kit/gather.h"
#include "course/secrets.h"
#include "course/starter.h"
#include "support/errors.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

/// "Suite.Name" for each TEST, TEST_F and TEST_P. Reading the text spares a kit the hidden suites' build.
std::vector<std::string> googletests_in(const std::string& source) {
    const std::vector<CodeToken> tokens = code_tokens(source);
    std::vector<std::string> names;
    for (std::size_t at = 0; at + 4 < tokens.size(); ++at) {
        const std::string_view macro = tokens[at].text;
        const bool is_test =
            macro.ends_with("TEST") || macro.ends_with("TEST_F") || macro.ends_with("TEST_P");
        if (is_test && tokens[at + 1].text == "(" && tokens[at + 3].text == ",")
            names.push_back(fmt::format("{}.{}", tokens[at + 2].text, tokens[at + 4].text));
    }
    return names;
}

bool has_test_cases(const std::string& source) {
    return source.find("TEST_CASE") != std::string::npos || source.find("SCENARIO") != std::string::npos;
}

/// The source files of visible/ or hidden/ that may hold tests.
std::vector<fs::path> test_sources_below(const fs::path& folder) {
    std::vector<fs::path> files = files_through_links(folder);
    std::erase_if(files, [](const fs::path& file) {
        return !is_source_file(file) || is_vendored_framework(file) || !fs::exists(file);
    });
    return files;
}

void refuse_copies(const Kit& kit, const fs::path& secret) {
    const std::string text = with_line_feeds(read_input(secret));
    const auto copy = std::ranges::find_if(
        kit, [&](const PackedFile& file) { return with_line_feeds(file.bytes) == text; });
    if (copy == kit.end() || trimmed(text).empty()) return;
    throw InputError("the kit would give away {}: its {} is the same text", secret.string(), copy->path);
}

/// Whether a hidden file is only a main program or the like, which the visible tests have too.
bool is_shared_support(const fs::path& file, const Assignment& assignment) {
    const fs::path tests = assignment.tests_folder();
    const fs::path twin = tests / "visible" / file.lexically_relative(tests / "hidden");
    const std::string text = read_input(file);
    return fs::is_regular_file(twin) && read_input(twin) == text && googletests_in(text).empty() &&
           !has_test_cases(text);
}

std::vector<fs::path> answers_in_solution(const Assignment& assignment) {
    std::vector<fs::path> answers;
    for (const Target& target : assignment.targets())
        std::ranges::copy(secrets_of_solution(assignment, target.files), std::back_inserter(answers));
    // No question need ask for a file for it to be the student's work.
    for (const fs::path& file : starter_files(assignment)) {
        const std::string name = file.lexically_relative(assignment.starter_folder());
        const fs::path solved = assignment.solution_folder() / name;
        if (is_code_file(name) && fs::is_regular_file(solved) &&
            !is_untouched(assignment, name, read_input(solved)))
            answers.push_back(solved);
    }
    return answers;
}

/// A name that a visible test also has is no secret.
void refuse_names(const Kit& kit, const std::string& hidden, const std::string& visible) {
    const std::vector<std::string> known = googletests_in(visible);
    for (const std::string& name : googletests_in(hidden)) {
        for (const PackedFile& file : kit) {
            if (!mentions(file.bytes, name) || contains(known, name)) continue;
            throw InputError("the kit's {} would name the hidden test {}; take the name out of it", file.path,
                             name);
        }
    }
}

}  // namespace

void refuse_secrets(Kit kit, const KitNeeds& needs, const Assignment& assignment) {
    // A copy that was rewritten for the kit is still a copy.
    for (const KitNeeds::CourseFile& each : needs.files) {
        if (each.text) kit.push_back(packed_as(each.file, path_in_course(each.file, assignment)));
    }
    for (const fs::path& file : answers_in_solution(assignment)) refuse_copies(kit, file);
    for (const fs::path& file : needs.secrets) refuse_copies(kit, file);

    std::string visible;
    for (const fs::path& file : test_sources_below(assignment.tests_folder() / "visible"))
        visible += read_input(file);
    for (const fs::path& file : test_sources_below(assignment.tests_folder() / "hidden")) {
        if (is_shared_support(file, assignment)) continue;
        refuse_copies(kit, file);
        refuse_names(kit, read_input(file), visible);
    }
}

}  // namespace grader
