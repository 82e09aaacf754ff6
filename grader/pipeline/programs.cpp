#include "pipeline/programs.h"

#include <fmt/format.h>

#include "compile/contest/build.h"
#include "compile/whole_files.h"
#include "course/starter.h"
#include "intake/intake.h"
#include "pipeline/explaining.h"
#include "run/program/contest/entry.h"
#include "run/program/contest/perl.h"
#include "run/program/program.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {

Observations observe_program(Context& context, const Submission& submission, const Target& target) {
    const Question& question = *target.questions.front();
    std::vector<std::string> remarks;
    const Texts texts = context.texts_for(target, submission, remarks);
    if (!context.holds_work(texts, submission))
        return context.run_tests(target, {{.questions = {{.id = question.id,
                                                          .file = question.file,
                                                          .refusal = Refusal{Status::not_attempted},
                                                          .remarks = remarks}}}});
    // The course is found to be sound before the student's code is blamed for anything.
    if (context.options().run_tests) context.plan();
    Workbench bench = context.new_workbench();
    Salvaged salvaged;
    Built built = build_whole_files(bench, recipe_for(context.assignment(), target, texts), salvaged);
    built.facts.questions.front().remarks = remarks;
    // A checker is a program of the course's own, and nobody can say which files it will read.
    if (!question.checker.empty()) built.facts.is_repeatable = false;
    return explained(context, context.run_tests(target, built), salvaged.built, built.reads_uninitialised);
}

std::vector<SolvedCase> cases_solved(const Assignment& assignment, const Question& question,
                                     const GradingOptions& options) {
    Context context(assignment, options);
    const Target target = Assignment::targets_of({&question}).front();
    const fs::path& folder = assignment.solution_folder();
    std::vector<std::string> absent;
    const Texts texts = context.texts_for(
        target, fs::is_directory(folder) ? take_in(folder, assignment) : Submission(), absent);
    Workbench bench = context.new_workbench();
    Salvaged salvaged;
    const Built built = build_whole_files(bench, recipe_for(assignment, target, texts), salvaged);
    if (salvaged.beyond_salvage || !salvaged.damage.empty()) {
        const CompileError& error =
            salvaged.beyond_salvage ? *salvaged.beyond_salvage : salvaged.damage.front().error;
        throw BrokenCourse(fmt::format("the solution in {} does not build", folder.string()),
                           fmt::format("{}:{}: {}", error.where.file, error.where.line, error.message));
    }
    const Runner runner{assignment, context.builds().tools(), options.isolation, built};
    std::vector<SolvedCase> solved;
    runner.with_zygote(context.builds().host_for(target), [&](Zygote& zygote) {
        solved.clear();
        for (const PlannedTest& test : list_program_cases(assignment, question, true, true)) {
            ProgramCase answered = read_case(test.file);
            CaseRun ran =
                run_case(runner, zygote, question, answered, {.cpu_seconds = 60, .memory_mb = 4096});
            if (ran.has_died())
                throw InputError("{}: on this case the solution {}", part_of_case(test.file, "").string(),
                                 explain(ran.worker.remains, built.libraries.back()).what);
            answered.output = ran.worker.output;
            answered.exit_code = ran.worker.remains.exit.code;
            FolderContents before = answered.before;
            before.merge(given_data(assignment));
            std::erase_if(ran.left, [&](const auto& file) {
                return !answered.after.contains(file.first) && contains(before, file);
            });
            answered.after = ran.left;
            solved.push_back({test.file, answered});
        }
        return TestOutcomes();
    });
    return solved;
}

Observations observe_contest(Context& context, const Submission& submission, const Target& target) {
    const Question& question = *target.questions.front();
    std::vector<std::string> written = target.files;
    std::erase_if(written, [&](const std::string& file) {
        return !submission.files.contains(file) ||
               is_untouched(context.assignment(), file, submission.files.at(file).text);
    });
    if (written.empty())
        return context.run_tests(target,
                                 {.facts = {.questions = {{.id = question.id,
                                                           .file = question.file,
                                                           .refusal = Refusal{Status::not_attempted}}}}});

    const std::string& file = written.front();
    const std::string& text = submission.files.at(file).text;
    Observations seen;
    if (written.size() > 1)
        seen.notes.push_back({"several_entries",
                              fmt::format("{} were handed in; {} was marked", listed(written), file), true,
                              file});
    if (question.leaderboard) seen.entry = measure_entry(context.builds().tools(), file, text);
    if (is_perl(file)) {
        seen.add(context.run_tests(target, staged_perl(question, file, text)));
        return seen;
    }
    const Recipe recipe = recipe_for_entry(question, file, text);
    const Built built = build_entry(context.new_workbench(), recipe);
    seen.add(explained(context, context.run_tests(target, built), recipe, built.reads_uninitialised));
    return seen;
}

}  // namespace grader
