#include "authoring/kit/secrets.h"

#include <algorithm>
#include <cctype>

#include "authoring/kit/gather.h"
#include "course/bugs.h"
#include "course/old_suite.h"
#include "course/starter.h"
#include "support/errors.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

/// "Suite.Name" for each TEST, TEST_F and TEST_P. Reading the text spares a kit the hidden suites' build.
std::vector<std::string> googletests_in(std::string source) {
    std::erase_if(source, [](unsigned char letter) { return std::isspace(letter) != 0; });
    std::vector<std::string> names;
    for (const std::string_view opening : {"TEST(", "TEST_F(", "TEST_P("}) {
        for (auto at = source.find(opening); at != std::string::npos; at = source.find(opening, at + 1)) {
            const std::size_t start = at + opening.size();
            const std::string arguments = source.substr(start, source.find(')', start) - start);
            if (contains(arguments, ',')) names.push_back(replaced(arguments, ",", "."));
        }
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

void refuse_copies(const Kit& kit, const fs::path& secret, const std::string& bytes) {
    const std::string text = with_line_feeds(bytes);
    const auto copy = std::ranges::find_if(
        kit, [&](const PackedFile& file) { return with_line_feeds(file.bytes) == text; });
    if (copy == kit.end() || trimmed(text).empty()) return;
    throw InputError("the kit would give away {}: its {} is the same text", secret.string(), copy->path);
}

/// A file that the solution leaves as it was is no secret, so long as the answer is in another.
void refuse_solution(const Kit& kit, const Assignment& assignment, const std::vector<std::string>& files) {
    std::vector<fs::path> changed;
    std::vector<fs::path> unchanged;
    for (const std::string& name : files) {
        if (const fs::path file = assignment.solution_folder() / name; fs::exists(file))
            (is_untouched(assignment, name, read_input(file)) ? unchanged : changed).push_back(file);
    }
    for (const fs::path& file : changed.empty() ? unchanged : changed)
        refuse_copies(kit, file, read_input(file));
}

/// Whether a hidden file is only a main program or the like, which the visible tests have too.
bool is_shared_support(const fs::path& file, const Assignment& assignment) {
    const fs::path tests = assignment.tests_folder();
    const fs::path twin = tests / "visible" / file.lexically_relative(tests / "hidden");
    const std::string text = read_input(file);
    const auto is_its_test = [&](const Question* question) {
        return question->framework == Framework::exit_code &&
               contains(assignment.suite_files(*question, true), file);
    };
    return fs::is_regular_file(twin) && read_input(twin) == text && googletests_in(text).empty() &&
           !has_test_cases(text) && std::ranges::none_of(assignment.questions(), is_its_test);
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

bool is_secret(const fs::path& file, const Assignment& assignment) {
    const fs::path& root = assignment.course.root;
    std::vector<fs::path> folders;
    for (const std::string& id : assignment.course.assignments) {
        folders.push_back(root / "solutions" / id);
        for (const char* name : {"hidden", "wrong", "bugs"}) folders.push_back(root / "tests" / id / name);
    }
    // The solution's folder may be a link to a project that has the tests or the starter inside it.
    const auto is_public_part_of = [&](const fs::path& folder) {
        return std::ranges::any_of(
            std::array{assignment.tests_folder(), assignment.starter_folder()},
            [&](const fs::path& part) { return is_within(file, part) && is_within(part, folder); });
    };
    return std::ranges::any_of(folders, [&](const fs::path& folder) {
        return is_named_within(file, folder) || (is_within(file, folder) && !is_public_part_of(folder));
    });
}

bool is_vendored_framework(const fs::path& file) {
    return contains(
        std::array{"catch", "catch_amalgamated", "doctest", "gtest-all", "gmock-all", "gmock-gtest-all"},
        file.stem().string());
}

void refuse_secrets(const Kit& kit, const Assignment& assignment) {
    for (const Target& target : assignment.targets()) refuse_solution(kit, assignment, target.files);
    // No question need ask for a file for it to be the student's work.
    for (const fs::path& file : starter_files(assignment)) {
        const std::string name = file.lexically_relative(assignment.starter_folder());
        const fs::path solved = assignment.solution_folder() / name;
        if (is_code_file(name) && fs::is_regular_file(solved) &&
            !is_untouched(assignment, name, read_input(solved)))
            refuse_copies(kit, solved, read_input(solved));
    }
    for (const Question* question : assignment.questions()) {
        if (question->kind != QuestionKind::tests || assignment.course.is_kit) continue;
        refuse_solution(kit, assignment, question->subject);
        for (const PlantedBug& bug : planted_bugs(assignment, *question)) {
            for (const auto& [name, text] : bug.files) {
                if (!is_untouched(assignment, name, text))
                    refuse_copies(kit, assignment.bugs_folder() / bug.name / name, text);
            }
        }
    }
    std::string visible;
    for (const fs::path& file : test_sources_below(assignment.tests_folder() / "visible"))
        visible += read_input(file);
    for (const fs::path& file : test_sources_below(assignment.tests_folder() / "hidden")) {
        if (is_shared_support(file, assignment)) continue;
        refuse_copies(kit, file, read_input(file));
        refuse_copies(kit, file, text_of_suite(assignment, file));
        refuse_names(kit, read_input(file), visible);
    }
}

}  // namespace grader
