#include "analysis/rules/type_uses.h"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

namespace grader {

using llvm::dyn_cast;
using llvm::isa;

namespace {

/// Whether the expression is a parameter, or a member or an element of one, however it is got at.
bool is_part_of_parameter(const clang::Expr* value) {
    llvm::DenseSet<const clang::Expr*> seen;  // A variable's initialiser may name the variable.
    while (value != nullptr && seen.insert(value).second) {
        value = value->IgnoreUnlessSpelledInSource();
        if (const auto* name = dyn_cast<clang::DeclRefExpr>(value)) {
            const clang::ValueDecl* decl = name->getDecl();
            if (const auto* binding = dyn_cast<clang::BindingDecl>(decl)) decl = binding->getDecomposedDecl();
            const auto* variable = llvm::dyn_cast_or_null<clang::VarDecl>(decl);
            if (variable == nullptr || isa<clang::ParmVarDecl>(variable)) return variable != nullptr;
            value = variable->getInit();
        } else if (const auto* member = dyn_cast<clang::MemberExpr>(value)) {
            value = member->getBase();
        } else if (const auto* call = dyn_cast<clang::CXXMemberCallExpr>(value)) {
            value = call->getImplicitObjectArgument();
        } else if (const auto* overloaded = dyn_cast<clang::CXXOperatorCallExpr>(value)) {
            value = overloaded->getArg(0);
        } else if (const auto* element = dyn_cast<clang::ArraySubscriptExpr>(value)) {
            value = element->getBase();
        } else if (const auto* unary = dyn_cast<clang::UnaryOperator>(value)) {
            value = unary->getSubExpr();
        } else {
            return false;
        }
    }
    return false;
}

/// The type that an expression spells out, if it does.
const clang::TypeSourceInfo* type_written_in(const clang::Stmt& code) {
    if (const auto* made = dyn_cast<clang::CXXTemporaryObjectExpr>(&code)) return made->getTypeSourceInfo();
    if (const auto* made = dyn_cast<clang::CXXUnresolvedConstructExpr>(&code))
        return made->getTypeSourceInfo();
    if (const auto* made = dyn_cast<clang::CXXScalarValueInitExpr>(&code)) return made->getTypeSourceInfo();
    if (const auto* made = dyn_cast<clang::CompoundLiteralExpr>(&code)) return made->getTypeSourceInfo();
    if (const auto* made = dyn_cast<clang::CXXNewExpr>(&code)) return made->getAllocatedTypeSourceInfo();
    if (const auto* cast = dyn_cast<clang::ExplicitCastExpr>(&code)) return cast->getTypeInfoAsWritten();
    return nullptr;
}

/// Whether it makes an object without naming its class: a call's result, or a list in braces. A conversion
/// that nobody wrote is the choice of whatever asks for it.
bool makes_unnamed_object(const clang::Expr& value) {
    if (!value.isPRValue() || !value.getType()->isRecordType()) return false;
    // The compiler puts both braces of a list that it supplies in one place.
    const auto has_braces = [](clang::SourceRange range) { return range.getBegin() != range.getEnd(); };
    if (const auto* made = dyn_cast<clang::CXXConstructExpr>(&value))
        return made->isListInitialization() && has_braces(made->getSourceRange());
    if (const auto* list = dyn_cast<clang::InitListExpr>(&value)) return has_braces(list->getSourceRange());
    return isa<clang::CallExpr>(value);
}

const clang::TemplateDecl* template_behind(const clang::Decl& decl) {
    if (const auto* type = dyn_cast<clang::ClassTemplateSpecializationDecl>(&decl))
        return type->getSpecializedTemplate();
    const auto* function = dyn_cast<clang::FunctionDecl>(&decl);
    return function != nullptr ? function->getPrimaryTemplate() : nullptr;
}

class TypeUseFinder {
public:
    explicit TypeUseFinder(const clang::Decl& holder) : splitter_(holder) {}

    std::vector<TypeUse> found() && { return std::move(uses_); }

    void add(const clang::TypeSourceInfo* type) {
        if (type != nullptr) add(type->getTypeLoc().getBeginLoc(), type->getType());
    }

