#include "analysis/rules/callables.h"

#include <clang/AST/DeclTemplate.h>

#include <array>

#include "analysis/graph/declarations.h"
#include "analysis/rules/library_use.h"
#include "analysis/rules/storage.h"

namespace grader {

using llvm::dyn_cast;
using llvm::isa;

namespace {

using Candidates = std::vector<const clang::NamedDecl*>;

Candidates call_operators_of(clang::QualType type) {
    // The operator may be inherited.
    for (std::vector<clang::QualType> waiting{type}; !waiting.empty();) {
        const auto* record = waiting.back().isNull() ? nullptr : waiting.back()->getAsCXXRecordDecl();
        waiting.pop_back();
        if (record == nullptr || !record->hasDefinition()) continue;
        const auto found =
            record->lookup(record->getASTContext().DeclarationNames.getCXXOperatorName(clang::OO_Call));
        if (!found.empty()) return {found.begin(), found.end()};
        for (const auto& base : record->bases()) waiting.push_back(base.getType());
    }
    return {};
}

const clang::VarDecl* initialised_variable(const clang::Expr& code) {
    const auto* name = dyn_cast<clang::DeclRefExpr>(&code);
    const auto* variable = name != nullptr ? dyn_cast<clang::VarDecl>(name->getDecl()) : nullptr;
    return variable != nullptr && !isa<clang::ParmVarDecl>(variable) && variable->hasInit() ? variable
                                                                                            : nullptr;
}

Nodes bodies_of(const Candidates& candidates, const Graph& graph) {
    Nodes bodies;
    const auto add = [&](const clang::FunctionDecl* function) {
        if (function == nullptr || !function->hasBody() || !is_students(*function, graph.student())) return;
        const auto node = llvm::find_if(graph.own(), [definition = &definition_of(*function)](
                                                         const Node* it) { return it->decl == definition; });
        if (node != graph.own().end() && !(*node)->sites.empty()) bodies.push_back(*node);
    };
    for (const clang::NamedDecl* candidate : candidates) {
        const std::size_t before = bodies.size();
        if (const auto* generic = dyn_cast<clang::FunctionTemplateDecl>(candidate)) {
            for (const auto* instance : generic->specializations()) add(instance);
        }
        if (bodies.size() == before) add(candidate->getAsFunction());
    }
    return bodies;
}

/// What a variable, a wrapper or a conversion got its function from, or null.
const clang::Expr* callable_inside(const clang::Expr& code, const Graph& graph) {
    if (const auto* variable = initialised_variable(code)) {
        return is_reassigned(*variable, graph) ? nullptr : variable->getInit();
    }
    if (const auto* unary = dyn_cast<clang::UnaryOperator>(&code)) return unary->getSubExpr();
    if (const auto* made = dyn_cast<clang::CXXConstructExpr>(&code)) {
        return made->getNumArgs() == 1 ? made->getArg(0) : nullptr;
    }
    if (const auto* conversion = dyn_cast<clang::CXXMemberCallExpr>(&code)) {
        const bool converts = llvm::isa_and_nonnull<clang::CXXConversionDecl>(conversion->getMethodDecl());
        return converts ? conversion->getImplicitObjectArgument() : nullptr;
    }
    const auto* call = dyn_cast<clang::CallExpr>(&code);
    const auto use = call != nullptr && call->getNumArgs() > 0 ? library_call(*call, graph) : std::nullopt;
    constexpr std::array wrappers = {"ref", "cref", "not_fn", "bind", "bind_front", "forward"};
    return use && llvm::is_contained(wrappers, use->algorithm()) ? call->getArg(0) : nullptr;
}

}  // namespace

bool is_callable(const clang::Expr& argument) {
    const clang::Expr* code = &bare(argument);
    // In a template, a variable that holds a lambda has no type yet.
    if (const auto* variable = initialised_variable(*code); variable != nullptr && code->isTypeDependent()) {
        code = &bare(*variable->getInit());
    }
    const clang::QualType type = code->getType();
    if (type.isNull()) return false;
    return isa<clang::LambdaExpr, clang::OverloadExpr>(code) || type->isFunctionType() ||
           type->isFunctionPointerType() || type->isMemberPointerType() || !call_operators_of(type).empty();
}

Nodes functions_behind(const clang::Expr& callable, const Graph& graph) {
    const clang::Expr* at = &callable;
    for (int steps_left = 16; at != nullptr && steps_left > 0; --steps_left) {
        at = &bare(*at);
        if (const auto* overloads = dyn_cast<clang::OverloadExpr>(at)) {
            return bodies_of({overloads->decls_begin(), overloads->decls_end()}, graph);
        }
        const auto* name = dyn_cast<clang::DeclRefExpr>(at);
        if (name != nullptr && isa<clang::FunctionDecl>(name->getDecl()))
            return bodies_of({name->getDecl()}, graph);
        if (Nodes bodies = bodies_of(call_operators_of(at->getType()), graph); !bodies.empty()) return bodies;
        at = callable_inside(*at, graph);
    }
    return {};
}

Nodes functions_called_by(const clang::CallExpr& call, const Graph& graph) {
    const auto* callee = call.getDirectCallee();
    if (callee == nullptr) return functions_behind(*call.getCallee(), graph);
    const bool calls_wrapper = isa<clang::CXXOperatorCallExpr>(call) &&
                               callee->getOverloadedOperator() == clang::OO_Call &&
                               !is_students(*callee, graph.student());
    return calls_wrapper ? functions_behind(*call.getArg(0), graph) : bodies_of({callee}, graph);
}

bool is_reassigned(const clang::ValueDecl& variable, const Graph& graph) {
    if (variable.getType().isConstQualified()) return false;
    const auto assigns = [&](const Site* site) {
        const auto* name = llvm::dyn_cast_or_null<clang::DeclRefExpr>(assigned_by(*site->code));
        return name != nullptr && name->getDecl() == &variable;
    };
    return llvm::any_of(graph.own(), [&](const Node* node) { return llvm::any_of(node->sites, assigns); });
}

}  // namespace grader
