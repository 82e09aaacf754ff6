#include "analysis/plugin/facts/type_traits.h"

#include <clang/AST/DeclTemplate.h>
#include <clang/Sema/Overload.h>
#include <clang/Sema/Sema.h>

namespace grader {
namespace {

const clang::CXXRecordDecl* class_of(clang::QualType type) {
    const clang::CXXRecordDecl* declared = type->getAsCXXRecordDecl();
    return declared != nullptr ? declared->getDefinition() : nullptr;
}

/// Its own, or else those of a base.
std::vector<const clang::NamedDecl*> members_named(clang::QualType type, llvm::StringRef name) {
    std::vector<const clang::NamedDecl*> found;
    const clang::CXXRecordDecl* defined = class_of(type);
    if (defined == nullptr) return found;
    for (const clang::Decl* member : defined->decls()) {
        const auto* named = llvm::dyn_cast<clang::NamedDecl>(member);
        if (named != nullptr && named->getNameAsString() == name) found.push_back(named);
    }
    for (const clang::CXXBaseSpecifier& base : defined->bases()) {
        if (found.empty()) found = members_named(base.getType(), name);
    }
    return found;
}

clang::QualType member_type(clang::QualType type, llvm::StringRef name) {
    const auto found = members_named(type, name);
    const auto* alias = found.empty() ? nullptr : llvm::dyn_cast<clang::TypedefNameDecl>(found.front());
    return alias != nullptr ? alias->getUnderlyingType() : clang::QualType();
}

bool is_settled(clang::QualType type) {
    return !type.isNull() && !type->isDependentType() && !type->isUndeducedType() && !type->containsErrors();
}

const clang::FunctionProtoType* function_type_of(clang::QualType type) {
    return (type->isPointerType() ? type->getPointeeType() : type)->getAs<clang::FunctionProtoType>();
}

}  // namespace

bool is_container_type(clang::QualType type) { return !members_named(type, "begin").empty(); }

bool is_iterator_type(clang::QualType type) {
    return type->isObjectPointerType() || type->isArrayType() || !members_named(type, "operator++").empty();
}

bool has_random_access(clang::QualType iterator) {
    return !iterator->isRecordType() || !members_named(iterator, "operator[]").empty();
}

bool is_callable_type(clang::QualType type) {
    return function_type_of(type) != nullptr || !members_named(type, "operator()").empty();
}

clang::QualType element_through(clang::QualType iterator) {
    if (iterator->isPointerType()) return iterator->getPointeeType();
    if (const clang::QualType container = member_type(iterator, "container_type"); !container.isNull()) {
        const clang::QualType item = member_type(container, "value_type");
        return !item.isNull() && container.isConstQualified() ? item.withConst() : item;
    }
    const auto readers = members_named(iterator, "operator*");
    const clang::FunctionDecl* reader = readers.empty() ? nullptr : readers.front()->getAsFunction();
    if (reader == nullptr || !is_settled(reader->getReturnType())) return {};
    const clang::QualType element = reader->getReturnType().getNonReferenceType().getCanonicalType();
    // An iterator into a stream stands for its own element.
    return element.getUnqualifiedType() == iterator.getCanonicalType().getUnqualifiedType()
               ? clang::QualType()
               : element;
}

std::optional<CallShape> shape_of_callable(clang::QualType type) {
    if (const clang::FunctionProtoType* function = function_type_of(type))
        return CallShape{function->getParamTypes().vec(), function->getNumParams(),
                         function->getReturnType()};
    const auto operators = members_named(type, "operator()");
    const clang::FunctionDecl* call = operators.size() == 1 ? operators.front()->getAsFunction() : nullptr;
    if (call == nullptr || call->isInvalidDecl()) return std::nullopt;
    CallShape shape{.required = call->getMinRequiredArguments(), .result = call->getReturnType()};
    for (const clang::ParmVarDecl* parameter : call->parameters()) {
        if (parameter->isParameterPack()) return std::nullopt;
        shape.parameters.push_back(parameter->getType());
    }
    if (const clang::FunctionTemplateDecl* generic = call->getDescribedFunctionTemplate()) {
        for (const clang::FunctionDecl* instance : generic->specializations()) {
            if (!instance->isInvalidDecl()) shape.result = instance->getReturnType();
        }
    }
    if (!is_settled(shape.result)) shape.result = {};
    if (class_of(type)->isLambda()) shape.lambda = class_of(type)->getLocation();
    return shape;
}

bool converts_to(clang::QualType from, clang::QualType to, clang::SourceLocation place, clang::Sema& sema) {
    if (!is_settled(from) || !is_settled(to)) return true;
    from = from.getNonReferenceType().getUnqualifiedType();
    to = to.getNonReferenceType().getUnqualifiedType();
    if (sema.Context.hasSameUnqualifiedType(from, to)) return true;
    if (from->isVoidType() || to->isVoidType()) return false;
    const clang::Sema::SFINAETrap trap(sema);
    clang::OpaqueValueExpr value(place, from, clang::VK_LValue);
    return !sema.TryImplicitConversion(&value, to, /*SuppressUserConversions=*/false,
                                       clang::Sema::AllowedExplicit::Conversions,
                                       /*InOverloadResolution=*/false,
                                       /*CStyle=*/false, /*AllowObjCWritebackConversion=*/false)
                .isBad();
}

}  // namespace grader
