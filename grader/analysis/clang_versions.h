#pragma once

// The few places where Clang 19 and Clang 22 differ, behind one spelling. From 22 on, a qualifier such as
// std:: is a value that is part of the type it qualifies, and no longer a node of its own.

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/Expr.h>
#include <clang/AST/TypeLoc.h>
#include <clang/Basic/Version.h>

namespace grader {

#if CLANG_VERSION_MAJOR >= 22

using Qualifier = clang::NestedNameSpecifier;

/// The types that stand before a ::, less those that qualifier_of finds in them.
inline llvm::SmallVector<const clang::Type*> types_in(Qualifier qualifier) {
    if (!qualifier || qualifier.getKind() != Qualifier::Kind::Type) return {};
    return {qualifier.getAsType()};
}

inline llvm::SmallVector<clang::TypeLoc> types_in(clang::NestedNameSpecifierLoc qualifier) {
    if (!qualifier || qualifier.getAsTypeLoc().isNull()) return {};
    return {qualifier.getAsTypeLoc()};
}

inline Qualifier qualifier_of(const clang::Type& type) { return type.getPrefix(); }

inline clang::NestedNameSpecifierLoc qualifier_of(clang::TypeLoc type) { return type.getPrefix(); }

/// Those of a member template that cannot be looked up yet, if the type is not an ordinary instance.
inline llvm::ArrayRef<clang::TemplateArgument> dependent_arguments_of(const clang::Type&) { return {}; }

inline std::string text_of_assembly(const clang::FileScopeAsmDecl& block) { return block.getAsmString(); }

inline const clang::Expr* literal_of_assembly(const clang::FileScopeAsmDecl& block) {
    return block.getAsmStringExpr();
}

inline clang::QualType type_declared_by(const clang::TypeDecl& decl) {
    return decl.getASTContext().getCanonicalTypeDeclType(&decl);
}

inline clang::Attr* symbol_label(clang::ASTContext& context, llvm::StringRef symbol) {
    return clang::AsmLabelAttr::CreateImplicit(context, symbol);
}

inline bool is_warning(unsigned id, const clang::DiagnosticsEngine& engine) {
    return engine.getDiagnosticIDs()->isWarningOrExtension(id);
}

/// The statement that gives ({ ... }) its value.
inline const clang::Stmt* result_of(const clang::CompoundStmt& block) { return block.body_back(); }

#else

using Qualifier = const clang::NestedNameSpecifier*;

inline llvm::SmallVector<const clang::Type*> types_in(Qualifier qualifier) {
    llvm::SmallVector<const clang::Type*> types;
    for (; qualifier != nullptr; qualifier = qualifier->getPrefix()) {
        if (qualifier->getAsType() != nullptr) types.push_back(qualifier->getAsType());
    }
    return types;
}

inline llvm::SmallVector<clang::TypeLoc> types_in(clang::NestedNameSpecifierLoc qualifier) {
    llvm::SmallVector<clang::TypeLoc> types;
    for (; qualifier; qualifier = qualifier.getPrefix()) {
        if (qualifier.getNestedNameSpecifier()->getAsType() != nullptr)
            types.push_back(qualifier.getTypeLoc());
    }
    return types;
}

inline Qualifier qualifier_of(const clang::Type& type) {
    if (const auto* named = llvm::dyn_cast<clang::ElaboratedType>(&type)) return named->getQualifier();
    if (const auto* member = llvm::dyn_cast<clang::DependentNameType>(&type)) return member->getQualifier();
    const auto* nested = llvm::dyn_cast<clang::DependentTemplateSpecializationType>(&type);
    return nested != nullptr ? nested->getQualifier() : nullptr;
}

inline clang::NestedNameSpecifierLoc qualifier_of(clang::TypeLoc type) {
    const auto named = type.getAs<clang::ElaboratedTypeLoc>();
    return named ? named.getQualifierLoc() : clang::NestedNameSpecifierLoc();
}

inline llvm::ArrayRef<clang::TemplateArgument> dependent_arguments_of(const clang::Type& type) {
    const auto* nested = llvm::dyn_cast<clang::DependentTemplateSpecializationType>(&type);
    return nested != nullptr ? nested->template_arguments() : llvm::ArrayRef<clang::TemplateArgument>();
}

inline std::string text_of_assembly(const clang::FileScopeAsmDecl& block) {
    return block.getAsmString()->getBytes().str();
}

inline const clang::Expr* literal_of_assembly(const clang::FileScopeAsmDecl& block) {
    return block.getAsmString();
}

inline clang::QualType type_declared_by(const clang::TypeDecl& decl) {
    return decl.getASTContext().getTypeDeclType(&decl);
}

inline clang::Attr* symbol_label(clang::ASTContext& context, llvm::StringRef symbol) {
    return clang::AsmLabelAttr::CreateImplicit(context, symbol, /*IsLiteralLabel=*/false);
}

inline bool is_warning(unsigned id, const clang::DiagnosticsEngine&) {
    return clang::DiagnosticIDs::isBuiltinWarningOrExtension(id);
}

inline const clang::Stmt* result_of(const clang::CompoundStmt& block) { return block.getStmtExprResult(); }

#endif

}  // namespace grader
