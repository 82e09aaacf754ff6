#include "analysis/graph/declarations.h"
#include "analysis/rules/library_use.h"
#include "analysis/rules/rules.h"

namespace grader {
namespace {

/// Whether the expression names the student's answer to the question whose function is `listed`.
bool names_answer(const clang::Stmt& code, const std::string& listed, const Unit& unit) {
    const auto* name = llvm::dyn_cast<clang::DeclRefExpr>(&code);
    return name != nullptr && llvm::any_of(unit.answers, [&](const Answer& answer) {
               return answer.question->function == listed &&
                      answer.origins.contains(&origin_of(*name->getDecl()));
           });
}

}  // namespace

Breaches no_calls(const Site& site, const RuleSetting& setting, const Unit& unit) {
    const auto use = library_use(*site.code, unit.graph);
    for (const std::string& listed : setting.functions) {
        if (use ? !use->is(listed) : !names_answer(*site.code, listed, unit)) continue;
        const auto where = use ? use->where : site.code->getBeginLoc();
        if (!unit.graph.student().holds(where)) return {};
        return {{where, "use of " + (use ? use->name : listed),
                 "this question asks you to do without " + listed}};
    }
    return {};
}

}  // namespace grader
