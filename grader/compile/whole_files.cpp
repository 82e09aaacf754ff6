#include "compile/whole_files.h"

#include <algorithm>

#include "compile/salvage/account.h"

namespace grader {

Built build_whole_files(Workbench& bench, const Recipe& recipe, Salvaged& salvaged) {
    const Question& question = *recipe.target.questions.front();
    salvaged = salvage(bench, {recipe.texts, recipe});
    Built built = account_of(bench, salvaged, [](const CompileError&) { return true; });
    QuestionFacts& facts = built.facts.questions.emplace_back(QuestionFacts{question.id, question.file});
    if (salvaged.beyond_salvage) {
        facts.refusal = {Status::compile_error, *salvaged.beyond_salvage, true};
        return built;
    }
    facts.findings = findings_of(question, salvaged);
    if (question.kind != QuestionKind::program) return built;

    const auto broken = std::ranges::find(salvaged.damage, "main", &Damage::name);
    const auto main = std::ranges::find(salvaged.outline, "main", &Piece::name);
    if (broken != salvaged.damage.end()) facts.refusal = {Status::compile_error, broken->error};
    if (main != salvaged.outline.end() && recipe.texts.contains(main->where.file))
        std::tie(facts.file, facts.line) = std::tie(main->where.file, main->where.line);
    return built;
}

}  // namespace grader
