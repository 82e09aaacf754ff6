#include "kinds/own_tests/own_suite.h"

#include <fmt/format.h>

#include <algorithm>

#include "course/starter.h"
#include "kinds/own_tests/scheme.h"
#include "kinds/own_tests/subject.h"
#include "kinds/suite/framework_setup.h"
#include "support/errors.h"
#include "support/parallel.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t most_failures_named = 10;

bool has_failed(const TestOutcome& outcome) {
    return outcome.result.status != Status::passed && outcome.result.status != Status::skipped;
}

/// A kit has the starter's headers in place of the solution's.
FolderContents subject_in_kit(const Assignment& assignment) {
    FolderContents files = contents_of_folder(assignment.starter_folder());
    std::erase_if(files, [&](const auto& file) {
        return !is_code_file(file.first) || contains(assignment.given, file.first);
    });
    return files;
}

/// The subject's headers that the student is not meant to have read.
std::vector<std::string> secret_headers(const Assignment& assignment, const FolderContents& subject) {
    std::vector<std::string> texts;
    for (const auto& [name, text] : subject) {
        if (!is_source_file(name) && !is_untouched(assignment, name, text) && text.size() > 20)
            texts.push_back(text);
    }
    return texts;
}

/// With no details if they could have been made to hold a secret.
std::string on_failure(const TestOutcome& outcome, const std::string& name, bool with_details) {
    if (outcome.compile_error) {
        const CompileError& error = *outcome.compile_error;
        return fmt::format("{} does not compile, so it catches nothing: {}:{}: {}", name, error.where.file,
                           error.where.line, error.message);
    }
    const Failure failure = outcome.result.failure.value_or(Failure());
    std::string text = name + " fails on correct code, so it catches nothing";
    if (failure.where)
        text += fmt::format(" ({}:{})", printable_line(failure.where->file), failure.where->line);
    // What is said of a crash, such as the text of an assert, may come from the subject's source.
    const bool is_behaviour =
        outcome.symptom.kind == "failed-assertion" || outcome.symptom.kind == "exception";
    std::string how = failure.got == "failed" ? "" : "It " + failure.got + ". ";
    how = trimmed(is_behaviour ? how + failure.detail : how);
    return text + (with_details && !how.empty() ? ":\n  " + replaced(clipped(how, 300), "\n", "\n  ") : ".");
}

}  // namespace

OwnTestsRun OwnSuite::run(Runner runner, const fs::path& subject, const TestChoice& choice) {
    runner.on_test_folder = [&](const fs::path& folder) {
        for (const auto& [name, bytes] : data_) write_file(folder / name, bytes);
    };
    return run_own_tests(runner, target_.question(), host_with(framework_, context_), subject, choice);
}

OwnTestsRun OwnSuite::run(const Built& built, const fs::path& subject, const TestChoice& choice) {
    if (built.libraries.empty() || (choice.only && choice.only->empty())) return {};
    OwnTestsRun ran = run(context_.runner_for(built), subject, choice);
    for (const TestOutcome& outcome : ran.outcomes) {
        if (outcome.result.status == Status::timed_out) has_met_a_time_out_ = true;
    }
    return ran;
}

void OwnSuite::keep_to_watch(const Program& program, const TestOutcome& outcome) {
    if (failure_to_watch_ || !outcome.result.failure) return;
    const auto run_again = [this](const Runner& runner) {
        const fs::path subject =
            library_of(subject_, context_.assignment().solution_folder(), SubjectBuild::first);
        return TestOutcomes{{runner.only, run(runner, subject, {.only = Words{runner.only}}).outcomes.at(0)}};
    };
    const Build build{.built = program.built, .code = program.code, .run = run_again};
    failure_to_watch_ = std::make_shared<OwnFailure>(
        OwnFailure{build, own_test(target_.question(), outcome.result.name), outcome});
}

