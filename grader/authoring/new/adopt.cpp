#include "authoring/new/adopt.h"

#include <algorithm>
#include <cmath>

#include "authoring/new/case_owners.h"
#include "authoring/new/draft.h"
#include "authoring/new/harnesses.h"
#include "authoring/new/hidden_data.h"
#include "authoring/new/preparation.h"
#include "authoring/new/scheme_text.h"
#include "authoring/new/settling.h"
#include "authoring/new/trials.h"
#include "authoring/verify/examples.h"
#include "course/course.h"
#include "course/files.h"
#include "course/scheme.h"
#include "kinds/program/expected_outputs.h"
#include "kinds/table.h"
#include "kinds/work.h"
#include "pipeline/grader.h"
#include "pipeline/planning.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// While the solution is measured.
constexpr Limits generous_limits{
    .test_cpu_seconds = 60, .worker_memory_mb = 4096, .compile_cpu_seconds = 300, .compile_memory_mb = 4096};

/// A plain answer may be several times slower than the solution, and so may the machine that marks it.
Limits limits_for(const Effort& effort) {
    const Limits usual;
    return {std::max(usual.test_cpu_seconds, std::ceil(10 * effort.test_seconds)),
            std::max<int>(usual.worker_memory_mb, 4 * static_cast<int>(effort.test_memory_mb)),
            std::max(usual.compile_cpu_seconds, std::ceil(5 * effort.compile_seconds)),
            std::max<int>(usual.compile_memory_mb, 2 * static_cast<int>(effort.compile_memory_mb))};
}

class Adopter {
public:
    Adopter(const fs::path& root, const std::string& name, const Adoption& adoption)
        : root_(root), name_(name), adoption_(adoption), draft_(root, name) {}

    Adopted adopt() {
        announce("Reading the old files, and any build of theirs");
        surveyed_ = survey(adoption_.folders, {adoption_.build, adoption_.grading.isolation});
        enable_if_all_are_disabled(surveyed_);
        ask_for_every_verdict(surveyed_);
        drop_checked_containers_beside_libraries(surveyed_);
        const bool is_standard_known = take_options(adoption_, surveyed_);
        drop_idle_settings(surveyed_);
        draft_.write("tests/course.toml", "schema = 1\n");
        try {
            return measure_and_finish();
        } catch (const BrokenCourse& with_newest) {
            if (is_standard_known) throw as_the_user_knows_it(with_newest);
            surveyed_.settings.standard = replaced(surveyed_.settings.standard, "20", "17");
            try {
                return measure_and_finish();
            } catch (const BrokenCourse&) {
                throw as_the_user_knows_it(with_newest);
            }
        }
    }

private:
    void announce(const std::string& step) const {
        if (adoption_.grading.on_progress) adoption_.grading.on_progress(step);
    }

    void copy_to(const fs::path& folder, const Survey::Files& files) {
        fs::remove_all(root_ / folder / name_);
        for (const auto& [file, text] : files) draft_.write(folder / name_ / file, text);
    }

    /// The copies that it names are about to go.
    BrokenCourse as_the_user_knows_it(const BrokenCourse& broken) const {
        return {fmt::format("the tests in {} do not build with the solution, so nothing was written. If they "
                            "need a standard or a macro, give it with --standard or --define",
                            adoption_.folders.tests.string()),
                replaced(broken.detail, "tests/" + name_ + "/visible/", "")};
    }

    Assignment write_scheme(const Survey& found, const Limits& limits) {
        draft_.write(fs::path("tests") / name_ / "marks.toml", draft_scheme(found, limits));
        return load_assignment(load_course(root_), name_);
    }

    /// With a share for each test, one that runs out of time does not keep the rest from running.
    Assignment write_rough_scheme(const Limits& limits = generous_limits) {
        name_questions(name_, found_);
        Survey rough = found_;
        for (DraftQuestion& question : rough.questions) {
            if (question.criteria.empty())
                question.criteria = {{.id = "all", .tests = {"*"}, .is_proportional = true}};
            if (question.counts_leaks) question.criteria.push_back({.id = "no_leaks"});
        }
        return write_scheme(rough, limits);
    }

    /// Under the usual limits, since a program may never end on another's input.
    void find_owners_of_cases() {
        const Assignment rough = write_rough_scheme(Limits());
        share_out_cases(Grader(rough, unwatched(adoption_.grading)).grade(solution_of(rough)), found_);
        copy_to("tests", found_.tests);
    }

    std::size_t write_missing_outputs(const Assignment& assignment) {
        std::size_t count = 0;
        for (const auto& [file, bytes] :
             expected_outputs(assignment, Answered::skip, adoption_.grading).to_write) {
            draft_.write(file.lexically_relative(assignment.course.root), bytes);
            count += file.extension() == ".out" ? 1 : 0;
        }
        return count;
    }

