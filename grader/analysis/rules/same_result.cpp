#include "analysis/rules/same_result.h"

#include <map>

#include "analysis/graph/declarations.h"
#include "analysis/rules/callables.h"
#include "analysis/rules/library_use.h"
#include "analysis/rules/side_effects.h"

namespace grader {

using llvm::dyn_cast;
using llvm::isa;

namespace {

struct Returned {
    SameResult kind = SameResult::varies;
    std::string identity;  ///< Tells one constant or argument from another.

    bool operator==(const Returned&) const = default;
};

/// In a template, no conversion shows that an operand is only read.
bool is_read_in_template(const clang::Expr& outer, const clang::Expr& operand, const Graph& graph) {
    if (const auto* binary = dyn_cast<clang::BinaryOperator>(&outer)) {
        return assigned_by(outer) != &operand && !binary->isShiftOp();
    }
    const auto* call = dyn_cast<clang::CallExpr>(&outer);
    if (call == nullptr) return false;
    if (isa<clang::CXXOperatorCallExpr>(call) && assigned_by(outer) != nullptr)
        return assigned_by(outer) != &operand;
    const auto use = library_call(*call, graph);
    const auto member = as_member_use(*call->getCallee());
    return (use && (use->is("std::min") || use->is("std::max"))) || (member && member->name == "push_back");
}

/// The library takes these arguments by forwarding reference, and only makes a new object from them.
bool copies_forwarded_arguments(const clang::Expr& code, const Graph& graph) {
    if (const auto* made = dyn_cast<clang::CXXConstructExpr>(&code)) {
        return made->getConstructor()->getParent()->isInStdNamespace() && !may_refer(made->getType());
    }
    const auto* call = dyn_cast<clang::CallExpr>(&code);
    const auto use = call != nullptr ? library_call(*call, graph) : std::nullopt;
    return use && (use->is("std::make_pair") || use->is("std::make_tuple") ||
                   (use->is_member && llvm::StringRef(use->name).contains("::emplace")));
}

/// Whether this mention of a variable certainly leaves it as it is.
bool only_reads(const Site& mention, const Graph& graph) {
    for (const Site* at = &mention; at->parent != nullptr; at = at->parent) {
        const auto& value = *llvm::cast<clang::Expr>(at->code);
        if (value.getType().isConstQualified() ||
            (value.isPRValue() && value.getType()->isScalarType() && !value.isTypeDependent()))
            return true;
        const auto* outer = dyn_cast<clang::Expr>(at->parent->code);
        if (outer == nullptr) return at->initialises == nullptr;
        if (outer->getType().isNull()) return false;
        const auto* member = dyn_cast<clang::MemberExpr>(outer);
        const auto* binary = dyn_cast<clang::BinaryOperator>(outer);
        const bool is_same_object = &bare(*outer) == &bare(value) || isa<clang::ConditionalOperator>(outer) ||
                                    (member != nullptr && isa<clang::FieldDecl>(member->getMemberDecl())) ||
                                    (binary != nullptr && binary->isCommaOp());
        if (is_same_object) continue;
        if (copies_forwarded_arguments(*outer, graph)) return true;
        return outer->isTypeDependent() && is_read_in_template(*outer, value, graph);
    }
    return false;
}

/// A capture by name changes nothing: the lambda's body does, and its mentions are read in their turn.
bool is_captured_at(const Site& mention, const clang::VarDecl& variable) {
    const auto* lambda =
        mention.parent != nullptr ? dyn_cast<clang::LambdaExpr>(mention.parent->code) : nullptr;
    if (lambda == nullptr) return false;
    return llvm::any_of(llvm::zip(lambda->captures(), lambda->capture_inits()), [&](const auto& pair) {
        const auto& [capture, captured] = pair;
        return captured == mention.code && capture.capturesVariable() &&
               capture.getCapturedVar() == &variable;
    });
}

/// Whether nothing changes the variable after its initialisation.
bool is_never_changed(const clang::VarDecl& variable, const Graph& graph) {
    const auto may_change = [&](const Site* site) {
        const auto* name = dyn_cast<clang::DeclRefExpr>(site->code);
        return name != nullptr && clang::declaresSameEntity(name->getDecl(), &variable) &&
               !only_reads(*site, graph) && !is_captured_at(*site, variable);
    };
    return llvm::none_of(graph.own(),
                         [&](const Node* node) { return llvm::any_of(node->sites, may_change); });
}

class ResultFinder {
public:
    ResultFinder(const clang::FunctionDecl& callable, const Graph& graph)
        : callable_(callable), graph_(graph) {}

