#include "analysis/graph/declarations.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/Mangle.h>
#include <clang/Index/USRGeneration.h>

namespace grader {

using llvm::dyn_cast;
using llvm::isa;

const clang::Decl& definition_of(const clang::Decl& decl) {
    const clang::Decl* found = nullptr;
    if (const auto* function = dyn_cast<clang::FunctionDecl>(&decl)) {
        for (const auto* other : function->redecls()) {
            if (other->doesThisDeclarationHaveABody()) return *other;
        }
    } else if (const auto* variable = dyn_cast<clang::VarDecl>(&decl)) {
        found = variable->getInitializingDeclaration();
    } else if (const auto* type = dyn_cast<clang::TagDecl>(&decl)) {
        found = type->getDefinition();
    }
    return found != nullptr ? *found : *decl.getCanonicalDecl();
}

bool is_defined(const clang::Decl& decl) {
    if (const auto* function = dyn_cast<clang::FunctionDecl>(&decl)) {
        if (function->isImplicit() || function->isDefaulted() || function->isDeleted()) return true;
        const auto* pattern = function->getTemplateInstantiationPattern();
        return function->hasBody() || (pattern != nullptr && (pattern->hasBody() || pattern->isDefaulted()));
    }
    if (const auto* variable = dyn_cast<clang::VarDecl>(&decl)) {
        const auto* pattern = variable->getTemplateInstantiationPattern();
        return variable->hasDefinition() != clang::VarDecl::DeclarationOnly ||
               (pattern != nullptr && pattern->hasDefinition() != clang::VarDecl::DeclarationOnly);
    }
    return true;
}

bool is_students(const clang::Decl& decl, const StudentCode& student) {
    // The compiler declares a built-in function at the place where it is first used.
    const clang::Decl& definition = definition_of(decl);
    const bool is_built_in = definition.isImplicit() && isa<clang::FunctionDecl>(definition) &&
                             definition.getDeclContext()->getRedeclContext()->isTranslationUnit();
    return !is_built_in && student.holds(definition.getLocation());
}

const clang::Decl& origin_of(const clang::Decl& decl) {
    const clang::Decl* pattern = nullptr;
    if (const auto* function = dyn_cast<clang::FunctionDecl>(&decl)) {
        pattern = function->getTemplateInstantiationPattern();
    } else if (const auto* variable = dyn_cast<clang::VarDecl>(&decl)) {
        pattern = variable->getTemplateInstantiationPattern();
    } else if (const auto* type = dyn_cast<clang::CXXRecordDecl>(&decl)) {
        pattern = type->getTemplateInstantiationPattern();
    }
    return *(pattern != nullptr ? pattern : &decl)->getCanonicalDecl();
}

bool is_part_of_lambda(const clang::Decl& decl) {
    const auto* method = dyn_cast<clang::CXXMethodDecl>(&decl);
    return method != nullptr && method->getParent()->isLambda();
}

std::string plain_name(const clang::Decl& decl) {
    const auto* named = dyn_cast<clang::NamedDecl>(&decl);
    if (named == nullptr) return {};
    std::string name = named->getNameAsString();
    for (const auto* scope = decl.getDeclContext(); scope != nullptr && !scope->isFunctionOrMethod();
         scope = scope->getParent()) {
        const auto* outer = dyn_cast<clang::NamedDecl>(scope);
        if (outer == nullptr || outer->getIdentifier() == nullptr || scope->isInlineNamespace()) continue;
        name.insert(0, outer->getName().str() + "::");
    }
    return name;
}

std::string variable_name(const clang::VarDecl& variable) {
    if (!isa<clang::DecompositionDecl>(variable)) return plain_name(variable);
    std::string name;
    llvm::raw_string_ostream stream(name);
    variable.printName(stream, variable.getASTContext().getPrintingPolicy());
    return name;
}

std::vector<const clang::NamedDecl*> look_up(llvm::StringRef name, const clang::DeclContext& scope) {
    name.consume_front("::");
    const auto [first, rest] = name.split("::");
    std::vector<const clang::NamedDecl*> found;
    if (first.empty()) return found;
    for (const clang::NamedDecl* decl : scope.lookup(&scope.getParentASTContext().Idents.get(first))) {
        decl = decl->getUnderlyingDecl();
        if (rest.empty()) {
            found.push_back(decl);
            continue;
        }
        if (const auto* generic = dyn_cast<clang::ClassTemplateDecl>(decl))
            decl = generic->getTemplatedDecl();
        if (isa<clang::NamespaceDecl, clang::TagDecl>(decl))
            llvm::append_range(found,
                               look_up(rest, *llvm::cast<clang::DeclContext>(decl)->getPrimaryContext()));
    }
    return found;
}

bool is_tail_of(llvm::StringRef name, llvm::StringRef qualified) {
    if (name.consume_front("::")) return name == qualified;
    return qualified.consume_back(name) && (qualified.empty() || qualified.ends_with("::"));
}

bool has_symbol(const clang::Decl& decl) {
    if (decl.isTemplated() || decl.isImplicit()) return false;
    if (const auto* function = dyn_cast<clang::FunctionDecl>(&decl)) {
        return !isa<clang::CXXDeductionGuideDecl>(function) && !function->isPureVirtual();
    }
    const auto* variable = dyn_cast<clang::VarDecl>(&decl);
    return variable != nullptr && variable->hasGlobalStorage();
}

std::string usr_of(const clang::Decl& decl) {
    llvm::SmallString<128> usr;
    clang::index::generateUSRForDecl(&decl, usr);
    return usr.str().str();
}

std::string symbol_of(const clang::Decl& decl) {
    return clang::ASTNameGenerator(decl.getASTContext()).getName(decl.getMostRecentDecl());
}

std::string symbol_behind(const clang::Decl& decl) {
    for (const auto* other : decl.redecls()) {
        if (const auto* alias = other->getAttr<clang::AliasAttr>()) return alias->getAliasee().str();
        if (const auto* chooser = other->getAttr<clang::IFuncAttr>()) return chooser->getResolver().str();
    }
    return symbol_of(decl);
}

const clang::Type* signature_of(clang::QualType type, const clang::ASTContext& context) {
    if (type.isNull()) return nullptr;
    if (const auto pointee = type->getPointeeType(); !pointee.isNull()) type = pointee;
    const auto* function = type->getAs<clang::FunctionProtoType>();
    if (function == nullptr || function->isDependentType()) return nullptr;
    const auto bare = context.getFunctionType(function->getReturnType(), function->getParamTypes(), {});
    return bare.getCanonicalType().getTypePtr();
}

}  // namespace grader
