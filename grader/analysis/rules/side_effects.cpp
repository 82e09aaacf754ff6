#include "analysis/rules/side_effects.h"

#include <array>
#include <map>

#include "analysis/graph/declarations.h"
#include "analysis/rules/algorithms.h"
#include "analysis/rules/callables.h"

namespace grader {

using llvm::dyn_cast;
using llvm::isa;

namespace {

using Changes = std::vector<Storage>;

/// How the members that change a container begin. In a template, the name is all that there is to go by.
constexpr std::array changing_members = {"push",   "pop",    "emplace", "insert", "erase",
                                         "append", "assign", "clear",   "resize", "swap"};

bool changes_its_object(const clang::CallExpr& call, llvm::StringRef member) {
    const auto* method = llvm::dyn_cast_or_null<clang::CXXMethodDecl>(call.getDirectCallee());
    if (method == nullptr) {
        return llvm::any_of(changing_members, [&](const char* start) { return member.starts_with(start); });
    }
    // A member with a const twin, such as begin or at, only gives access.
    return llvm::none_of(
        method->getParent()->lookup(method->getDeclName()), [](const clang::NamedDecl* twin) {
            const auto* other = llvm::dyn_cast_or_null<clang::CXXMethodDecl>(twin->getAsFunction());
            return other != nullptr && (other->isConst() || other->isStatic());
        });
}

/// What a built-in or overloaded operator changes, if anything.
const clang::Expr* operand_changed_by(const clang::Stmt& code) {
    if (const auto* unary = dyn_cast<clang::UnaryOperator>(&code)) {
        return unary->isIncrementDecrementOp() ? unary->getSubExpr() : nullptr;
    }
    if (const auto* call = dyn_cast<clang::CXXOperatorCallExpr>(&code)) {
        const auto kind = call->getOperator();
        const bool streams =
            (kind == clang::OO_LessLess || kind == clang::OO_GreaterGreater) && call->isLValue();
        if (streams || kind == clang::OO_PlusPlus || kind == clang::OO_MinusMinus) return call->getArg(0);
    }
    return assigned_by(code);
}

bool is_copied_into(const clang::FunctionDecl& function, const clang::ValueDecl* variable) {
    if (!is_part_of_lambda(function)) return false;
    const auto captures = llvm::cast<clang::CXXMethodDecl>(function).getParent()->captures();
    return llvm::any_of(captures, [&](const clang::LambdaCapture& capture) {
        if (variable == nullptr) return capture.getCaptureKind() == clang::LCK_StarThis;
        return capture.getCaptureKind() == clang::LCK_ByCopy && capture.getCapturedVar() == variable;
    });
}

/// Whether it is one of the library's globals, such as std::cerr, or a reference to one.
bool belongs_to_library(const clang::VarDecl& variable, const Graph& graph) {
    const bool is_alias = variable.getType()->isReferenceType() && variable.hasInit();
    const auto target =
        is_alias ? storage_of(*variable.getInit(), Access::itself, graph) : Storage{&variable};
    return target && target->variable != nullptr && target->variable->isInStdNamespace();
}

/// Whether anybody but `function` could tell that it made this change.
bool outlives(const Storage& change, const clang::FunctionDecl& function, const Graph& graph) {
    if (is_copied_into(function, change.variable)) return change.is_indirect;
    if (change.variable == nullptr) return true;
    const auto* variable = dyn_cast<clang::VarDecl>(change.variable);
    if (variable != nullptr && belongs_to_library(*variable, graph)) return false;
    if (variable != nullptr && variable->hasGlobalStorage()) return true;
    if (!function.Encloses(change.variable->getDeclContext())) return true;
    if (variable == nullptr) return false;
    if (variable->isInitCapture()) return variable->getDeclContext() == &function;
    return isa<clang::ParmVarDecl>(variable) &&
           (change.is_indirect || variable->getType()->isReferenceType());
}

/// Works out each function's changes once, so that recursion ends and shared helpers cost nothing more.
class ChangeFinder {
public:
    explicit ChangeFinder(const Graph& graph) : graph_(graph) {}

    Changes made_by(const Node& function) {
        constexpr int deepest_calls = 16;
        if (depth_ == deepest_calls) return {};
        const auto [known, is_new] = known_.try_emplace(&function);
        if (!is_new) return known->second;
        ++depth_;
        Changes all;
        for (const Site* site : function.sites) {
            if (!site->dormant) add_statement(*site->code, all);
        }
        --depth_;
        for (const Storage& change : all) {
            if (outlives(change, *function.function(), graph_) &&
                !llvm::is_contained(known->second, change)) {
                known->second.push_back(change);
            }
        }
        return known->second;
    }

private:
    void add(const clang::Expr& target, Access access, Changes& changes) const {
        if (const auto storage = storage_of(target, access, graph_)) changes.push_back(*storage);
    }

