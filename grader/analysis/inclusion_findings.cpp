#include "analysis/inclusion_findings.h"

#include "analysis/graph/declarations.h"

namespace grader {
namespace {

/// A question with no function is about all of the student's code. Another may be only declared here, and
/// that in a given header.
bool is_in_unit(const Answer& answer, const Unit& unit) {
    const std::string& function = answer.question->function;
    if (function.empty() || !answer.parts.empty()) return true;
    const clang::ASTContext& context = unit.graph.context();
    return llvm::any_of(look_up(function, *context.getTranslationUnitDecl()), [&](const clang::Decl* decl) {
        return decl->getLocation().isValid() &&
               !context.getSourceManager().isInSystemHeader(decl->getLocation());
    });
}

std::vector<Finding> judge_inclusions(const std::vector<RuleSetting>& settings, const Unit& unit) {
    std::vector<Finding> findings;
    for (const RuleSetting& setting : settings) {
        const InclusionRule rule =
            setting.effect == Effect::off ? nullptr : inclusion_rule_named(setting.rule);
        if (rule == nullptr) continue;
        for (const Inclusion& inclusion : unit.inclusions) {
            for (const Breach& breach : rule(inclusion, setting, unit)) {
                findings.push_back({setting.rule,
                                    setting.effect,
                                    unit.graph.student().locate(breach.where),
                                    breach.what,
                                    {},
                                    breach.hint});
            }
        }
    }
    return findings;
}

}  // namespace

std::vector<Finding> inclusion_findings(const Answer& answer, const Unit& unit) {
    if (unit.inclusions.empty() || !is_in_unit(answer, unit)) return {};
    return judge_inclusions(answer.question->rules, unit);
}

std::vector<Finding> unclaimed_inclusion_findings(const Unit& unit) {
    const auto claims_them = [&](const Answer& answer) { return is_in_unit(answer, unit); };
    if (unit.inclusions.empty() || llvm::any_of(unit.answers, claims_them)) return {};
    std::vector<Finding> findings = judge_inclusions(unit.request.rules, unit);
    for (Finding& finding : findings) {
        finding.effect = Effect::note;
        finding.message += "; no question is answered here";
    }
    return findings;
}

}  // namespace grader