/// A test must pass on two builds of the same correct code. One that goes by addresses, bytes or chance, and
/// not by behaviour, would fail on every bug, but is likely to fail on the second build too.
void OwnSuite::find_passing_tests(Program& program, Observations& seen) {
    const Assignment& assignment = context_.assignment();
    const Question& question = target_.question();
    const auto library = [&](SubjectBuild which) {
        return library_of(subject_, assignment.solution_folder(), which);
    };
    const auto name_of_test = [&](const TestOutcome& outcome) {
        return printable_line(own_tests_of(question).framework == Framework::exit_code
                                  ? program.recipe.units.front().file
                                  : outcome.result.name);
    };
    const auto ask_for_review = [&](const char* kind, const std::string& message) {
        seen.notes.push_back({.kind = kind, .message = message, .review = true, .file = question.file});
    };
    std::vector<std::string>& remarks = seen.questions.front().remarks;
    const std::vector<std::string> secrets = secret_headers(assignment, subject_);
    const std::string bytes = secrets.empty() ? "" : read_file(program.built.libraries.back());
    if (std::ranges::any_of(secrets,
                            [&](const std::string& text) { return bytes.find(text) != std::string::npos; }))
        return ask_for_review("meddling",
                              "the tests hold the text of the code that they test, so they were not run");

    const OwnTestsRun first = run(program.built, library(SubjectBuild::first), {});
    if (first.never_started)
        remarks.push_back("None of your tests could start: a global variable's initialiser " +
                          first.never_started->got + ".");
    if (first.is_cut_short)
        ask_for_review("too_many_tests",
                       "not all the tests were run: there are over 1,000, or five ran out of time");
    std::vector<std::string> passed;
    std::size_t failed = 0;
    for (const TestOutcome& outcome : first.outcomes) {
        if (outcome.result.status == Status::passed) passed.push_back(outcome.result.name);
        if (!has_failed(outcome)) continue;
        add_loss(outcome.dispute);
        if (secrets.empty()) keep_to_watch(program, outcome);
        if (++failed <= most_failures_named)
            remarks.push_back(on_failure(outcome, name_of_test(outcome), secrets.empty()));
    }
    if (failed > most_failures_named)
        remarks.push_back(fmt::format("The same goes for {} more.", failed - most_failures_named));
    if (first.outcomes.empty() && !first.never_started)
        remarks.emplace_back("No test was found in your files.");

    FolderContents moved;
    for (const auto& [name, text] : subject_) {
        if (contains(own_tests_of(question).subject, name))
            moved[name] = text + "\n// The same code, in a file of another size.\n";
    }
    for (const TestOutcome& outcome :
         run(built_with(program, moved), library(SubjectBuild::second), {.only = passed}).outcomes) {
        if (!has_failed(outcome)) {
            program.passing.push_back(outcome.result.name);
        } else {
            ask_for_review("unsteady_test",
                           name_of_test(outcome) +
                               " passed on correct code and then failed on it, so it catches nothing");
        }
    }
}

void OwnSuite::add_loss(const Dispute& dispute) {
    has_lost_a_test_ = true;
    if (dispute_.cause == Cause::none) dispute_.cause = dispute.cause;
    // What they name could spell out the subject.
    if (!dispute.refusals.empty()) dispute_.refusals = {"do all that one of your tests asks"};
}

void OwnSuite::add_program(const Recipe& recipe, Observations& seen) {
    Program& program = programs_.emplace_back(Program{recipe});
    program.built = build(recipe, program.code);

    const auto is_the_students = [&](const Finding& finding) {
        const std::string& file = finding.where.file;
        return texts_.contains(file) && (contains(target_.files, file) || !subject_.contains(file));
    };
    Observations of_build = program.built.facts;
    QuestionFacts built = std::exchange(of_build.questions, {}).front();
    std::erase_if(of_build.findings, std::not_fn(is_the_students));
    // Any test that is lost might have caught a bug, and the remarks tell of each.
    for (const Aside& aside : std::exchange(of_build.asides, {})) {
        if (aside.if_costly) of_build.notes.push_back(aside.note);
    }
    seen.add(of_build);
    QuestionFacts& facts = seen.questions.front();
    std::ranges::copy_if(built.findings, std::back_inserter(facts.findings), is_the_students);

    if (!built.refusal && !program.code.damage.empty())
        built.refusal = {.error = program.code.damage.front().error};
    if (!facts.refusal) facts.refusal = built.refusal;
    if (built.refusal) has_lost_a_test_ = true;
    if (!context_.assignment().course.is_kit && context_.options().run_tests &&
        !program.built.libraries.empty())
        find_passing_tests(program, seen);
}

