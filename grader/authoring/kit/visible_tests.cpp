#include "authoring/kit/visible_tests.h"

#include <algorithm>
#include <set>

#include <regex>
#include "authoring/kit/gather.h"
#include "compile/course_inputs.h"
#include "course/old_suite.h"
#include "pipeline/grader.h"
#include "pipeline/suites.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// A list of what may go, and not of what may not, so that a new kind of file is a secret until it is listed.
bool is_for_students(const fs::path& in_tests, const Assignment& assignment) {
    for (const Question* question : assignment.questions()) {
        if (!question->checker.empty() &&
            is_within(assignment.tests_folder() / in_tests, assignment.tests_folder() / question->checker))
            return true;
    }
    if (in_tests.has_parent_path()) return *in_tests.begin() == "visible";
    return in_tests == "marks.toml" || in_tests.extension() == ".h" || in_tests.extension() == ".hpp";
}

/// A copy of a student's file, left beside a linked suite, would be found in place of theirs.
bool shadows_students_file(const fs::path& file, const Assignment& assignment) {
    return std::ranges::any_of(assignment.questions(), [&](const Question* question) {
        return question->kind == QuestionKind::suite &&
               std::ranges::any_of(question->files,
                                   [&](const fs::path& name) { return name.filename() == file.filename(); });
    });
}

/// What the visible tests read of the course, besides the starter and the solution, by paths within it.
std::set<fs::path> read_by_visible_tests(const Assignment& assignment, const CourseInputs& inputs) {
    std::set<fs::path> files;
    const auto take = [&](const auto& readers) {
        for (const auto& [reader, read] : readers) {
            for (const fs::path& file : read.own) {
                const fs::path path = file.lexically_normal().lexically_relative(assignment.course.root);
                if (*path.begin() == ".." || is_within(file, assignment.course.root / "solutions") ||
                    is_within(file, assignment.starter_folder()) || shadows_students_file(file, assignment))
                    continue;
                if (contains(path, "hidden") || contains(path, "wrong")) {
                    throw InputError("{} includes {}, which students may not have; move it to visible/",
                                     fs::path(reader).filename().string(), path.string());
                }
                files.insert(path);
                if (path.filename() == "catch_amalgamated.hpp")
                    files.insert(fs::path(path).replace_extension(".cpp"));
            }
        }
    };
    take(inputs.suites);
    take(inputs.linked);
    take(inputs.calls);
    return files;
}

/// The kit's own build must find the student's files from a linked suite, as marking does.
void mend_old_includes(Kit& kit, const Assignment& assignment, const CourseInputs& inputs) {
    for (const auto& [suite, read] : inputs.linked) {
        for (const fs::path& file : read.own) {
            const std::string path = file.lexically_normal().lexically_relative(assignment.course.root);
            const auto packed = std::ranges::find(kit, path, &PackedFile::path);
            if (packed != kit.end() && is_within(file, assignment.tests_folder()))
                packed->bytes = text_of_suite(assignment, file);
        }
    }
}

/// The name of a planted bug says what it is, so the kit's scheme has * in its place.
std::string without_names_of_bugs(std::string scheme, const Assignment& assignment) {
    const std::regex key(R"(\btests["']?\s*=)");
    for (const Question* question : assignment.questions()) {
        if (question->kind != QuestionKind::tests) continue;
        for (const Criterion& criterion : question->criteria) {
            for (const std::string& pattern : criterion.tests) {
                std::size_t at = 0;
                for (int line = 1; line < criterion.line; ++line) at = scheme.find('\n', at) + 1;
                std::smatch found;
                if (std::regex_search(scheme.cbegin() + static_cast<std::ptrdiff_t>(at), scheme.cend(), found,
                                      key))
                    at += found.position();
                at = std::min(scheme.find('"' + pattern + '"', at), scheme.find("'" + pattern + "'", at));
                if (at == std::string::npos)
                    throw InputError("{}:{}: the kit must leave out the name {}, so write it with no escapes",
                                     assignment.scheme_file().string(), criterion.line, pattern);
                scheme.replace(at + 1, pattern.size(), "*");
            }
        }
    }
    return scheme;
}

/// Questions may share out one suite, and the list of each holds all of it.
std::vector<PlannedTest> tests_to_list(const Question& question, Grader& grader) {
    const std::vector<fs::path> suites = grader.assignment().suite_files(question, false);
    std::vector<PlannedTest> tests;
    for (const PlannedTest& test : grader.tests()) {
        if ((test.question == question.id || contains(suites, test.file)) &&
            std::ranges::count(tests, test.name, &PlannedTest::name) == 0)
            tests.push_back(test);
    }
    return tests;
}

}  // namespace

void add_visible_tests(Kit& kit, const Assignment& assignment) {
    add_folder(kit, assignment.tests_folder(), "tests/" + assignment.id + "/", [&](const fs::path& in_tests) {
        return is_for_students(in_tests, assignment) && !shadows_students_file(in_tests, assignment);
    });
    const std::string scheme = assignment.scheme_file().lexically_relative(assignment.course.root);
    std::string& text = std::ranges::find(kit, scheme, &PackedFile::path)->bytes;
    text = without_names_of_bugs(text, assignment);
    Cache cache;
    const CourseInputs inputs = read_course_inputs(assignment, false, Toolchain::find(), cache);
    for (const fs::path& path : read_by_visible_tests(assignment, inputs)) {
        if (std::ranges::count(kit, path.string(), &PackedFile::path) == 0)
            add_file(kit, {path, read_input(assignment.course.root / path)});
    }
    mend_old_includes(kit, assignment, inputs);
    // Only the course's own code runs here, so a machine with no sandbox will do.
    Grader grader(assignment, {.hidden_tests = false, .isolation = sandbox_found().isolation});
    for (const Question* question : assignment.questions()) {
        if (question->kind != QuestionKind::suite || question->framework == Framework::exit_code) continue;
        add_file(kit, {assignment.test_list_file(*question).lexically_relative(assignment.course.root),
                       test_list_text(tests_to_list(*question, grader), assignment)});
    }
}

}  // namespace grader
