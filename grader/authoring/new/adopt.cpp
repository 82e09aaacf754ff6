#include "authoring/new/adopt.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "authoring/new/draft.h"
#include "authoring/new/hidden_data.h"
#include "authoring/verify/examples.h"
#include "course/course.h"
#include "course/scheme.h"
#include "intake/intake.h"
#include "kinds/program/expected_outputs.h"
#include "kinds/table.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// While the solution is measured.
constexpr Limits generous_limits{
    .test_cpu_seconds = 60, .worker_memory_mb = 4096, .compile_cpu_seconds = 300, .compile_memory_mb = 4096};

/// A JSON string is also a TOML one.
std::string in_toml(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// Nothing for an empty list.
std::string list_line(const char* key, std::vector<std::string> items) {
    for (std::string& item : items) item = in_toml(item);
    return items.empty() ? "" : fmt::format("{} = [{}]\n", key, joined(items, ", "));
}

/// A plain answer may be several times slower than the solution, and so may the machine that marks it.
Limits limits_for(const Effort& effort) {
    const Limits usual;
    return {std::max(usual.test_cpu_seconds, std::ceil(10 * effort.test_seconds)),
            std::max<int>(usual.worker_memory_mb, 4 * static_cast<int>(effort.test_memory_mb)),
            std::max(usual.compile_cpu_seconds, std::ceil(5 * effort.compile_seconds)),
            std::max<int>(usual.compile_memory_mb, 2 * static_cast<int>(effort.compile_memory_mb))};
}

std::string pattern_for(const std::string& name) {
    std::string pattern;
    for (const char letter : name) {
        if (contains(std::string_view("\\*?["), letter)) pattern += '\\';
        pattern += letter;
    }
    return pattern;
}

/// It skips itself, or needs a second process, so no answer could pass it.
bool cannot_be_marked(const TestResult& test) {
    return test.status == Status::skipped ||
           (test.failure && test.failure->detail.find("A death test needs") != std::string::npos);
}

/// Students see a criterion's id, so it takes only a `visible` test's name.
std::string criteria_for(const std::vector<std::string>& tests, const std::set<std::string>& visible) {
    constexpr std::size_t longest_id = 40;
    std::set<std::string> ids;
    std::string text;
    for (const std::string& name : tests) {
        const std::string shown = visible.contains(name) ? name : "hidden";
        std::string stem;
        for (const char letter : shown) {
            if (stem.size() < longest_id && (is_name_byte(letter) || (!stem.empty() && !stem.ends_with('_'))))
                stem += is_name_byte(letter) ? letter : '_';
        }
        if (stem.ends_with('_')) stem.pop_back();
        std::string id = stem.empty() ? "test" : stem;
        for (int number = 2; !ids.insert(id).second; ++number)
            id = fmt::format("{}_{}", stem.empty() ? "test" : stem, number);
        text += fmt::format("\n[[part.question.criterion]]\nid = \"{}\"\nmarks = 1\n{}", id,
                            list_line("tests", {pattern_for(name)}));
    }
    return text;
}

class Adopter {
public:
    Adopter(const fs::path& root, const std::string& name, const Adoption& adoption)
        : root_(root), name_(name), adoption_(adoption), draft_(root, name) {}

    Adopted adopt() {
        found_ = survey(adoption_.folders);
        draft_.write("tests/course.toml", "schema = 1\n");
        copy_to("solutions", found_.solution);
        copy_to("starter", found_.starter);
        standard_ = adoption_.standard.empty() ? "c++20" : adoption_.standard;
        try {
            return measure_and_finish();
        } catch (const BrokenCourse& with_newest) {
            if (!adoption_.standard.empty()) throw as_the_user_knows_it(with_newest);
            standard_ = "c++17";
            try {
                return measure_and_finish();
            } catch (const BrokenCourse&) {
                throw as_the_user_knows_it(with_newest);
            }
        }
    }

private:
    void copy_to(const fs::path& folder, const Survey::Files& files) {
        fs::remove_all(root_ / folder / name_);
        for (const auto& [file, text] : files) draft_.write(folder / name_ / file, text);
    }

    /// The copies that it names are about to go.
    BrokenCourse as_the_user_knows_it(const BrokenCourse& broken) const {
        const OldFolders& old = adoption_.folders;
        return {fmt::format("the tests in {} do not build with the solution in {}, so nothing was written. "
                            "If they need a standard or a macro, give it with --standard or --define",
                            old.tests.string(), old.solution.string()),
                replaced(broken.detail, "tests/" + name_ + "/visible/", "")};
    }

    std::string question_id() const { return is_column_of_gradebook(name_) ? "work" : name_; }

    std::string how_it_is_tested() const {
        if (found_.suites.empty()) return "kind = \"program\"\ncases = \"cases\"\n";
        return fmt::format("kind = \"suite\"\nframework = \"{}\"\n{}", name_of(found_.framework),
                           list_line("suites", found_.suites));
    }

    Assignment write_scheme(const Limits& limits, const std::string& criteria) {
        draft_.write(
            fs::path("tests") / name_ / "marks.toml",
            fmt::format("schema = 1\nstandard = {}\n{}{}{}\n[limits]\ntest_cpu_seconds = "
                        "{}\nworker_memory_mb = {}\ncompile_cpu_seconds = {}\ncompile_memory_mb = {}\n\n"
                        "[[part]]\nid = \"a\"\n\n[[part.question]]\nid = \"{}\"\n{}{}{}",
                        in_toml(standard_), list_line("defines", adoption_.defines),
                        list_line("include", found_.include), list_line("given", found_.given),
                        limits.test_cpu_seconds, limits.worker_memory_mb, limits.compile_cpu_seconds,
                        limits.compile_memory_mb, question_id(), list_line("sources", found_.sources),
                        how_it_is_tested(), criteria));
        return load_assignment(load_course(root_), name_);
    }

    std::size_t write_missing_outputs(const Assignment& assignment) {
        std::size_t count = 0;
        for (const auto& [file, bytes] :
             expected_outputs(assignment, Answered::keep, adoption_.grading).to_write) {
            draft_.write(file.lexically_relative(assignment.course.root), bytes);
            count += file.extension() == ".out" ? 1 : 0;
        }
        return count;
    }

    /// Hidden tests find the data of both folders, so they lose nothing by the move.
    std::vector<std::string> hide_needless_data(const Assignment& assignment) {
        if (found_.suites.empty()) return {};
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

    Adopted measure_and_finish() {
        copy_to("tests", found_.tests);
        // With a share for each test, one that runs out of time does not keep the rest from running.
        const Assignment rough = write_scheme(generous_limits,
                                              "[[part.question.criterion]]\nid = \"all\"\nmarks = 1\nscoring "
                                              "= \"proportional\"\ntests = \"*\"\n");
        Adopted adopted{.found = found_,
                        .outputs_written = write_missing_outputs(rough),
                        .hidden_data = hide_needless_data(rough)};
        Grader grader(rough, adoption_.grading);
        adopted.tests = grader.plan_tests();
        Effort effort;
        const Result result =
            grader.measure(take_in(grader.assignment().solution_folder(), grader.assignment()), effort);
        std::vector<std::string> tests;
        std::set<std::string> visible;
        std::vector<std::string> unmarked;
        const CriterionResult& all = result.questions().front()->criteria.front();
        for (std::size_t index = 0; index < all.tests.size(); ++index) {
            const TestResult& test = all.tests[index];
            const std::string& name = grader.plan_tests().at(index).name;
            if (cannot_be_marked(test)) {
                unmarked.push_back(pattern_for(name));
                continue;
            }
            if (!contains(tests, name)) tests.push_back(name);
            if (!test.hidden) visible.insert(name);
            if (test.status == Status::passed) continue;
            adopted.failures.push_back(cause_of_loss(
                {.status = test.status,
                 .compile_error = test.status == Status::compile_error ? all.compile_error : std::nullopt,
                 .tests = {test}}));
            if (!test.failure) adopted.failures.back().insert(0, test.name + ": ");
        }
        if (tests.empty())
            throw InputError("no test in {} can be marked: each skips itself or is a death test",
                             adoption_.folders.tests.string());
        adopted.assignment =
            write_scheme(limits_for(effort), list_line("unmarked", unmarked) + criteria_for(tests, visible));
        draft_.write(
            "handouts/" + name_ + ".md",
            fmt::format(
                "# {0}\n\n## Part a ({1} mark{2})\n\n### `{3}` ({1} mark{2})\n\nWrite your answer in {4}.\n",
                name_, tests.size(), tests.size() == 1 ? "" : "s", question_id(), listed(found_.sources)));
        draft_.keep();
        return adopted;
    }

    const fs::path& root_;
    const std::string& name_;
    const Adoption& adoption_;
    Draft draft_;
    Survey found_;
    std::string standard_;
};

}  // namespace

Adopted adopt_assignment(const fs::path& root, const std::string& name, const Adoption& adoption) {
    return Adopter(root, name, adoption).adopt();
}

}  // namespace grader