    void add_declared(const clang::DeclaratorDecl& decl) {
        const clang::SourceLocation start = decl.getTypeSpecStartLoc();
        add(start.isValid() ? start : decl.getLocation(), decl.getType());
    }

    void add_signature(const clang::FunctionDecl& function) {
        const clang::SourceLocation result = function.getReturnTypeSourceRange().getBegin();
        add(result.isValid() ? result : function.getLocation(), function.getReturnType());
        for (const auto* parameter : function.parameters()) add_declared(*parameter);
        add_default_arguments(function);
    }

    /// A template's defaults, where this instance has taken them.
    void add_default_arguments(const clang::Decl& instance) {
        const clang::TemplateDecl* generic = template_behind(instance);
        if (generic == nullptr) return;
        for (const auto& [parameter, argument] :
             llvm::zip(*generic->getTemplateParameters(), template_arguments_of(instance))) {
            const auto* type = dyn_cast<clang::TemplateTypeParmDecl>(parameter);
            if (type == nullptr || !type->hasDefaultArgument()) continue;
            const clang::TemplateArgumentLoc& fallback = type->getDefaultArgument();
            if (clang::isSubstitutedDefaultArgument(instance.getASTContext(), argument, parameter,
                                                    template_arguments_of(instance), type->getDepth())) {
                add(fallback.getLocation(), fallback.getArgument());
            }
        }
    }

    void add_site(const Site& site) {
        dormant_ = site.dormant;
        const clang::Stmt& code = *site.code;
        if (const auto* declarations = dyn_cast<clang::DeclStmt>(&code)) {
            for (const auto* decl : declarations->decls()) add_local(dyn_cast<clang::VarDecl>(decl));
        } else if (const auto* handler = dyn_cast<clang::CXXCatchStmt>(&code)) {
            add_local(handler->getExceptionDecl());
        } else if (const auto* type = type_written_in(code)) {
            add(type);
        } else if (const auto* value = dyn_cast<clang::Expr>(&code); value && makes_unnamed_object(*value)) {
            uses_.push_back({.where = value->getBeginLoc(), .is_written = false, .dormant = dormant_});
            splitter_.add_deduced(value->getType(), uses_.back().parts);
        } else {
            add_name<clang::DeclRefExpr>(code);
            add_name<clang::MemberExpr>(code);
            add_name<clang::OverloadExpr>(code);
            add_name<clang::DependentScopeDeclRefExpr>(code);
            add_name<clang::CXXDependentScopeMemberExpr>(code);
        }
    }

private:
    template <typename Written>
    void add(clang::SourceLocation where, const Written& written) {
        uses_.push_back({.where = where, .dormant = dormant_});
        splitter_.add_written(written, uses_.back().parts);
    }

    /// A static one is a node of its own.
    void add_local(const clang::VarDecl* variable) {
        if (variable == nullptr || variable->isImplicit() || !variable->hasLocalStorage()) return;
        if (variable->getType()->getContainedAutoType() != nullptr &&
            is_part_of_parameter(variable->getInit()))
            return;
        add_declared(*variable);
    }

    template <typename Name>
    void add_name(const clang::Stmt& code) {
        const auto* name = dyn_cast<Name>(&code);
        if (name == nullptr) return;
        if (name->getQualifier()) add(name->getQualifierLoc().getBeginLoc(), name->getQualifier());
        for (const auto& argument : name->template_arguments())
            add(argument.getLocation(), argument.getArgument());
    }

    TypeSplitter splitter_;
    bool dormant_ = false;
    std::vector<TypeUse> uses_;
};

}  // namespace

std::vector<TypeUse> type_uses_in(const Node& node) {
    TypeUseFinder finder(*node.decl);
    if (node.function() != nullptr && !node.decl->isImplicit()) finder.add_signature(*node.function());
    if (node.variable() != nullptr) finder.add_declared(*node.variable());
    for (const Site* site : node.sites) finder.add_site(*site);
    return std::move(finder).found();
}

std::vector<TypeUse> type_uses_in_layout(const clang::CXXRecordDecl& type) {
    TypeUseFinder finder(type);
    finder.add_default_arguments(type);
    for (const auto& base : type.bases()) finder.add(base.getTypeSourceInfo());
    for (const auto* field : type.fields()) finder.add_declared(*field);
    return std::move(finder).found();
}

}  // namespace grader
