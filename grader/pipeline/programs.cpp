#include "pipeline/programs.h"

#include <fmt/format.h>

#include "compile/program/build.h"
#include "course/starter.h"
#include "pipeline/explaining.h"
#include "run/program/contest/entry.h"
#include "run/program/contest/perl.h"
#include "support/text.h"

namespace grader {

Observations observe_program(Context& context, const Submission& submission, const Target& target) {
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
    const Recipe recipe = recipe_for_program(question, file, text);
    const Built built = build_program(context.new_workbench(), recipe);
    seen.add(explained(context, context.run_tests(target, built), recipe, built.reads_uninitialised));
    return seen;
}

}  // namespace grader