Observations OwnSuite::try_on_correct_code() {
    const Assignment& assignment = context_.assignment();
    const Question& question = target_.question();
    const bool is_kit = assignment.course.is_kit;
    subject_ = is_kit ? subject_in_kit(assignment) : subject_of(assignment, question);
    Observations seen{.questions = {{question.id, question.file}}};
    if (is_kit) {
        const auto is_absent = [&](const std::string& name) {
            return !is_source_file(name) && !fs::exists(assignment.starter_folder() / name);
        };
        const bool lacks_a_header = std::ranges::any_of(own_tests_of(question).subject, is_absent);
        seen.questions.front().remarks.push_back(fmt::format(
            "Your tests {} here. Their marks come when staff run them on correct code and on planted bugs.",
            lacks_a_header ? "cannot be compiled" : "are only compiled"));
        if (lacks_a_header) return seen;
    }
    for (const Recipe& recipe : recipes()) add_program(recipe, seen);
    if (had_own_subject_ && has_lost_a_test_ && !is_kit) {
        seen.notes.push_back(
            {.kind = "own_subject",
             .message = "the tests came with the student's own version of their subject, and some fail with "
                        "the course's in its place; decide whether those are sound",
             .review = true,
             .file = question.file});
    }
    seen.is_repeatable = seen.is_repeatable && !has_met_a_time_out_;
    // An error costs only the tests that it is in, so long as some other test is left.
    if (std::ranges::any_of(programs_, [](const Program& each) { return !each.passing.empty(); }))
        seen.questions.front().refusal.reset();
    return seen;
}

/// A test that goes by chance may well have passed twice.
bool OwnSuite::is_steady(const Program& program, const std::string& test) {
    constexpr std::size_t runs = 3;
    const fs::path correct =
        library_of(subject_, context_.assignment().solution_folder(), SubjectBuild::first);
    return std::ranges::none_of(run(program.built, correct, {.only = Words(runs, test)}).outcomes,
                                has_failed);
}

BugTrial OwnSuite::try_on(const PlantedBug& bug, const fs::path& origin) {
    FolderContents files = bug.files;
    files.insert(subject_.begin(), subject_.end());
    const fs::path library = library_of(files, origin, SubjectBuild::first);
    for (const Program& program : programs_) {
        if (program.passing.empty()) continue;
        const Built built = built_with(program, bug.files);
        if (built.libraries.empty() || built.left_out.size() > program.built.left_out.size()) continue;
        const OwnTestsRun ran = run(built, library, {.only = program.passing, .until_one_fails = true});
        const auto failed = std::ranges::find_if(ran.outcomes, has_failed);
        if (failed != ran.outcomes.end())
            return is_steady(program, failed->result.name) ? BugTrial::caught : BugTrial::by_chance;
    }
    return BugTrial::missed;
}

std::vector<std::optional<bool>> caught_by_staff(Context& context, const Question& question,
                                                 const std::vector<PlantedBug>& bugs) {
    const Assignment& assignment = context.assignment();
    const TargetWork work = work_on(assignment.target_of(question), solution_of(assignment), assignment);
    OwnSuite suite(context, work);
    const QuestionFacts facts = suite.try_on_correct_code().questions.front();
    std::vector<std::string> faults = facts.remarks;
    if (facts.refusal) faults.push_back(facts.refusal->error.message);
    for (const std::string& file : work.missing) faults.push_back(file + " was not found.");
    if (!faults.empty())
        throw BrokenCourse(fmt::format("the tests in {} must pass on the solution first",
                                       assignment.solution_folder().string()),
                           joined(faults, "\n"));

    std::vector<std::optional<bool>> caught(bugs.size());
    in_parallel(bugs.size(), available_cores(), [&](std::size_t index) {
        try {
            caught[index] = suite.try_on(bugs[index], assignment.solution_folder()) == BugTrial::caught;
        } catch (const BrokenCourse&) {
            caught[index].reset();
        }
    });
    return caught;
}

}  // namespace grader
