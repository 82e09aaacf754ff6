#include "compile/whole_files.h"

#include "compile/salvage/account.h"

namespace grader {

Built build_whole_files(Workbench& bench, const Recipe& recipe, Salvaged& salvaged) {
    const Question& question = recipe.target.question();
    salvaged = salvage(bench, {recipe.texts, recipe});
    Built built = account_of(bench, salvaged, [](const CompileError&) { return true; });
    QuestionFacts& facts = built.facts.questions.emplace_back(QuestionFacts{question.id, question.file});
    if (salvaged.beyond_salvage) {
        facts.refusal = {.error = *salvaged.beyond_salvage, .is_total = true};
        return built;
    }
    facts.findings = findings_of(question, salvaged);
    return built;
}

}  // namespace grader
