#include <clang/AST/DeclTemplate.h>

#include "analysis/clang_versions.h"
#include "analysis/graph/scanner.h"

namespace grader {

using llvm::dyn_cast;

void Scanner::scan_written_types(const clang::Stmt& code) {
    if (const auto* name = dyn_cast<clang::DeclRefExpr>(&code)) {
        scan_qualifier(name->getQualifierLoc());
        for (const auto& argument : name->template_arguments()) scan_argument(argument);
    } else if (const auto* member = dyn_cast<clang::MemberExpr>(&code)) {
        for (const auto& argument : member->template_arguments()) scan_argument(argument);
    } else if (const auto* temporary = dyn_cast<clang::CXXTemporaryObjectExpr>(&code)) {
        scan_type(temporary->getTypeSourceInfo());
    } else if (const auto* cast = dyn_cast<clang::ExplicitCastExpr>(&code)) {
        scan_type(cast->getTypeInfoAsWritten());
    } else if (const auto* allocation = dyn_cast<clang::CXXNewExpr>(&code)) {
        scan_type(allocation->getAllocatedTypeSourceInfo());
    } else if (const auto* size = dyn_cast<clang::UnaryExprOrTypeTraitExpr>(&code)) {
        if (size->isArgumentType()) scan_type(size->getArgumentTypeInfo());
    }
}

void Scanner::scan_type(const clang::TypeSourceInfo* type) {
    if (type != nullptr) scan_type(type->getTypeLoc());
}

void Scanner::scan_type(clang::TypeLoc type) {
    const auto link_if_students = [this](const clang::Decl* decl) {
        if (decl != nullptr && graph_.student().holds(decl->getLocation())) link(decl);
    };
    for (; !type.isNull(); type = type.getNextTypeLoc()) {
        scan_qualifier(qualifier_of(type));
        if (const auto instance = type.getAs<clang::TemplateSpecializationTypeLoc>()) {
            for (unsigned i = 0; i < instance.getNumArgs(); ++i) scan_argument(instance.getArgLoc(i));
            link_if_students(instance.getType()->getAsCXXRecordDecl());

        } else if (const auto array = type.getAs<clang::ArrayTypeLoc>()) {
            push(array.getSizeExpr());
        } else if (const auto alias = type.getAs<clang::TypedefTypeLoc>()) {
            link_if_students(alias.getTypePtr()->getDecl());
        } else if (const auto record = type.getAs<clang::RecordTypeLoc>()) {
            link_if_students(record.getType()->getAsTagDecl());
        } else if (const auto declared = type.getAs<clang::DecltypeTypeLoc>()) {
            push(declared.getUnderlyingExpr(), /*dormant=*/true);
        }
    }
}

void Scanner::scan_qualifier(clang::NestedNameSpecifierLoc qualifier) {
    for (const clang::TypeLoc type : types_in(qualifier)) scan_type(type);
}

void Scanner::scan_argument(const clang::TemplateArgumentLoc& argument) {
    const auto kind = argument.getArgument().getKind();
    if (kind == clang::TemplateArgument::Expression) push(argument.getSourceExpression());
    if (kind == clang::TemplateArgument::Type) scan_type(argument.getTypeSourceInfo());
}

void Scanner::scan_default_arguments(const clang::TemplateDecl* generic) {
    if (generic == nullptr) return;
    for (const auto* parameter : *generic->getTemplateParameters()) {
        const auto* value = dyn_cast<clang::NonTypeTemplateParmDecl>(parameter);
        if (value != nullptr && value->hasDefaultArgument()) scan_argument(value->getDefaultArgument());
    }
}

}  // namespace grader