    Returned of_function(const Node& function) {
        const auto [known, is_new] = known_.try_emplace(&function);
        if (!is_new) return known->second;
        std::optional<Returned> common;
        for (const Site* site : function.sites) {
            const auto* exit = dyn_cast<clang::ReturnStmt>(site->code);
            if (exit == nullptr || site->dormant || exit->getRetValue() == nullptr) continue;
            if (exit->getRetValue()->getType()->isVoidType()) continue;
            const Returned returned = of_value(*exit->getRetValue(), function);
            if (returned.kind == SameResult::varies || (common && *common != returned)) return {};
            common = returned;
        }
        return known->second = common.value_or(Returned{SameResult::nothing});
    }

private:
    Returned of_value(const clang::Expr& value, const Node& function) {
        constexpr int deepest = 16;
        if (depth_ == deepest) return {};
        clang::Expr::EvalResult folded;
        if (!value.isInstantiationDependent() && !value.containsErrors() && value.isPRValue() &&
            value.EvaluateAsRValue(folded, graph_.context())) {
            return {SameResult::constant, folded.Val.getAsString(graph_.context(), value.getType())};
        }
        ++depth_;
        Returned returned = of_unfolded(bare(value), function);
        --depth_;
        // An argument that is converted has been rounded or tested.
        const bool is_converted =
            !value.isTypeDependent() && !bare(value).isTypeDependent() &&
            !graph_.context().hasSameUnqualifiedType(value.getType(), bare(value).getType());
        return is_converted && returned.kind == SameResult::argument ? Returned{} : returned;
    }

    Returned of_unfolded(const clang::Expr& value, const Node& function) {
        if (const auto* binary = dyn_cast<clang::BinaryOperator>(&value)) {
            return binary->isCommaOp() ? of_value(*binary->getRHS(), function) : Returned{};
        }
        if (const auto* choice = dyn_cast<clang::ConditionalOperator>(&value)) {
            const Returned first = of_value(*choice->getTrueExpr(), function);
            if (first.kind == SameResult::varies) return {};
            return first == of_value(*choice->getFalseExpr(), function) ? first : Returned{};
        }
        if (const auto* name = dyn_cast<clang::DeclRefExpr>(&value)) return of_name(*name, function);
        if (const auto* made = dyn_cast<clang::CXXConstructExpr>(&value)) return of_object(*made, function);
        if (const auto* text = dyn_cast<clang::StringLiteral>(&value))
            return {SameResult::constant, text->getBytes().str()};
        const auto* call = dyn_cast<clang::CallExpr>(&value);
        const Nodes called = call != nullptr ? functions_called_by(*call, graph_) : Nodes{};
        if (called.size() != 1) return {};
        const auto* method = dyn_cast<clang::CXXMethodDecl>(called.front()->decl);
        if (method != nullptr && method->isVirtual()) return {};
        const Returned returned = of_function(*called.front());
        return returned.kind == SameResult::constant ? returned : Returned{};
    }

    Returned of_name(const clang::DeclRefExpr& name, const Node& function) {
        const auto* variable = dyn_cast<clang::VarDecl>(name.getDecl());
        if (variable == nullptr) return {};
        if (variable->hasGlobalStorage() || variable->isInitCapture() ||
            name.refersToEnclosingVariableOrCapture()) {
            return is_fixed(*variable, name) ? Returned{SameResult::constant, variable->getNameAsString()}
                                             : Returned{};
        }
        // A pointer stays the same while the accumulator behind it grows.
        const auto is_of_variable = [&](const Storage& change) { return change.variable == variable; };
        if (!is_never_changed(*variable, graph_) ||
            llvm::any_of(changes_made_by(function, graph_), is_of_variable))
            return {};
        if (isa<clang::ParmVarDecl>(variable)) return {SameResult::argument, variable->getNameAsString()};
        return variable->hasInit() ? of_value(*variable->getInit(), function) : Returned{};
    }

    /// Whether a variable from outside has one value for all the calls that an algorithm makes.
    bool is_fixed(const clang::VarDecl& variable, const clang::DeclRefExpr& name) const {
        const bool is_made_anew = variable.hasLocalStorage() &&
                                  callable_.Encloses(variable.getDeclContext()) &&
                                  !(variable.isInitCapture() && variable.getDeclContext() == &callable_);
        if (is_made_anew || may_refer(variable.getType())) return false;
        return name.getType().isConstQualified() ||
               (is_students(variable, graph_.student()) && is_never_changed(variable, graph_));
    }

    /// A library's object that is made from constants, such as an empty vector.
    Returned of_object(const clang::CXXConstructExpr& made, const Node& function) {
        if (is_students(*made.getConstructor(), graph_.student())) return {};
        Returned whole{SameResult::constant};
        for (const clang::Expr* argument : made.arguments()) {
            if (argument->isDefaultArgument()) continue;
            const Returned part = of_value(*argument->IgnoreImplicit(), function);
            if (part.kind != SameResult::constant) return {};
            whole.identity += part.identity + ",";
        }
        return whole;
    }

    const clang::FunctionDecl& callable_;
    const Graph& graph_;
    std::map<const Node*, Returned> known_;  ///< A function that is still being read counts as varying.
    int depth_ = 0;
};

}  // namespace

SameResult same_result_of(const Node& function, const Graph& graph) {
    return ResultFinder(*function.function(), graph).of_function(function).kind;
}

}  // namespace grader
