#include "ast/analyse.h"

#include <algorithm>
#include <map>
#include <set>

#include "ast/chain.h"
#include "ast/dependencies.h"
#include "ast/graph/declarations.h"
#include "ast/rules/rules.h"

namespace grader {
namespace {

/// A breach in a node, with the setting that forbids it.
struct Offence {
    Breach breach;
    const RuleSetting* setting = nullptr;
    bool dormant = false;
};

std::vector<Offence> offences_in(const Node& node, const std::vector<RuleSetting>& settings,
                                 const Unit& unit) {
    std::vector<Offence> offences;
    if (node.sites.empty()) return offences;
    for (const RuleSetting& setting : settings) {
        const CodeRule rule = code_rule_named(setting.rule);
        const RuleSetting applied = as_applied(setting, settings);
        if (rule == nullptr || applied.effect == Effect::off) continue;
        for (const Site* site : node.sites) {
            for (Breach& breach : rule(*site, applied, unit)) {
                offences.push_back({std::move(breach), &setting, site->dormant});
            }
        }
    }
    return offences;
}

/// "'for' loop", or "'for' loop (from the macro EACH)".
std::string subject_of(const Breach& breach, const StudentCode& student) {
    const std::string macro = student.macro_at(breach.where);
    const bool adds_nothing = macro.empty() || breach.what.find(macro) != std::string::npos;
    return adds_nothing ? breach.what : breach.what + " (from the macro " + macro + ")";
}

/// In source order, with the first finding of each rule at each place.
std::vector<Finding> in_order(const std::vector<Finding>& findings) {
    std::map<std::pair<Location, std::string>, const Finding*> firsts;
    for (const Finding& finding : findings) firsts.try_emplace({finding.where, finding.rule}, &finding);
    std::vector<Finding> ordered;
    ordered.reserve(firsts.size());
    for (const auto& [place, finding] : firsts) ordered.push_back(*finding);
    return ordered;
}

std::vector<Finding> findings_for(const Answer& answer, const Unit& unit) {
    const StudentCode& student = unit.graph.student();
    const QuestionRules& question = *answer.question;
    std::vector<Finding> findings;
    for (const Node* node : answer.charged.nodes()) {
        for (const auto& [breach, setting, dormant] : offences_in(*node, question.rules, unit)) {
            if (dormant) continue;
            const Nodes path = answer.charged.path_to(*node);
            auto chain = names_along(path);
            const auto is_part = [&](const Node* step) { return llvm::is_contained(answer.parts, step); };
            if (chain.empty() || (llvm::none_of(path, is_part) && chain[0] != question.function)) {
                chain.insert(chain.begin(), question.function);
            }
            findings.push_back({setting->rule, setting->effect, student.locate(breach.where),
                                subject_of(breach, student) + " in " + retold(path, chain), chain,
                                breach.hint});
        }
    }
    for (const RuleSetting& setting : question.rules) {
        const AnswerRule rule = answer_rule_named(setting.rule);
        if (rule == nullptr || setting.effect == Effect::off || answer.parts.empty()) continue;
        for (const Breach& breach : rule(answer, setting, unit)) {
            findings.push_back({setting.rule,
                                setting.effect,
                                student.locate(breach.where),
                                breach.what,
                                {question.function},
                                breach.hint});
        }
    }
    return in_order(findings);
}

std::vector<Finding> unreached_findings(const Unit& unit, const std::vector<Reach>& startup) {
    const StudentCode& student = unit.graph.student();
    const auto& settings = unit.request.rules;
    // By place, since a template and its instances are different nodes.
    std::set<std::pair<std::string, clang::SourceLocation>> settled;
    const auto settle = [&](const Offence& it) {
        return settled.emplace(it.setting->rule, it.breach.where).second;
    };
    for (const Answer& answer : unit.answers) {
        for (const Node* node : answer.whole.nodes()) {
            for (const Offence& offence : offences_in(*node, settings, unit)) {
                if (!offence.dormant) settle(offence);
            }
        }
    }

    std::vector<Finding> findings;
    const auto report = [&](const Offence& offence, Effect at_most, const Nodes& path, const char* remark) {
        const auto chain = names_along(path);
        findings.push_back({offence.setting->rule, std::min(offence.setting->effect, at_most),
                            student.locate(offence.breach.where),
                            subject_of(offence.breach, student) + " in " + retold(path, chain) + remark,
                            chain, offence.breach.hint});
    };
    for (const Reach& reach : startup) {
        for (const Node* node : reach.nodes()) {
            for (const Offence& offence : offences_in(*node, settings, unit)) {
                if (offence.dormant || !settle(offence)) continue;
                report(offence, Effect::review, reach.path_to(*node),
                       "; no question uses it, but it still runs");
            }
        }
    }
    for (const Node* node : unit.graph.own()) {
        for (const Offence& offence : offences_in(*node, settings, unit)) {
            if (settle(offence)) report(offence, Effect::note, {node}, "; no question reaches it");
        }
    }
    llvm::append_range(findings, leftover_main(unit));
    return in_order(findings);
}

}  // namespace

Analysis analyse(clang::ASTContext& context, const AnalysisRequest& request) {
    const StudentCode student(context.getSourceManager(), request.student_folder, request.given_files);
    const Graph graph(context, student);
    std::vector<Reach> startup;
    for (const Node* start : graph.startup()) startup.push_back(Reach::of_startup(*start));
    const std::vector<Answer> answers = find_answers(graph, request.questions, startup);
    const Unit unit{request, graph, answers};

    Analysis analysis;
    Nodes entries;
    for (const Answer& answer : answers) {
        analysis.questions[answer.question->id] = {declarations_of(answer, student),
                                                   findings_for(answer, unit)};
        llvm::append_range(entries, graph.entries(answer.question->entries));
    }
    for (const Node* entry : entries) {
        analysis.reaches[entry->function()->getNameAsString()] =
            definitions_in(Reach::of_question({entry}, {}, startup), student);
    }
    analysis.startup = startup_code(startup, student);
    analysis.undefined = undefined_uses(graph, entries);
    analysis.unreached = unreached_findings(unit, startup);
    return analysis;
}

}  // namespace grader
