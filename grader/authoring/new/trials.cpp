#include "authoring/new/trials.h"

#include <algorithm>
#include <regex>

#include "analysis/outline/outline.h"
#include "authoring/new/running_totals.h"
#include "authoring/survey/old_files.h"
#include "authoring/verify/losses.h"
#include "course/starter.h"
#include "support/parallel.h"
#include "support/text.h"

namespace grader {
namespace {

/// The files of tests in which none has noticed a fault. A case always can, and so can a framework's test
/// once any has.
std::vector<std::string> files_never_failed(const Losses& losses, Grader& grader, const Survey& found) {
    std::map<fs::path, bool> has_failed;
    for (const PlannedTest& test : grader.plan_tests()) {
        const DraftQuestion& question =
            *std::ranges::find(found.questions, test.question, &DraftQuestion::id);
        if (question.is_program() || (!is_home_made(question.framework) && !losses.checked.empty())) continue;
        has_failed[test.file] = has_failed[test.file] || losses.checked.contains(criterion_of(test));
    }
    std::vector<std::string> files;
    for (const auto& [file, failed] : has_failed) {
        if (!failed) files.push_back(file.lexically_relative(grader.assignment().tests_folder()));
    }
    return files;
}

/// The texts of all the course's own code in the test program of that file.
Words code_of_program(const std::string& file, const DraftQuestion& question, const Survey& found) {
    FolderContents code = found.tests;
    for (const std::string& name : found.given) code[name] = found.starter.at(name);
    Words own = {file};
    for (const std::string& helper : question.helpers)
        own.push_back(file.substr(0, file.find('/') + 1) + helper);
    const std::set<std::string> reached = files_reached_from(own, code, Following::also_sources);
    Words texts;
    for (const std::string& name : own + Words(reached.begin(), reached.end())) {
        if (code.contains(name)) texts.push_back(with_line_feeds(code.at(name)));
    }
    return texts;
}

/// As bare code, from its first brace.
std::string body_of_main(const Words& texts) {
    for (const std::string& text : texts) {
        for (const Piece& piece : outline_of_text("", text)) {
            if (piece.name != "main") continue;
            const std::string whole =
                bare_code(text.substr(piece.whole.begin, piece.whole.end - piece.whole.begin));
            return whole.substr(std::min(whole.find('{'), whole.size()));
        }
    }
    return "";
}

/// Whether nothing in its code could end it badly or report a failure, whatever the work does.
bool has_no_way_to_fail(const Words& texts) {
    static const std::regex way(
        R"(assert|abort|exit\b|throw|raise|terminate|\bfail|\bwrong|\bincorrect|\bmismatch)",
        std::regex::icase);
    const auto has_a_way = [](const std::string& text) { return std::regex_search(bare_code(text), way); };
    return std::ranges::none_of(texts, has_a_way) &&
           !mentions(replaced(body_of_main(texts), "\nreturn\n0\n;", ""), "return");
}

/// A test program that goes by its exit code, and has noticed no fault.
struct QuietProgram {
    std::string file;
    Words code;
    bool has_arguments = false;
    bool passes_starter = false;

    bool wants_arguments() const {
        return !has_arguments && passes_starter && mentions(body_of_main(code), "argv");
    }
};

std::vector<QuietProgram> quiet_programs(const Losses& losses, Grader& grader, const Survey& found) {
    const Words never_failed = files_never_failed(losses, grader, found);
    std::vector<QuietProgram> programs;
    for (const PlannedTest& test : grader.plan_tests()) {
        const std::string file = test.file.lexically_relative(grader.assignment().tests_folder());
        const auto question = std::ranges::find(found.questions, test.question, &DraftQuestion::id);
        if (!question->goes_by_exit_code() || !contains(never_failed, file)) continue;
        programs.push_back({.file = file,
                            .code = code_of_program(file, *question, found),
                            .has_arguments = question->runs != DraftQuestion().runs,
                            .passes_starter = losses.earned_by_starter.contains(criterion_of(test))});
    }
    return programs;
}

/// A test that is slow with the solution allows each mutant's endless loop as long, in every test. So the
/// usual limit is tried first, since the quick tests are often enough.
Losses losses_of_faulty_work(Grader& grader, const GradingOptions& options, const Survey& found) {
    constexpr std::size_t usual_mutants = 8;
    constexpr std::size_t most_mutants = 30;
    const auto is_all_known = [&](const Losses& so_far) {
        const auto is_settled = [](const DraftQuestion& question) { return question.rising_scores.empty(); };
        return files_never_failed(so_far, grader, found).empty() &&
               std::ranges::all_of(found.questions, is_settled);
    };
    const auto is_enough = [&](const Losses& so_far) {
        if (is_all_known(so_far)) return true;
        return !so_far.checked.empty() && so_far.of_mutants.size() >= usual_mutants &&
               std::ranges::none_of(quiet_programs(so_far, grader, found), &QuietProgram::wants_arguments);
    };
    Losses losses = with_losses_of_starter({}, grader);
    Assignment hasty = grader.assignment();
    if (hasty.limits.test_cpu_seconds > Limits().test_cpu_seconds) {
        hasty.limits.test_cpu_seconds = Limits().test_cpu_seconds;
        Grader hasty_grader(hasty, options);
        losses = with_losses_of_mutants(losses, hasty_grader, is_enough, usual_mutants, available_cores());
        if (is_all_known(losses)) return losses;
        losses.of_mutants.clear();
    }
    return with_losses_of_mutants(losses, grader, is_enough, most_mutants, available_cores());
}

}  // namespace

void try_faulty_work(const GradingOptions& options, const Effort& of_solution, Adopted& adopted) {
    Grader grader(for_faulty_work(adopted.assignment, of_solution), unwatched(options));
    if (options.on_progress)
        options.on_progress("Trying the tests on the starter, and on mutants of the solution");
    const Losses losses = losses_of_faulty_work(grader, unwatched(options), adopted.found);
    adopted.mutants_tried = losses.of_mutants.size();
    adopted.never_failed = files_never_failed(losses, grader, adopted.found);
    const bool had_faults_to_try = !losses.of_mutants.empty() || !losses.earned_by_starter.empty();
    adopted.can_fail = !losses.checked.empty() || adopted.never_failed.empty() || !had_faults_to_try;
    for (const QuietProgram& program : quiet_programs(losses, grader, adopted.found)) {
        if (program.wants_arguments()) adopted.want_arguments.push_back(program.file);
        if (!adopted.can_fail || program.passes_starter || has_no_way_to_fail(program.code))
            adopted.idle.push_back(program.file);
    }
    for (DraftQuestion& question : adopted.found.questions) {
        keep_last_of_running_totals(losses.of_mutants, question);
        for (DraftCriterion& criterion : question.criteria) {
            if (!losses.earned_by_starter.contains(question.id + "." + criterion.id)) continue;
            criterion.is_earned_by_starter = adopted.can_fail;
            adopted.earned_by_starter.push_back(criterion.id);
        }
    }
}

}  // namespace grader
