#include "authoring/kit/course_files.h"

#include <algorithm>
#include <map>

#include "authoring/kit/checker_files.h"
#include "authoring/kit/data_files.h"
#include "authoring/kit/gather.h"
#include "authoring/kit/included_files.h"
#include "authoring/kit/scheme.h"
#include "authoring/kit/secrets.h"
#include "course/cases.h"
#include "course/old_suite.h"
#include "course/test_plan.h"
#include "intake/entries/compiled.h"
#include "model/json.h"
#include "pipeline/skips.h"
#include "pipeline/suites.h"
#include "support/errors.h"
#include "support/litter.h"
#include "support/text.h"

namespace grader {
namespace {

void refuse_link_to_secret(const fs::path& file, const Assignment& assignment) {
    if (!is_secret(file, assignment)) return;
    throw InputError(
        "the kit would give away {}, through the link {}; if students may have it, put a copy there instead",
        fs::weakly_canonical(file).string(), path_in_course(file, assignment).string());
}

/// The starter goes in twice: once to work in, and once for the grader to tell what is given and what is
/// still untouched.
void add_starter(StudentsKit& kit, const Assignment& assignment) {
    for (const fs::path& file : starter_files(assignment)) {
        const std::string name = file.lexically_relative(assignment.starter_folder());
        PackedFile packed = packed_as(file, path_in_course(file, assignment));
        if (is_compiled(name, packed.bytes) && !is_given_by_name(name, assignment)) {
            kit.compiled.emplace_back(packed.path);
            continue;
        }
        // One file, such as a header, may be kept once for the starter and the solution.
        const bool is_shared =
            fs::is_symlink(file) &&
            fs::canonical(file) == fs::weakly_canonical(assignment.solution_folder() / name);
        if (!is_shared) refuse_link_to_secret(file, assignment);
        kit.taken.emplace_back(packed.path);
        add_file(kit.files, packed);
        packed.path = name;
        add_file(kit.files, std::move(packed));
    }
}

/// Files of the tests, each once, by their paths within the course.
class TestFiles {
public:
    explicit TestFiles(const Assignment& assignment) : assignment_(assignment) {}

    void take(const std::vector<fs::path>& files) {
        for (const fs::path& file : files) take_one(file);
    }

    void take_code(CourseBuilds& builds) {
        for (const auto& [source, files] : included_files(builds)) {
            for (const fs::path& file : files) {
                if (is_secret(file, assignment_))
                    throw InputError("{} includes {}, which students may not have; move it to visible/",
                                     source.filename().string(), path_in_course(file, assignment_).string());
                PackedFile& packed = take_one(file);
                // The kit's own build must find the student's files from a linked suite, as marking does.
                if (builds.inputs().linked.contains(source) &&
                    is_named_within(file, assignment_.tests_folder()))
                    packed.bytes = text_of_suite(assignment_, file);
            }
        }
    }

    void take_case(const PlannedTest& test) {
        for (const char* part : {".in", ".out", ".args", ".exit", ".before", ".after"})
            take(files_through_links(part_of_case(test.file, part)));
    }

    void add_to(StudentsKit& kit) const {
        for (const auto& [path, file] : by_path_) {
            if (contains(kit.taken, path)) continue;
            kit.taken.push_back(path);
            add_file(kit.files, file);
        }
    }

private:
    PackedFile& take_one(const fs::path& file) {
        refuse_link_to_secret(file, assignment_);
        const fs::path path = path_in_course(file, assignment_);
        return by_path_.try_emplace(path, packed_as(file, path)).first->second;
    }

    const Assignment& assignment_;
    std::map<fs::path, PackedFile> by_path_;
};

/// Questions may share out one suite, and the list of each holds all of it.
std::vector<PlannedTest> tests_to_list(const Question& question, const std::vector<PlannedTest>& plan,
                                       const Assignment& assignment) {
    const std::vector<fs::path> suites = assignment.suite_files(question, false);
    std::vector<PlannedTest> tests;
    for (const PlannedTest& test : plan) {
        if ((test.question == question.id || contains(suites, test.file)) &&
            std::ranges::count(tests, test.name, &PlannedTest::name) == 0)
            tests.push_back(test);
    }
    return tests;
}

void add_visible_tests(StudentsKit& kit, Context& context, const Assignment& kept,
                       const std::vector<PlannedTest>& plan) {
    TestFiles files(kept);
    files.take_code(context.builds());
    const SuitesData data = data_of_suites(kept, context.options());
    files.take(data.files);
    kit.has_unsifted_data = data.is_unsifted;
    for (const PlannedTest& test : plan) {
        if (!kept.question(test.question)->cases.empty()) files.take_case(test);
    }
    for (const Question* question : kept.questions()) {
        if (!question->checker.empty()) files.take(data_of_checker(context, *question));
        if (question->kind == QuestionKind::suite && question->framework != Framework::exit_code)
            add_file(kit.files, {.path = path_in_course(kept.test_list_file(*question), kept),
                                 .bytes = test_list_text(tests_to_list(*question, plan, kept), kept)});
    }
    files.add_to(kit);
}

/// A kit has no solution to ask whether a test always skips itself.
void add_skip_lists(StudentsKit& kit, const Assignment& kept, const GradingOptions& options) {
    Context context(kept, options);
    for (const Question* question : kept.questions()) {
        if (question->kind != QuestionKind::function && question->kind != QuestionKind::suite) continue;
        const std::vector<std::string> names = tests_that_always_skip(context, *question);
        if (!names.empty())
            add_file(kit.files, {.path = path_in_course(kept.skip_list_file(*question), kept),
                                 .bytes = json_text(names)});
    }
}

std::vector<fs::path> tests_files_not_among(const std::vector<fs::path>& taken,
                                            const Assignment& assignment) {
    std::vector<fs::path> paths;
    for (const fs::path& file : files_through_links(assignment.tests_folder())) {
        const fs::path path = path_in_course(file, assignment);
        if (!contains(taken, path) && !is_litter(path.string()) && !is_secret(file, assignment))
            paths.push_back(path);
    }
    return paths;
}

std::vector<std::string> criteria_not_in(const Assignment& kept, const Assignment& whole) {
    std::vector<std::string> ids;
    for (const Question* question : whole.questions()) {
        for (const Criterion& criterion : question->criteria) {
            if (std::ranges::count(kept.question(question->id)->criteria, criterion.id, &Criterion::id) == 0)
                ids.push_back(question->id + "." + criterion.id);
        }
    }
    return ids;
}

}  // namespace

Assignment add_course_files(StudentsKit& kit, const Assignment& whole) {
    add_starter(kit, whole);
    // Only the course's own code runs here, so a machine with no sandbox will do.
    Context context(whole, {.hidden_tests = false, .isolation = sandbox_found().isolation});
    const std::vector<PlannedTest> visible = context.tests_found();
    Assignment kept = without_hidden_tests(whole, visible);
    std::erase_if(kept.given, [&](const std::string& name) {
        return !contains(kit.taken, path_in_course(whole.starter_folder() / name, whole));
    });
    kit.taken.push_back(path_in_course(whole.scheme_file(), whole));
    add_file(kit.files, {.path = kit.taken.back(), .bytes = scheme_text(kept)});
    add_visible_tests(kit, context, kept, plan_tests(kept, visible));
    add_skip_lists(kit, kept, context.options());
    kit.unread = tests_files_not_among(kit.taken, whole);
    kit.hidden_criteria = criteria_not_in(kept, whole);
    return kept;
}

}  // namespace grader
