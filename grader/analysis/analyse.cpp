#include "analysis/analyse.h"

#include <algorithm>
#include <map>
#include <set>

#include "analysis/chain.h"
#include "analysis/dependencies.h"
#include "analysis/graph/declarations.h"
#include "analysis/inclusion_findings.h"
#include "analysis/rules/rules.h"
#include "analysis/state.h"
#include "analysis/unspecified.h"

namespace grader {
namespace {

bool is_any_on(const std::vector<RuleSetting>& settings) {
    return llvm::any_of(settings, [](const RuleSetting& setting) { return setting.effect != Effect::off; });
}

/// A breach in a node, with the setting that forbids it.
struct Offence {
    Breach breach;
    const RuleSetting* setting = nullptr;
    bool dormant = false;
};

std::vector<Offence> offences_in(const Node& node, const std::vector<RuleSetting>& settings,
                                 const Unit& unit) {
    std::vector<Offence> offences;
    if (node.sites.empty() && !node.own) return offences;
    for (const RuleSetting& setting : settings) {
        if (setting.effect == Effect::off) continue;
        if (const NodeRule whole = node_rule_named(setting.rule)) {
            for (const Breach& breach : whole(node, setting, unit))
                offences.push_back({breach, &setting, breach.dormant});
        }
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

/// Whether the breach is in what a global is, and not in code that runs to initialise it.
bool is_about_global(const RuleSetting& setting, const Node& node) {
    return node.variable() != nullptr && node.enclosing == nullptr &&
           node_rule_named(setting.rule) != nullptr;
}

/// What follows the subject in a message: " in helper, which answer calls".
std::string whereabouts(const RuleSetting& setting, const Nodes& path,
                        const std::vector<std::string>& chain) {
    return is_about_global(setting, *path.back()) ? way_along(path, chain) : " in " + retold(path, chain);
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

/// The breaches in all that a walk for the answer reaches.
std::vector<Finding> findings_along(const Reach& reach, const Answer& answer, const Unit& unit) {
    const StudentCode& student = unit.graph.student();
    const QuestionRules& question = *answer.question;
    std::vector<Finding> findings;
    for (const Node* node : reach.nodes()) {
        for (const auto& [breach, setting, dormant] : offences_in(*node, question.rules, unit)) {
            if (dormant) continue;
            const Nodes path = reach.path_to(*node);
            auto chain = names_along(path);
            const auto is_part = [&](const Node* step) { return llvm::is_contained(answer.parts, step); };
            if (!question.function.empty() &&
                (chain.empty() || (llvm::none_of(path, is_part) && chain[0] != question.function))) {
                chain.insert(chain.begin(), question.function);
            }
            findings.push_back({setting->rule, setting->effect, student.locate(breach.where),
                                subject_of(breach, student) + whereabouts(*setting, path, chain), chain,
                                breach.hint});
        }
    }
    return findings;
}

/// For each definition that another unit may refer to, what the answer would reach through it.
std::vector<Export> exports_for(const Answer& answer, const Unit& unit, const std::vector<Reach>& startup) {
    std::vector<Export> exports;
    for (const Node* node : unit.graph.own()) {
        const auto* named = llvm::dyn_cast<clang::NamedDecl>(node->decl);
        if (!has_symbol(*node->decl) || !is_defined(*node->decl) || !named->isExternallyVisible()) continue;
        const Answer entered = entered_at(*node, answer, startup);
        const Reach& reach = entered.charged;
        exports.push_back({.usr = usr_of(*node->decl),
                           .findings = findings_along(reach, answer, unit),
                           .needs = needs_of(reach),
                           .usage = usage_of(entered, unit)});
        if (unit.request.lists_definitions)
            exports.back().definitions = definitions_in(reach, unit.graph.student());
    }
    return exports;
}

std::vector<Finding> findings_for(const Answer& answer, const Unit& unit) {
    const StudentCode& student = unit.graph.student();
    const QuestionRules& question = *answer.question;
    // Where the tests are in another unit, it is they that say which overloads are called.
    const bool starts_elsewhere =
        unit.request.has_other_units && !question.function.empty() && question.entries.empty();
    std::vector<Finding> findings =
        starts_elsewhere ? std::vector<Finding>() : findings_along(answer.charged, answer, unit);
    for (const RuleSetting& setting : question.rules) {
        const AnswerRule rule = answer_rule_named(setting.rule);
        const bool is_present = !answer.parts.empty() || question.start == CodeStart::main;
        if (rule == nullptr || setting.effect == Effect::off || !is_present) continue;
        for (const Breach& breach : rule(answer, setting, unit)) {
            findings.push_back({setting.rule,
                                setting.effect,
                                student.locate(breach.where),
                                breach.what,
                                {question.function.empty() ? "main" : question.function},
                                breach.hint});
        }
    }
    llvm::append_range(findings, inclusion_findings(answer, unit));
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
        findings.push_back(
            {offence.setting->rule, std::min(offence.setting->effect, at_most),
             student.locate(offence.breach.where),
             subject_of(offence.breach, student) + whereabouts(*offence.setting, path, chain) + remark, chain,
             offence.breach.hint});
    };
    for (const Reach& reach : startup) {
        for (const Node* node : reach.nodes()) {
            for (const Offence& offence : offences_in(*node, settings, unit)) {
                if (offence.dormant || is_about_global(*offence.setting, *node) || !settle(offence)) continue;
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
    llvm::append_range(findings, unclaimed_inclusion_findings(unit));
    return in_order(findings);
}

/// A function, and the student's code that it evaluates itself and that has no start for a wire to stand at:
/// default arguments, default member initialisers and the like.
Nodes run_as_part_of(const Node& function) {
    Nodes nodes = {&function};
    for (std::size_t next = 0; next < nodes.size(); ++next) {
        for (const Edge& edge : nodes[next]->edges) {
            const auto* callee = edge.to->function();
            const bool is_inlined = callee != nullptr
                                        ? callee->isImplicit() || callee->isDefaulted()
                                        : llvm::isa<clang::ParmVarDecl, clang::FieldDecl>(edge.to->decl) ||
                                              edge.to->enclosing != nullptr;
            if (edge.to->own && is_inlined && !llvm::is_contained(nodes, edge.to)) nodes.push_back(edge.to);
        }
    }
    return nodes;
}

/// For each function that has a breach and that none of the `known` walks reaches, what its running would
/// mean.
std::vector<Tripwire> tripwires_beyond(llvm::ArrayRef<Reach> known, const std::vector<RuleSetting>& settings,
                                       Effect at_most, const std::string& remark, const Unit& unit,
                                       const Numbering& number_of) {
    const StudentCode& student = unit.graph.student();
    std::vector<Tripwire> wires;
    if (!number_of) return wires;
    for (const Node* function : unit.graph.own()) {
        if (function->function() == nullptr || function->decl->isTemplated() || function->decl->isImplicit())
            continue;
        std::vector<Finding> findings;
        for (const Node* node : run_as_part_of(*function)) {
            if (llvm::any_of(known, [&](const Reach& reach) { return reach.holds(*node); })) continue;
            for (const auto& [breach, setting, dormant] : offences_in(*node, settings, unit)) {
                if (dormant) continue;
                findings.push_back({setting->rule, std::min(setting->effect, at_most),
                                    student.locate(breach.where),
                                    subject_of(breach, student) + " in " + end_of({node}) + remark,
                                    names_along({node}), breach.hint});
            }
        }
        if (!findings.empty()) wires.push_back({number_of(*function->function()), in_order(findings)});
    }
    return wires;
}

}  // namespace

Analysis analyse(clang::ASTContext& context, const AnalysisRequest& request, const Numbering& number_of,
                 const Inclusions& inclusions) {
    const StudentCode student(context.getSourceManager(), request.student_folder, request.given_files);
    Analysis analysis{.may_vary_by_compiler = may_vary_by_compiler(context, student)};
    // Following a framework's templates takes a while, and only the rules and the clues need it.
    if (request.is_whole_files && !request.clue_search &&
        llvm::none_of(request.questions, [](const QuestionRules& it) { return is_any_on(it.rules); }))
        return analysis;
    const Graph graph(context, student);
    std::vector<Reach> startup;
    for (const Node* start : graph.startup()) startup.push_back(Reach::of_startup(*start));
    const std::vector<Answer> answers = find_answers(graph, request.questions, startup);
    const Unit unit{request, graph, answers, inclusions};

    Nodes entries;
    for (const Answer& answer : answers) {
        analysis.questions[answer.question->id] = {
            declarations_of(answer, student), findings_for(answer, unit),
            tripwires_beyond(answer.whole, answer.question->rules, Effect::zero,
                             answer.question->function.empty()
                                 ? ", which runs during the tests"
                                 : ", which runs when " + answer.question->function + " is called",
                             unit, number_of)};
        if (request.lists_definitions)
            analysis.questions[answer.question->id].definitions = definitions_in(answer.charged, student);
        if (request.has_other_units && (request.lists_definitions || is_any_on(answer.question->rules))) {
            analysis.questions[answer.question->id].needs = needs_of(answer.charged);
            analysis.questions[answer.question->id].exports = exports_for(answer, unit, startup);
            analysis.questions[answer.question->id].usage = usage_of(answer, unit);
        }
        llvm::append_range(entries, graph.entries(answer.question->entries));
    }
    for (const Node* entry : entries) {
        analysis.reaches[entry->function()->getNameAsString()] =
            definitions_in(Reach::of_question({entry}, {}, startup), student);
    }
    analysis.startup = startup_code(startup, student);
    analysis.is_stateless = !request.has_other_units && is_stateless(graph);
    analysis.sets_every_value = !request.is_for_suite && sets_every_value(graph);
    if (!request.is_whole_files) analysis.undefined = undefined_uses(graph, entries);
    if (request.has_other_units)
        std::erase_if(analysis.undefined, [](const UndefinedUse& use) { return !use.is_from_library; });
    if (request.has_libraries) std::erase_if(analysis.undefined, std::mem_fn(&UndefinedUse::is_from_library));
    analysis.unreached = unreached_findings(unit, startup);
    analysis.startup_tripwires = tripwires_beyond(startup, request.rules, Effect::review,
                                                  ", which runs when the code is loaded", unit, number_of);
    return analysis;
}

}  // namespace grader
