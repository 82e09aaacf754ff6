#include "analysis/state.h"

#include <clang/AST/DeclTemplate.h>

#include <clang/AST/ExprCXX.h>
#include <array>

#include "analysis/graph/declarations.h"

namespace grader {
namespace {

/// Whether nothing can be changed through a constant of this type. A class may hold a vector of itself, so
/// only so many `levels` are looked at.
bool is_plain_value(clang::QualType type, int levels) {
    const clang::Type* element = type->getBaseElementTypeUnsafe();
    if (element->isPointerType())
        return element->getPointeeType().isConstQualified() &&
               element->getPointeeType()->isAnyCharacterType();
    const auto* record = element->getAsCXXRecordDecl();
    if (record == nullptr) return element->isArithmeticType() || element->isEnumeralType();
    if (!record->hasDefinition() || levels == 0) return false;
    const auto is_plain = [&](clang::QualType part) { return is_plain_value(part, levels - 1); };
    constexpr std::array<std::string_view, 4> containers = {"std::vector", "std::basic_string", "std::map",
                                                            "std::set"};
    const auto* instance = llvm::dyn_cast<clang::ClassTemplateSpecializationDecl>(record);
    if (instance != nullptr && llvm::is_contained(containers, plain_name(*record)))
        return llvm::all_of(instance->getTemplateArgs().asArray(), [&](const clang::TemplateArgument& each) {
            return each.getKind() == clang::TemplateArgument::Type && is_plain(each.getAsType());
        });
    return llvm::all_of(record->bases(),
                        [&](const clang::CXXBaseSpecifier& base) { return is_plain(base.getType()); }) &&
           llvm::all_of(record->fields(), [&](const clang::FieldDecl* field) {
               return !field->isMutable() && is_plain(field->getType());
           });
}

bool may_hold_state(const Node& node) {
    if (const auto* variable = node.variable()) {
        // A function's own constant may take its value from the first call.
        const bool is_set_by_a_call = variable->isStaticLocal() && !variable->hasConstantInitialization();
        return is_set_by_a_call || !variable->getType().isConstant(variable->getASTContext()) ||
               !is_plain_value(variable->getType(), 5);
    }
    // The compiler has built in the C library's mathematics and strings, and not such functions as rand.
    if (const auto* function = node.function())
        return function->isExternC() && function->getBuiltinID() == 0 &&
               !plain_name(*function).starts_with("__assert");
    return llvm::isa<clang::FileScopeAsmDecl>(node.decl);
}

bool may_leave_unset(const clang::Stmt& code) {
    if (llvm::isa<clang::CXXNewExpr, clang::LabelStmt, clang::SwitchStmt>(code)) return true;
    if (const auto* call = llvm::dyn_cast<clang::CallExpr>(&code)) {
        const clang::FunctionDecl* callee = call->getDirectCallee();
        return callee != nullptr && plain_name(*callee).find("alloc") != std::string::npos;
    }
    if (const auto* made = llvm::dyn_cast<clang::CXXConstructExpr>(&code)) {
        const clang::CXXConstructorDecl& constructor = *made->getConstructor();
        return !constructor.isCopyOrMoveConstructor() &&
               (constructor.isTrivial() || !plain_name(*constructor.getParent()).starts_with("std::"));
    }
    const auto* declarations = llvm::dyn_cast<clang::DeclStmt>(&code);
    return declarations != nullptr && llvm::any_of(declarations->decls(), [](const clang::Decl* declared) {
               const auto* variable = llvm::dyn_cast<clang::VarDecl>(declared);
               return variable != nullptr && !variable->hasInit();
           });
}

}  // namespace

bool sets_every_value(const Graph& graph) {
    return llvm::none_of(graph.own(), [](const Node* node) {
        return llvm::isa<clang::CXXConstructorDecl>(node->decl) ||
               llvm::any_of(node->sites, [](const Site* site) { return may_leave_unset(*site->code); });
    });
}

bool is_stateless(const Graph& graph) {
    return llvm::none_of(graph.nodes(),
                         [](const Node& node) { return !node.decl->isTemplated() && may_hold_state(node); });
}

}  // namespace grader
