#include "analysis/rules/type_parts.h"

#include <clang/AST/ASTContext.h>

namespace grader {

using llvm::dyn_cast;
using llvm::isa;

namespace {

/// What a pointer, reference, array or function type is built from.
llvm::SmallVector<clang::QualType> types_within(const clang::Type& type) {
    if (const auto* reference = dyn_cast<clang::ReferenceType>(&type))
        return {reference->getPointeeTypeAsWritten()};
    if (isa<clang::PointerType, clang::MemberPointerType>(type)) return {type.getPointeeType()};
    if (const auto* array = dyn_cast<clang::ArrayType>(&type)) return {array->getElementType()};
    if (const auto* expansion = dyn_cast<clang::PackExpansionType>(&type)) return {expansion->getPattern()};
    llvm::SmallVector<clang::QualType> types;
    if (const auto* function = dyn_cast<clang::FunctionProtoType>(&type)) {
        types.push_back(function->getReturnType());
        llvm::append_range(types, function->param_types());
    }
    return types;
}

/// A friend that is defined in a class template is instantiated with that class, though it is no member.
const clang::Decl* declaration_around(const clang::Decl& decl) {
    const bool is_friend = decl.getFriendObjectKind() != clang::Decl::FOK_None;
    return llvm::cast_or_null<clang::Decl>(is_friend ? decl.getLexicalDeclContext() : decl.getDeclContext());
}

bool is_systems(const clang::Decl& decl) {
    return decl.getASTContext().getSourceManager().isInSystemHeader(decl.getLocation());
}

/// The arguments of an instance that its user must have chosen. A library's defaults are its own affair, as
/// are the arguments of its inner templates, such as iterators.
llvm::ArrayRef<clang::TemplateArgument> chosen_arguments(
    const clang::ClassTemplateSpecializationDecl& instance) {
    const clang::ClassTemplateDecl& generic = *instance.getSpecializedTemplate()->getMostRecentDecl();
    if (is_systems(generic) && generic.getName().starts_with("_")) return {};
    const auto arguments = instance.getTemplateArgs().asArray();
    std::size_t count = 0;
    for (const clang::NamedDecl* parameter : *generic.getTemplateParameters()) {
        const auto* type = dyn_cast<clang::TemplateTypeParmDecl>(parameter);
        if (type != nullptr && type->hasDefaultArgument()) break;
        ++count;
    }
    return arguments.take_front(count);
}

}  // namespace

llvm::ArrayRef<clang::TemplateArgument> template_arguments_of(const clang::Decl& decl) {
    if (const auto* type = dyn_cast<clang::ClassTemplateSpecializationDecl>(&decl))
        return type->getTemplateArgs().asArray();
    if (const auto* variable = dyn_cast<clang::VarTemplateSpecializationDecl>(&decl))
        return variable->getTemplateArgs().asArray();
    const auto* function = dyn_cast<clang::FunctionDecl>(&decl);
    if (function == nullptr || function->getTemplateSpecializationArgs() == nullptr) return {};
    return function->getTemplateSpecializationArgs()->asArray();
}

TypeSplitter::TypeSplitter(const clang::Decl& holder) {
    for (const clang::Decl* at = &holder; at != nullptr; at = declaration_around(*at)) {
        for (const auto& argument : template_arguments_of(*at)) note_passed_in(argument);
    }
}

void TypeSplitter::note_passed_in(const clang::TemplateArgument& argument) {
    if (argument.getKind() == clang::TemplateArgument::Pack) {
        for (const auto& element : argument.pack_elements()) note_passed_in(element);
    } else if (argument.getKind() == clang::TemplateArgument::Template) {
        if (const auto* generic = argument.getAsTemplate().getAsTemplateDecl())
            passed_in_.insert(generic->getCanonicalDecl());
    } else if (argument.getKind() == clang::TemplateArgument::Type) {
        const clang::Type* type = argument.getAsType().getCanonicalType().getTypePtr();
        if (!passed_in_.insert(type).second) return;
        for (const clang::QualType inner : types_within(*type)) note_passed_in(inner);
        if (const auto* record = type->getAsCXXRecordDecl()) {
            for (const auto& inner : template_arguments_of(*record)) note_passed_in(inner);
        }
    }
}

void TypeSplitter::add_written(clang::QualType type, TypeParts& parts) const {
    if (type.isNull()) return;
    const clang::Type* bare = type.getTypePtr();
    if (const auto* alias = dyn_cast<clang::TypedefType>(bare)) {
        parts.push_back({alias->getDecl()});
        if (alias->getDecl()->isCXXClassMember() && is_systems(*alias->getDecl())) {
            add_deduced(type, parts);
        } else {
            add_written(alias->desugar(), parts);
        }
    } else if (const auto* instance = dyn_cast<clang::TemplateSpecializationType>(bare)) {
        add_written_instance(*instance, parts);
    } else if (const auto* guided = dyn_cast<clang::DeducedTemplateSpecializationType>(bare)) {
        if (guided->getTemplateName().getAsSubstTemplateTemplateParm() == nullptr)
            parts.push_back({guided->getTemplateName().getAsTemplateDecl()});
        add_deduced(type, parts);
    } else if (isa<clang::SubstTemplateTypeParmType, clang::AutoType, clang::DecltypeType,
                   clang::TypeOfExprType, clang::UnaryTransformType>(bare)) {
        add_deduced(type, parts);
    } else if (isa<clang::TagType, clang::BuiltinType>(bare)) {
        parts.push_back({bare->getAsTagDecl(), type});
    } else if (const clang::QualType plainer = bare->getLocallyUnqualifiedSingleStepDesugaredType();
               plainer.getTypePtr() != bare) {
        add_written(plainer, parts);
    } else {
        for (const clang::QualType inner : types_within(*bare)) add_written(inner, parts);
    }
    add_written(qualifier_of(*bare), parts);
    for (const auto& argument : dependent_arguments_of(*bare)) add_written(argument, parts);
}

void TypeSplitter::add_written_instance(const clang::TemplateSpecializationType& instance,
                                        TypeParts& parts) const {
    const clang::QualType type(&instance, 0);
    const clang::TemplateDecl* generic = instance.getTemplateName().getAsTemplateDecl();
    const bool is_parameter = instance.getTemplateName().getAsSubstTemplateTemplateParm() != nullptr;
    parts.push_back({generic, instance.isTypeAlias() ? clang::QualType() : type, is_parameter});
    for (const auto& argument : instance.template_arguments()) add_written(argument, parts);
    if (instance.isTypeAlias() && !is_parameter) add_written(instance.getAliasedType(), parts);
}

void TypeSplitter::add_written(Qualifier qualifier, TypeParts& parts) const {
    for (const clang::Type* type : types_in(qualifier)) {
        TypeParts scopes;
        add_written(clang::QualType(type, 0), scopes);
        for (TypePart& scope : scopes) scope.is_only_a_scope = true;
        llvm::append_range(parts, scopes);
    }
}

void TypeSplitter::add_written(const clang::TemplateArgument& argument, TypeParts& parts) const {
    if (argument.getKind() == clang::TemplateArgument::Pack) {
        for (const auto& element : argument.pack_elements()) add_written(element, parts);
    } else if (argument.getKind() == clang::TemplateArgument::Type) {
        add_written(argument.getAsType(), parts);
    } else if (argument.getKind() == clang::TemplateArgument::Template) {
        const clang::TemplateDecl* generic = argument.getAsTemplate().getAsTemplateDecl();
        if (generic != nullptr)
            parts.push_back({generic, {}, passed_in_.contains(generic->getCanonicalDecl())});
    }
}

void TypeSplitter::add_deduced(clang::QualType type, TypeParts& parts) const {
    if (type.isNull()) return;
    const clang::Type* bare = type.getCanonicalType().getTypePtr();
    const clang::TagDecl* tag = bare->getAsTagDecl();
    const auto* instance = llvm::dyn_cast_or_null<clang::ClassTemplateSpecializationDecl>(tag);
    const bool is_passed_in =
        passed_in_.contains(bare) ||
        (instance != nullptr && passed_in_.contains(instance->getSpecializedTemplate()->getCanonicalDecl()));
    if (tag != nullptr || isa<clang::BuiltinType>(bare)) parts.push_back({tag, {bare, 0}, is_passed_in});
    for (const clang::QualType inner : types_within(*bare)) add_deduced(inner, parts);
    if (instance == nullptr) return;
    for (const auto& argument : chosen_arguments(*instance)) add_deduced(argument, parts);
}

void TypeSplitter::add_deduced(const clang::TemplateArgument& argument, TypeParts& parts) const {
    if (argument.getKind() == clang::TemplateArgument::Pack) {
        for (const auto& element : argument.pack_elements()) add_deduced(element, parts);
    } else if (argument.getKind() == clang::TemplateArgument::Type) {
        add_deduced(argument.getAsType(), parts);
    }
}

}  // namespace grader
