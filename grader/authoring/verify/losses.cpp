#include "authoring/verify/losses.h"

#include <algorithm>
#include <random>

#include "authoring/verify/mutant.h"
#include "intake/intake.h"
#include "kinds/work.h"
#include "support/parallel.h"

namespace grader {
namespace {

enum class Faulty : std::uint8_t { starter, mutant };

/// Undefined behaviour of the solution's own may end the test first, where there are sanitizers.
bool has_failed_a_check(const TestFacts& test) {
    return test.result.status == Status::wrong_answer || test.dispute.is_caught_plainly;
}

bool has_noticed(const TestFacts& test, Faulty work) {
    if (has_failed_a_check(test)) return true;
    if (test.result.status != Status::crashed || test.dispute.cause != Cause::none) return false;
    return work == Faulty::mutant || test.symptom.kind == "failed-assert";
}

void add_shown(const Observations& seen, Faulty work, Losses& losses) {
    for (const QuestionFacts& question : seen.questions) {
        for (const TestFacts& test : question.tests) {
            if (!has_noticed(test, work)) continue;
            losses.shown.insert(question.id + "." + test.criterion);
            if (has_failed_a_check(test) || test.symptom.stack.empty())
                losses.checked.insert(question.id + "." + test.criterion);
        }
    }
}

/// In an order that is always the same, and that soon reaches each part of the code.
std::vector<Mutant> scattered_mutants(const Submission& solution, const Assignment& assignment) {
    std::vector<Mutant> mutants =
        mutants_of(solution, assignment, files_to_mutate(assignment), Faults::also_results);
    std::minstd_rand draws;  // NOLINT(cert-msc51-cpp,cert-msc32-c)
    for (std::size_t count = mutants.size(); count > 1; --count)
        std::swap(mutants[count - 1], mutants[draws() % count]);
    return mutants;
}

}  // namespace

Submission touched_starter(const Assignment& assignment) {
    const fs::path folder = assignment.starter_folder();
    Submission starter = fs::is_directory(folder) ? take_in(folder, assignment) : Submission{};
    for (const Target& target : assignment.targets()) {
        if (!target.question().is_about_a_function() && !target.question().takes_one_file &&
            starter.files.contains(target.file))
            starter.files.at(target.file).text += "\n/* Touched. */\n";
    }
    return starter;
}

Assignment for_faulty_work(Assignment assignment, const Effort& of_solution) {
    double& seconds = assignment.limits.test_cpu_seconds;
    seconds = std::min(seconds, 0.5 + 2 * of_solution.test_seconds);
    assignment.confirm_with.name.clear();
    return assignment;
}

Losses with_losses_of_starter(Losses losses, Grader& grader) {
    Observations seen;
    const Result result = grader.measure(touched_starter(grader.assignment()), seen);
    add_shown(seen, Faulty::starter, losses);
    for (const QuestionResult* question : result.questions()) {
        for (const CriterionResult& criterion : question->criteria) {
            if (criterion.marks > Marks()) losses.earned_by_starter.insert(question->id + "." + criterion.id);
        }
    }
    return losses;
}

Losses with_losses_of_mutants(Losses losses, Grader& grader,
                              const std::function<bool(const Losses&)>& is_enough, std::size_t most,
                              int jobs) {
    const Assignment& assignment = grader.assignment();
    if (is_enough(losses)) return losses;
    const Submission solution = solution_of(assignment);
    const std::vector<Mutant> mutants = scattered_mutants(solution, assignment);
    most = std::min(most, mutants.size());
    while (losses.of_mutants.size() < most && !is_enough(losses)) {
        const std::size_t tried = losses.of_mutants.size();
        std::vector<Observations> seen(std::min<std::size_t>(jobs, most - tried));
        in_parallel(seen.size(), jobs, [&](std::size_t index) {
            grader.measure(mutants[tried + index].in(solution, assignment), seen[index]);
        });
        for (const Observations& each : seen) add_shown(each, Faulty::mutant, losses);
        std::ranges::move(seen, std::back_inserter(losses.of_mutants));
    }
    return losses;
}

}  // namespace grader
