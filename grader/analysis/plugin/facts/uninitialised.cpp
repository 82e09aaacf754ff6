#include "analysis/plugin/facts/uninitialised.h"

#include <clang/Analysis/Analyses/UninitializedValues.h>
#include <clang/Analysis/AnalysisDeclContext.h>
#include <llvm/ADT/MapVector.h>

#include <functional>

#include "analysis/clang_versions.h"
#include "analysis/plugin/facts/variable_uses.h"

namespace grader {
namespace {

struct UnsetRead {
    const clang::Expr* code = nullptr;
    bool is_certain = false;
};

using UnsetReads = llvm::MapVector<const clang::VarDecl*, UnsetRead>;

/// Hears from the analysis that is behind Clang's -Wuninitialized, which cannot be turned on by itself
/// without letting a #pragma turn warnings into errors.
class UnsetReadCollector : public clang::UninitVariablesHandler {
public:
    explicit UnsetReadCollector(UnsetReads& reads) : reads_(reads) {}

    void handleUseOfUninitVariable(const clang::VarDecl* variable, const clang::UninitUse& use) override {
#if CLANG_VERSION_MAJOR >= 22
        if (use.isConstPtrUse()) return;  // Taking an address reads nothing.
#endif
        if (use.getKind() != clang::UninitUse::Maybe)
            reads_.insert(
                {variable,
                 {.code = use.getUser(), .is_certain = use.getKind() != clang::UninitUse::Sometimes}});
    }
#if CLANG_VERSION_MAJOR < 22
    void handleConstRefUseOfUninitVariable(const clang::VarDecl* variable,
                                           const clang::UninitUse& use) override {
        handleUseOfUninitVariable(variable, use);
    }
#endif

private:
    UnsetReads& reads_;
};

void follow_paths(const clang::FunctionDecl& function, UnsetReads& reads) {
    clang::AnalysisDeclContext analysis(nullptr, &function);
    analysis.getCFGBuildOptions().setAllAlwaysAdd();
    const clang::CFG* paths = analysis.getCFG();
    if (paths == nullptr) return;
    UnsetReadCollector collector(reads);
    clang::UninitVariablesAnalysisStats statistics{};
    clang::runUninitializedVariablesAnalysis(function, *paths, analysis, collector, statistics);
}

bool may_skip_part_of(const clang::Stmt* code) {
    bool found = false;
    for_each_part(code, [&](const clang::Stmt& part) {
        const auto* both = llvm::dyn_cast<clang::BinaryOperator>(&part);
        found = found || llvm::isa<clang::ConditionalOperator, clang::LambdaExpr>(part) ||
                (both != nullptr && both->isLogicalOp());
    });
    return found;
}

/// Clang's analysis does not follow a variable into a lambda. But if every assignment to it needs its own old
/// value, it never gets one.
const clang::Expr* read_that_nothing_precedes(const clang::VarDecl& variable, const clang::Stmt* body) {
    llvm::DenseSet<const clang::Stmt*> circular;
    const auto add_targets_in = [&](const clang::Stmt* code) {
        for (const VariableUse& use : uses_of_variable(variable, code)) circular.insert(use.mention);
    };
    const auto always_reads = [&](const clang::Expr* code) {
        const auto uses = uses_of_variable(variable, code);
        return !may_skip_part_of(code) && !uses.empty() &&
               llvm::none_of(uses, [](const VariableUse& use) { return use.may_change; });
    };
    for_each_part(body, [&](const clang::Stmt& part) {
        if (const auto* choice = llvm::dyn_cast<clang::IfStmt>(&part);
            choice != nullptr && always_reads(choice->getCond()))
            add_targets_in(choice->getThen());
        if (const auto* store = llvm::dyn_cast<clang::BinaryOperator>(&part);
            store != nullptr && store->isAssignmentOp() && always_reads(store->getRHS()))
            add_targets_in(store->getLHS());
    });
    const clang::Expr* first = nullptr;
    for (const VariableUse& use : uses_of_variable(variable, body)) {
        if (use.may_change && use.how != "update" && !circular.contains(use.mention)) return nullptr;
        if (first == nullptr && use.how != "=") first = use.mention;
    }
    return first;
}

/// Nor does it report a variable that is only sometimes set, if it is passed by reference, as to std::max.
/// This finds one whose only assignment is under an `if` with no `else`, and which a later plain statement
/// always reads.
const clang::Expr* read_after_one_branch(const clang::VarDecl& variable, const clang::Stmt* body) {
    const auto changes_in = [&](const clang::Stmt* code) {
        return llvm::count_if(uses_of_variable(variable, code), std::mem_fn(&VariableUse::may_change));
    };
    if (changes_in(body) != 1) return nullptr;
    bool is_past_the_branch = false;
    for (const clang::Stmt* statement : body->children()) {
        const auto* choice = llvm::dyn_cast<clang::IfStmt>(statement);
        if (!is_past_the_branch) {
            is_past_the_branch =
                choice != nullptr && choice->getElse() == nullptr && changes_in(choice->getThen()) == 1;
        } else if (!llvm::isa<clang::Expr, clang::DeclStmt, clang::ReturnStmt>(statement) ||
                   may_skip_part_of(statement)) {
            break;
        } else if (const auto uses = uses_of_variable(variable, statement); !uses.empty()) {
            return uses.front().mention;
        }
    }
    return nullptr;
}

}  // namespace

void add_uninitialised_reads(const clang::FunctionDecl& function, Places& places,
                             std::vector<Sighting>& sightings) {
    std::vector<const clang::VarDecl*> unset;
    for_each_part(function, [&](const clang::Stmt& part) {
        const auto* statement = llvm::dyn_cast<clang::DeclStmt>(&part);
        if (statement == nullptr) return;
        for (const clang::Decl* declared : statement->decls()) {
            const auto* variable = llvm::dyn_cast<clang::VarDecl>(declared);
            if (variable != nullptr && variable->hasLocalStorage() && !variable->hasInit() &&
                !variable->isTemplated() && variable->getType()->isScalarType())
                unset.push_back(variable);
        }
    });
    // Each takes a walk of the function, and this must never be what brings a compile to its limit.
    constexpr std::size_t most_variables = 30;
    unset.resize(std::min(unset.size(), most_variables));
    UnsetReads reads;
    llvm::DenseSet<const clang::DeclContext*> followed;
    for (const clang::VarDecl* variable : unset) {
        const auto* home = llvm::dyn_cast<clang::FunctionDecl>(variable->getDeclContext());
        if (home == nullptr) continue;
        if (followed.insert(home).second) follow_paths(*home, reads);
        if (const clang::Expr* read = read_that_nothing_precedes(*variable, home->getBody()))
            reads.insert({variable, {.code = read, .is_certain = true}});
        if (const clang::Expr* read = read_after_one_branch(*variable, home->getBody()))
            reads.insert({variable, {.code = read, .is_certain = false}});
    }
    for (const auto& [variable, read] : reads) {
        Facts& facts = sightings.emplace_back(Sighting{"uninitialised_read"}).facts;
        add_code(facts, "here", read.code->getSourceRange(), places);
        add_code(facts, "variable", variable->getLocation(), places);
        facts.texts["variable.type"] = spelling_of(variable->getType());
        facts.texts["paths"] = read.is_certain ? "all" : "some";
    }
}

}  // namespace grader
