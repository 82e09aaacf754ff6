#include "pipeline/program_question.h"

#include <fmt/core.h>

#include <algorithm>

#include "compile/salvage/salvage.h"
#include "pipeline/second_opinion.h"
#include "run/program/cases.h"
#include "score/criteria.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::string_view perl_opening = "#!perl";

bool is_perl(const std::string& file) { return file.ends_with(".pl"); }

bool is_untouched(const Assignment& assignment, const std::string& file, const std::string& text) {
    const fs::path starter = assignment.starter_folder() / file;
    return fs::exists(starter) && replaced(text, "\r", "") == read_input(starter);
}

bool opens_as_perl(const std::string& text) {
    if (!text.starts_with(perl_opening)) return false;
    const std::string flags =
        trimmed(text.substr(perl_opening.size(), text.find('\n') - perl_opening.size()));
    return flags.empty() || flags.starts_with('-');
}

ContestEntry entry_for(const Toolchain& tools, const std::string& file, const std::string& text) {
    const auto size = static_cast<std::int64_t>(text.size());
    if (!is_perl(file)) return {size, "C++", tools.description.substr(0, tools.description.find(" ("))};
    return {size - (text.starts_with(perl_opening) ? std::ssize(perl_opening) : 0), "Perl",
            perl_version(tools.perl)};
}

QuestionResult try_perl(const Context& context, const Question& question, const std::string& file,
                        const std::string& text, Verdict& verdict) {
    if (!opens_as_perl(text))
        return untested(
            context, question,
            {Status::compile_error, {{file, 1, 1}, "a Perl entry must start with #!perl or #!perl -flags"}});
    const Workbench bench(context.assignment(), context.builds(), context.options().isolation);
    const ProgramRunner program =
        perl_program(context.builds().tools().perl, bench.stage(file, text), context.options().isolation);
    const TestOutcomes outcomes =
        run_cases(context.assignment(), context.tests_of({&question}), program, bench);
    verdict.add_remarks_of(verdict_from(outcomes, file));
    return tested(context, question, outcomes);
}

QuestionResult try_cpp(const Context& context, const Question& question, const std::string& file,
                       const std::string& text, Verdict& verdict) {
    Workbench bench(context.assignment(), context.builds(), context.options().isolation);
    const SourceUnit unit{.texts = {{file, text}}, .file = file, .is_program = true};
    const Compiled compiled = bench.compile(unit);
    if (!compiled.report.errors.empty()) {
        const CompileError error = student_view_of(compiled.report.errors.front(), file);
        if (bench.gcc_accepts(unit)) verdict.notes.push_back(only_gcc_note(file, error));
        return untested(context, question, {Status::compile_error, error});
    }
    if (const std::string cause = compiled.gave_up.empty() ? bench.link() : compiled.gave_up;
        !cause.empty()) {
        verdict.add_remarks_of({.notes = {beyond_salvage_note(file)}, .is_repeatable = false});
        return untested(context, question, {Status::compile_error, {{file}, printable(cause)}});
    }
    const TestOutcomes outcomes = run_trial(context, {}, [&](Zygote& zygote) {
        return run_cases(context.assignment(), context.tests_of({&question}),
                         compiled_program(zygote, {context.options().isolation, {bench.library()}}), bench);
    });
    verdict.add_remarks_of(verdict_from(outcomes, file));
    return tested(context, question, outcomes);
}

}  // namespace

Verdict mark_program(const Context& context, const Submission& submission, const Question& question) {
    std::vector<std::string> written;
    std::ranges::copy_if(question.files, std::back_inserter(written), [&](const std::string& file) {
        return submission.files.contains(file) &&
               !is_untouched(context.assignment(), file, submission.files.at(file).text);
    });
    if (written.empty())
        return {.questions = {scored(question, untested(context, question, {Status::not_attempted}))}};

    const std::string& file = written.front();
    const std::string& text = submission.files.at(file).text;
    Verdict verdict;
    if (written.size() > 1)
        verdict.notes.push_back({"several_entries",
                                 fmt::format("{} were handed in; {} was marked", listed(written), file), true,
                                 file});
    if (question.leaderboard) verdict.entry = entry_for(context.builds().tools(), file, text);
    QuestionResult result = (is_perl(file) ? try_perl : try_cpp)(context, question, file, text, verdict);
    result.file = file;
    verdict.questions.push_back(scored(question, std::move(result)));
    return verdict;
}

}  // namespace grader
