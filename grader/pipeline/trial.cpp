#include "pipeline/trial.h"

#include <algorithm>

#include "compile/clue_search.h"
#include "pipeline/merging.h"
#include "pipeline/second_opinion.h"
#include "pipeline/skips.h"
#include "run/observed.h"
#include "support/errors.h"
#include "support/includes.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

Build not_attempted(const Questions& questions) {
    Build build;
    for (const Question* question : questions)
        build.built.facts.questions.push_back(
            {.id = question->id, .file = question->file, .refusal = Refusal{Status::not_attempted}});
    return build;
}

std::vector<std::string> on_missing_files(const TargetWork& work, const Assignment& assignment) {
    std::vector<std::string> remarks;
    for (const std::string& file : work.missing) {
        const bool has_stand_in = work.is_begun && fs::exists(assignment.starter_folder() / file);
        remarks.push_back(file +
                          (has_stand_in ? " was not found, so the starter's was used." : " was not found."));
    }
    return remarks;
}

/// The errors for which it lost its tests, or some of them.
std::vector<CompileError> compile_errors_in(const QuestionFacts& facts) {
    std::vector<CompileError> errors;
    if (facts.refusal && facts.refusal->status == Status::compile_error)
        errors.push_back(facts.refusal->error);
    for (const TestFacts& test : facts.tests) {
        if (test.compile_error) errors.push_back(*test.compile_error);
    }
    return errors;
}

/// The student must have had such a file. The starter has no code for it, so it may have come from the course
/// in some other way.
std::vector<Note> on_missing_headers(const TargetWork& work, const QuestionFacts& facts) {
    const std::vector<CompileError> errors = compile_errors_in(facts);
    if (errors.empty()) return {};
    std::set<fs::path> included;
    for (const auto& [file, text] : work.texts) {
        if (contains(work.missing, file)) continue;
        for (const IncludeName& include : includes_in(text))
            included.insert(fs::path(include.name).filename());
    }
    std::vector<Note> notes;
    for (const fs::path file : work.missing) {
        if (!included.contains(file.filename()) || !code_tokens(work.texts.at(file)).empty()) continue;
        notes.push_back(
            {.kind = "missing_header",
             .message = fmt::format("the work includes {}, which was not handed in, and does not "
                                    "compile without it; decide whether the course gives that file out",
                                    file.string()),
             .review = true,
             .file = facts.file,
             .hidden = std::ranges::all_of(errors, &CompileError::hidden)});
    }
    return notes;
}

}  // namespace

void Trial::run(Build build) {
    Built& built = build.built;
    std::erase_if(built.facts.questions, [&](const QuestionFacts& facts) { return !is_asked(facts.id); });
    // The first try has said all that there is to say of the student's files.
    if (!work_.stand_ins.empty())
        built.facts = {.questions = built.facts.questions,
                       .is_repeatable = built.facts.is_repeatable,
                       .effort = built.facts.effort};

    Runner runner = runner_for(marking_, build, asked_);
    SecondOpinion opinion(marking_, build, runner);
    runner.reconsider = [&](const PlannedTest& test, TestOutcome& outcome) { opinion.add_to(test, outcome); };
    const TestOutcomes outcomes = runner.runnable().empty() ? TestOutcomes() : build.run(runner);
    Observations seen = observed(runner, outcomes);
    opinion.add_to(seen);
    // In a second try, the code shares its process with a part of the solution.
    std::optional<Clues> clues;
    if (!build.is_hidden && work_.stand_ins.empty()) clues = watching_.watch(build, runner, outcomes, seen);
    if (!code_ || (!build.is_hidden && std::ranges::none_of(seen_.questions, wants_clues))) {
        code_ = std::move(build.code);
        clues_ = std::move(clues);
        reads_uninitialised_ = built.reads_uninitialised;
    }
    reconcile(seen_, seen);
    if (build.is_hidden) hide(seen);
    merge_into(seen_, std::move(seen));
}

Observations Trial::finish() {
    if (!work_.is_begun) run(not_attempted(asked_));
    if (seen_.questions.size() != asked_.size()) throw Fault("{} was not built", work_.target.file);
    const std::vector<std::string> remarks = on_missing_files(work_, marking_.context.assignment());
    for (QuestionFacts& facts : seen_.questions) {
        facts.remarks = remarks + facts.remarks;
        if (work_.stand_ins.empty())
            std::ranges::copy(on_missing_headers(work_, facts), std::back_inserter(seen_.notes));
        std::ranges::transform(work_.stand_ins, std::back_inserter(facts.stand_ins), &Question::id);
    }
    if (work_.is_begun && std::ranges::any_of(asked_, &Question::may_read_any_file))
        seen_.is_repeatable = false;
    if (marking_.excuses_skips) excuse_skips(marking_, seen_);
    explain();
    return seen_;
}

bool Trial::is_asked(const std::string& question) const {
    return std::ranges::count(asked_, question, &Question::id) > 0;
}

/// Unless a test failed, or the code reads an uninitialised variable, nothing is compiled for this.
void Trial::explain() {
    const bool is_wanted = reads_uninitialised_ || std::ranges::any_of(seen_.questions, wants_clues);
    if (!code_ || (!clues_ && !is_wanted)) return;
    const Assignment& assignment = marking_.context.assignment();
    Clues clues = clues_ ? *clues_ : search_for_clues(marking_.context.new_workbench(), code_->built);
    watching_.finish(seen_, clues);
    for (QuestionFacts& facts : seen_.questions)
        explain_question(facts, assignment.foundations_of(*assignment.question(facts.id)), clues);
}

}  // namespace grader
