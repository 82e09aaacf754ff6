#include "authoring/new/settling.h"

#include "authoring/new/criteria.h"
#include "authoring/new/line_shapes.h"
#include "authoring/verify/examples.h"
#include "course/test_plan.h"
#include "kinds/program/cases.h"
#include "kinds/program/expected_outputs.h"
#include "kinds/program/scheme.h"
#include "support/text.h"

namespace grader {
namespace {

std::string account_of_failure(const TestResult& test, const CriterionResult& criterion) {
    const bool did_not_compile = test.status == Status::compile_error;
    const std::string cause =
        cause_of_loss({.status = test.status,
                       .compile_error = did_not_compile ? criterion.compile_error : std::nullopt,
                       .tests = {test}});
    return test.failure ? cause : test.name + ": " + cause;
}

/// A test that timed out is not worth running again.
bool has_failed(const std::string& test, const QuestionResult& question) {
    return std::ranges::any_of(question.criteria.front().tests, [&](const TestResult& each) {
        return each.name == test && (each.status == Status::wrong_answer || each.status == Status::crashed);
    });
}

/// A check's line may hold a time or an address, and then no second run has the same name. Returns
/// whether any did.
bool number_unsteady_checks(const Observations& seen, Survey& found) {
    bool has_changed = false;
    for (DraftQuestion& question : found.questions) {
        const auto is_unsteady = [](const TestFacts& test) {
            return test.result.status == Status::wrong_answer && !test.doubt.empty();
        };
        if (question.framework != Framework::lines || question.lines == without_names(question.lines) ||
            std::ranges::none_of(seen.first_try(question.id)->tests, is_unsteady))
            continue;
        question.lines = without_names(question.lines);
        has_changed = true;
    }
    return has_changed;
}

/// Returns whether the solution shows, as news, that some question's tests cannot share a process.
bool keep_tests_apart(const Observations& seen, Survey& found) {
    const auto passes_only_alone = [](const TestFacts& test) {
        return test.result.status == Status::passed && !test.doubt.empty();
    };
    bool has_changed = false;
    for (DraftQuestion& question : found.questions) {
        if (!question.runs_together ||
            std::ranges::none_of(seen.first_try(question.id)->tests, passes_only_alone))
            continue;
        question.runs_together = false;
        found.remarks.push_back(
            fmt::format("The solution passes the tests of {} only if each has a process of its own, so they "
                        "are never run together.",
                        question.id));
        has_changed = true;
    }
    return has_changed;
}

/// With no build to ask, a solution that passes only without sanitizers shows that the course has none.
/// Returns whether that is news.
bool learn_leniency(const Observations& seen, Survey& found) {
    UndefinedBehaviour& setting = found.settings.undefined_behaviour;
    if (!found.asked.empty() || setting == UndefinedBehaviour::note) return false;
    for (const DraftQuestion& question : found.questions) {
        for (const TestFacts& test : seen.first_try(question.id)->tests) {
            if (!test.dispute.leans_on_luck() || test.dispute.opinion != Opinion::passes) continue;
            setting = UndefinedBehaviour::note;
            found.remarks.push_back(fmt::format(
                "The solution has undefined behaviour in {}, so the course can have had no sanitizer. "
                "grader check shows where.",
                test.result.name));
            return true;
        }
    }
    return false;
}

/// Valgrind and AddressSanitizer let an overflow or a misaligned read pass. Returns whether the solution
/// shows, as news, that the course counts on that.
bool learn_that_only_memory_counts(const Observations& seen, Survey& found) {
    DraftSettings& settings = found.settings;
    if (found.asked.empty() || settings.undefined_behaviour != UndefinedBehaviour::review ||
        settings.sanitizes_only_memory)
        return false;
    for (const DraftQuestion& question : found.questions) {
        for (const TestFacts& test : seen.first_try(question.id)->tests) {
            const bool passes_only_plainly =
                test.dispute.cause == Cause::child && test.dispute.opinion == Opinion::passes;
            if (test.dispute.cause != Cause::undefined_behaviour && !passes_only_plainly) continue;
            settings.sanitizes_only_memory = true;
            found.remarks.push_back(
                fmt::format("The solution has undefined behaviour in {}. The course's build does not stop at "
                            "all such faults, so marking looks only for those of memory.",
                            test.result.name));
            return true;
        }
    }
    return false;
}

bool is_never_run(const PlannedTest& test, const Survey& found) {
    return std::ranges::any_of(found.unrun, [&](const std::string& name) {
        return test.file.string().ends_with("visible/" + name);
    });
}

/// Gives the question its criteria, going by how the solution did under the rough scheme.
void settle_question(DraftQuestion& question, const QuestionResult& result, const std::vector<SeenTest>& seen,
                     const Assignment& rough, Adopted& adopted) {
    Survey& found = adopted.found;
    const bool has_own_criteria = !question.criteria.empty();
    std::vector<PlannedTest> marked;
    auto planned = std::ranges::find(adopted.tests, question.id, &PlannedTest::question);
    for (const CriterionResult& criterion : result.criteria) {
        if (criterion.id == "no_leaks") continue;
        for (const TestResult& test : criterion.tests) {
            const bool is_lost = test.status != Status::passed && test.status != Status::skipped;
            if (test.status == Status::skipped && !has_own_criteria) {
                question.unmarked.push_back(pattern_for(planned->name));
                found.not_adopted.push_back(planned->name + ", which skips itself");
            } else if (is_lost && is_never_run(*planned, found)) {
                question.unmarked.push_back(pattern_for(planned->name));
                found.not_adopted.push_back(planned->name +
                                            ", which the build does not run, and the solution fails");
            } else {
                marked.push_back(*planned);
                if (is_lost) adopted.failures.push_back(account_of_failure(test, criterion));
            }
            ++planned;
        }
    }
    if (!has_own_criteria) add_criteria(marked, seen, rough, question);
    if (!question.counts_leaks || marked.empty()) return;
    if (const CriterionResult& leaks = result.criteria.back(); leaks.status == Status::leaked) {
        found.remarks.push_back(fmt::format(
            "The course checks for leaks, but the solution has one, so {} has no criterion for them: {}.",
            question.id, cause_of_loss(leaks)));
    } else {
        question.criteria.push_back({.id = "no_leaks"});
    }
}

}  // namespace

bool revise_by_solution(const Observations& seen, Survey& found) {
    return number_unsteady_checks(seen, found) || learn_leniency(seen, found) ||
           learn_that_only_memory_counts(seen, found) || keep_tests_apart(seen, found);
}

std::vector<fs::path> exits_to_accept(const Result& result, Context& context, Adopted& adopted) {
    std::vector<fs::path> files;
    Words names;
    for (const QuestionResult* marked : result.questions()) {
        const Question& question = *context.assignment().question(marked->id);
        if (!has_cases_to_answer(question) || !program_of(question).checker.empty()) continue;
        std::vector<PlannedTest> cases;
        std::ranges::copy_if(adopted.tests, std::back_inserter(cases), [&](const PlannedTest& test) {
            return test.question == question.id && has_failed(test.name, *marked) &&
                   !fs::exists(part_of_case(test.file, ".exit"));
        });
        for (const PlannedTest& test : cases_lost_by_exit_code(cases, question, context)) {
            files.push_back(part_of_case(test.file, ".exit"));
            names.push_back(test.name);
        }
    }
    if (!names.empty())
        adopted.found.remarks.push_back(
            fmt::format("The solution prints what is expected in {}, and exits with an error. So must "
                        "students, by NAME.exit.",
                        a_few_of(names, 4)));
    return files;
}

void settle_criteria(const Result& result, const Assignment& rough, Adopted& adopted) {
    Survey& found = adopted.found;
    const std::vector<SeenTest> written = tests_seen_in(found);
    for (std::size_t index = 0; index < found.questions.size(); ++index)
        settle_question(found.questions[index], *result.questions().at(index), written, rough, adopted);
    note_tests_left_out(rough, adopted);
    for (const Note& note : result.notes) {
        if (note.review && note.kind == "undefined_behaviour") adopted.leans_on_luck = true;
        if (note.review) found.remarks.push_back("The solution would ask for review: " + note.message + ".");
    }
    std::erase_if(found.questions, [](const DraftQuestion& question) {
        return std::ranges::all_of(question.criteria,
                                   [](const DraftCriterion& each) { return each.marks == 0; });
    });
}

void note_tests_left_out(const Assignment& assignment, Adopted& adopted) {
    Survey& found = adopted.found;
    std::map<std::pair<std::string, std::string>, Words> by_file_and_reason;
    for (const SeenTest& test : tests_seen_in(found)) {
        const auto is_it = [&](const PlannedTest& planned) { return test.is(planned, assignment); };
        const bool is_told = std::ranges::any_of(found.not_adopted, [&](const std::string& line) {
            return mentions(line, fs::path(test.file).filename().string());
        });
        if (is_told || std::ranges::any_of(adopted.tests, is_it)) continue;
        const bool has_namesake =
            test.condition.empty() && std::ranges::any_of(adopted.tests, [&](const PlannedTest& planned) {
                return planned.name == test.name && planned.file == assignment.tests_folder() / test.file;
            });
        const std::string reason =
            has_namesake ? "it shares its name, and so its mark, with an earlier test" : test.why_not_run();
        by_file_and_reason[{test.file, reason}].push_back(test.name);
    }
    for (const auto& [place, names] : by_file_and_reason)
        found.not_adopted.push_back(fmt::format("{} in {}: {}", listed(names), place.first, place.second));
    if (const Words names = switches_left_off(found); !names.empty())
        found.not_adopted.push_back(fmt::format(
            "whatever stands behind {}. To turn a macro on, give --define {}", listed(names), names.front()));
}

}  // namespace grader
