#include "compile/contest/build.h"

#include "compile/salvage/account.h"
#include "explain/messages.h"
#include "support/text.h"

namespace grader {

Recipe recipe_for_entry(const Question& question, const std::string& file, const std::string& text) {
    return {
        {QuestionKind::contest, file, {file}, {&question}}, {{file, text}}, {{file, SourceUnit::Role::bare}}};
}

Built build_entry(Workbench bench, const Recipe& recipe) {
    const std::string& file = recipe.target.file;
    const Compiled compiled = bench.compile(recipe, 0);
    Salvaged whole{.built = recipe, .report = {.sightings = compiled.report.sightings}};
    std::optional<Refusal> refusal;
    if (!compiled.report.errors.empty()) {
        refusal = {.error = student_view_of(compiled.report.errors.front(), file)};
        whole.disputable = {{refusal->error, file}};
    } else if (!compiled.gave_up.empty() ||
               !(whole.linked = bench.link(whole.built, {compiled.object})).complaint.empty()) {
        refusal = {.error = whole.beyond_salvage.emplace(
                       CompileError{{file}, printable(compiled.gave_up + whole.linked.complaint)})};
        whole.met_a_limit = true;
    }
    Built built = account_of(bench, whole, [](const CompileError&) { return true; });
    built.facts.questions = {{.id = recipe.target.questions.front()->id, .file = file, .refusal = refusal}};
    return built;
}

}  // namespace grader