    /// Hidden tests find the data of both folders, so they lose nothing by the move.
    std::vector<std::string> hide_needless_data(const Assignment& assignment) {
        if (std::ranges::all_of(found_.questions, &DraftQuestion::is_program)) return {};
        const fs::path tests = fs::path("tests") / name_;
        std::vector<std::string> moved;
        for (const fs::path& name : data_to_hide(assignment, adoption_.grading)) {
            if (!found_.tests.contains("hidden" / name))
                draft_.write(tests / "hidden" / name, found_.tests.at("visible" / name));
            fs::remove(root_ / tests / "visible" / name);
            moved.push_back(name);
        }
        return moved;
    }

    /// A suite may have no test that its framework runs.
    void drop_empty_questions(const Assignment& rough) {
        Context context(rough, adoption_.grading);
        adopted_.tests = list_tests(context);
        if (adopted_.tests.empty()) {
            note_tests_left_out(rough, adopted_);
            throw InputError("no test in {} is run with the solution{}{}", adoption_.folders.tests.string(),
                             found_.not_adopted.empty() ? "" : ": ", a_few_of(found_.not_adopted, 3));
        }
        std::erase_if(found_.questions, [&](const DraftQuestion& question) {
            return std::ranges::count(adopted_.tests, question.id, &PlannedTest::question) == 0;
        });
    }

    /// Returns what the solution took.
    Effort measure_solution() {
        const Assignment rough = write_rough_scheme();
        Grader grader(rough, unwatched(adoption_.grading));
        adopted_.tests = grader.plan_tests();
        Observations seen;
        const Result result = grader.measure(solution_of(rough), seen);
        if (revise_by_solution(seen, found_)) return measure_solution();
        Context context(rough, adoption_.grading);
        const std::vector<fs::path> exits = exits_to_accept(result, context, adopted_);
        for (const fs::path& file : exits)
            draft_.write(file.lexically_relative(rough.course.root), "nonzero\n");
        if (!exits.empty()) return measure_solution();
        settle_criteria(result, rough, adopted_);
        if (found_.questions.empty())
            throw InputError("no test in {} can be marked: each skips itself, or has a weight of 0",
                             adoption_.folders.tests.string());
        return seen.effort;
    }

    Adopted measure_and_finish(const Words& idle = {}) {
        adopted_ = {.found = surveyed_};
        copy_to("solutions", found_.solution);
        copy_to("starter", found_.starter);
        copy_to("tests", found_.tests);
        announce("Building the tests, and running them on the solution");
        if (found_.is_unsure_of_cases) find_owners_of_cases();
        recognise_harnesses(write_rough_scheme(), adoption_.grading, idle, found_);
        copy_to("tests", found_.tests);
        adopted_.outputs_written = write_missing_outputs(write_rough_scheme());
        drop_empty_questions(write_rough_scheme());
        adopted_.hidden_data = hide_needless_data(write_rough_scheme());
        const Effort effort = measure_solution();
        Limits limits = limits_for(effort);
        limits.worker_memory_mb = std::max(limits.worker_memory_mb, found_.settings.least_memory_mb);
        limits.test_cpu_seconds =
            std::max(limits.test_cpu_seconds,
                     std::min(found_.settings.least_seconds, generous_limits.test_cpu_seconds));
        adopted_.assignment = write_scheme(found_, limits);
        if (adopted_.failures.empty()) try_faulty_work(adoption_.grading, effort, adopted_);
        if (idle.empty() && !adopted_.idle.empty()) return measure_and_finish(Words(adopted_.idle));
        found_.settings.starter_compiles = compile_errors_of_starter(adopted_.assignment).empty();
        adopted_.assignment = write_scheme(found_, limits);
        draft_.write("handouts/" + name_ + ".md", draft_handout(adopted_.assignment));
        draft_.keep();
        return adopted_;
    }

    const fs::path& root_;
    const std::string& name_;
    const Adoption& adoption_;
    Draft draft_;
    Survey surveyed_;  ///< Each try starts from this.
    Adopted adopted_;
    Survey& found_ = adopted_.found;
};

}  // namespace

bool Adopted::departs_from_build() const {
    return found.runs_tests_otherwise || found.lacks_a_source ||
           (found.searches_output && std::ranges::any_of(found.questions, &DraftQuestion::goes_by_exit_code));
}

Adopted adopt_assignment(const fs::path& root, const std::string& name, const Adoption& adoption) {
    return Adopter(root, name, adoption).adopt();
}

}  // namespace grader