    void add_statement(const clang::Stmt& code, Changes& changes) {
        const auto* call = dyn_cast<clang::CallExpr>(&code);
        const Nodes called = call != nullptr ? functions_called_by(*call, graph_) : Nodes{};
        for (const Node* callee : called) add_own_call(*call, *callee, changes);
        if (!called.empty()) return;
        if (const auto* operand = operand_changed_by(code)) {
            add(*operand, Access::itself, changes);
        } else if (call != nullptr) {
            add_library_call(*call, changes);
        }
    }

    /// Puts the callee's changes to its parameters and its object in the caller's terms.
    void add_own_call(const clang::CallExpr& call, const Node& callee, Changes& changes) {
        const clang::FunctionDecl& function = *callee.function();
        const bool object_is_first =
            isa<clang::CXXOperatorCallExpr>(call) && isa<clang::CXXMethodDecl>(function);
        for (const Storage& change : made_by(callee)) {
            const Access access = change.is_indirect ? Access::contents : Access::itself;
            const auto* parameter = llvm::dyn_cast_or_null<clang::ParmVarDecl>(change.variable);
            if (parameter != nullptr && parameter->getDeclContext() == &function) {
                const unsigned index = parameter->getFunctionScopeIndex() + (object_is_first ? 1 : 0);
                if (index < call.getNumArgs()) add(*call.getArg(index), access, changes);
            } else if (change.variable != nullptr || is_part_of_lambda(function)) {
                changes.push_back(change);
            } else if (const auto member = as_member_use(*call.getCallee()->IgnoreParens())) {
                add(*member->object, change.is_indirect ? access : member->access, changes);
            } else if (object_is_first) {
                add(*call.getArg(0), access, changes);
            }
        }
    }

    void add_library_call(const clang::CallExpr& call, Changes& changes) {
        if (const auto algorithm = as_algorithm_call(call, graph_)) {
            for (const auto* output : algorithm->outputs) add(*output, Access::contents, changes);
            for (const auto* callable : algorithm->callables) add_callback(*callable, changes);
        } else if (const auto member = as_member_use(*call.getCallee()->IgnoreParens())) {
            if (changes_its_object(call, member->name)) add(*member->object, member->access, changes);
        } else if (const auto use = library_call(call, graph_)) {
            const llvm::StringRef name = use->algorithm();
            const bool changes_all = name == "swap" || name == "tie" || name == "iter_swap";
            const bool changes_first = name == "exchange" || name == "advance" || name == "erase";
            for (const clang::Expr* argument : call.arguments()) {
                if (!changes_all && !(changes_first && argument == call.getArg(0))) break;
                add(*argument, name == "iter_swap" ? Access::contents : Access::itself, changes);
            }
        }
    }

    void add_callback(const clang::Expr& callable, Changes& changes) {
        for (const Node* body : functions_behind(callable, graph_)) {
            for (const Storage& change : made_by(*body)) {
                const bool is_bodys_own = change.variable == nullptr
                                              ? !is_part_of_lambda(*body->decl)
                                              : isa<clang::ParmVarDecl>(change.variable) &&
                                                    change.variable->getDeclContext() == body->function();
                if (!is_bodys_own) changes.push_back(change);
            }
        }
    }

    const Graph& graph_;
    std::map<const Node*, Changes> known_;
    int depth_ = 0;
};

}  // namespace

std::vector<Storage> changes_made_by(const Node& function, const Graph& graph) {
    return ChangeFinder(graph).made_by(function);
}

std::optional<std::string> outer_change(const clang::Expr& callable, const Node& function,
                                        const Graph& graph) {
    // An algorithm works on its own copy of a function object, unless it is given a std::ref.
    const auto* given = callable.getType()->getAsCXXRecordDecl();
    const bool is_shared = given != nullptr && plain_name(*given) == "std::reference_wrapper";
    for (const Storage& change : changes_made_by(function, graph)) {
        if (change.variable != nullptr) return "'" + change.variable->getNameAsString() + "'";
        if (is_part_of_lambda(*function.decl) || is_shared) return "an object's members";
        if (change.is_indirect) return "what its members refer to";
    }
    return std::nullopt;
}

}  // namespace grader
