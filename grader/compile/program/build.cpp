#include "compile/program/build.h"

#include "compile/second_opinion.h"
#include "explain/messages.h"
#include "support/text.h"

namespace grader {

Built build_program(Workbench bench, const Question& question, const std::string& file,
                    const std::string& text) {
    Salvaged untouched{.built = {.texts = {{file, text}}, .file = file, .is_program = true}};
    const Compiled compiled = bench.compile(untouched.built);
    Built built = bench.built();
    std::optional<Refusal>& refusal =
        built.facts.questions.emplace_back(QuestionFacts{question.id, file}).refusal;
    if (!compiled.report.errors.empty()) {
        refusal = {.error = student_view_of(compiled.report.errors.front(), file)};
        untouched.disputable = {refusal->error};
        built.facts.notes = second_opinions(bench, untouched, untouched.disputable);
    } else if (const std::string cause = compiled.gave_up.empty() ? bench.link() : compiled.gave_up;
               !cause.empty()) {
        refusal = {.error = untouched.beyond_salvage.emplace(CompileError{{file}, printable(cause)})};
        built.facts.add({.notes = notes_on(untouched, {}), .is_repeatable = false});
    }
    return built;
}

}  // namespace grader
