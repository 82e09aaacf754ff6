#include "analysis/plugin/watch/type_map.h"

#include <clang/AST/DeclCXX.h>
#include <clang/AST/RecordLayout.h>
#include <llvm/ADT/StringSwitch.h>

namespace grader {
namespace {

using TypeForm = MappedType::Form;

/// The type of a field or an alias of the class or of its first base. Null if there is none.
clang::QualType type_in(const clang::RecordDecl& record, llvm::StringRef name) {
    for (const clang::NamedDecl* found : record.lookup(&record.getASTContext().Idents.get(name))) {
        if (const auto* alias = llvm::dyn_cast<clang::TypedefNameDecl>(found))
            return alias->getUnderlyingType();
        if (const auto* field = llvm::dyn_cast<clang::FieldDecl>(found)) return field->getType();
    }
    const auto* derived = llvm::dyn_cast<clang::CXXRecordDecl>(&record);
    if (derived == nullptr || derived->getNumBases() == 0) return {};
    return type_in(*derived->bases_begin()->getType()->getAsRecordDecl(), name);
}

/// A lambda's fields have no names of their own.
std::string name_of_field(const clang::FieldDecl& field) {
    const auto* closure = llvm::dyn_cast<clang::CXXRecordDecl>(field.getParent());
    if (closure == nullptr || !closure->isLambda()) return field.getName().str();
    if (field.getFieldIndex() >= closure->capture_size()) return "";
    const clang::LambdaCapture& capture = *std::next(closure->captures_begin(), field.getFieldIndex());
    return capture.capturesVariable() ? capture.getCapturedVar()->getName().str() : "";
}

}  // namespace

int TypeMap::number_of(clang::QualType type) {
    if (type.isNull() || type->isDependentType() || type->isUndeducedType()) return 0;
    type = type.getCanonicalType();
    const auto [known, is_new] = numbers_.try_emplace(type.getTypePtr(), static_cast<int>(types_.size()));
    const int number = known->second;
    if (!is_new) return number;
    // It has its number first, since a node points to its own type.
    types_.emplace_back();
    MappedType mapped = described(type);
    if (!type->isIncompleteType() && type->isObjectType() && type->isConstantSizeType())
        mapped.size = context_.getTypeSizeInChars(type).getQuantity();
    if (type->isReferenceType()) mapped.size = sizeof(void*);
    types_[number] = std::move(mapped);
    return number;
}

MappedType TypeMap::described(clang::QualType type) {
    if (type->isReferenceType())
        return {.form = TypeForm::reference, .element = number_of(type->getPointeeType())};
    if (type->isIncompleteType()) return {};
    if (type->isPointerType())
        return {.form = TypeForm::pointer, .element = number_of(type->getPointeeType())};
    if (const clang::ArrayType* array = context_.getAsArrayType(type)) {
        const clang::QualType element = array->getElementType();
        return {.form = TypeForm::array,
                .element = number_of(element->isConstantSizeType() ? element
                                                                   : context_.getBaseElementType(element))};
    }
    if (type->isBooleanType()) return {.form = TypeForm::boolean};
    if (type->isCharType()) return {.form = TypeForm::character};
    if (type->isRealFloatingType()) return {.form = TypeForm::real};
    if (type->isIntegralOrEnumerationType() && context_.getTypeSize(type) <= 64) {
        MappedType mapped{.form = type->isSignedIntegerOrEnumerationType() ? TypeForm::whole
                                                                           : TypeForm::unsigned_whole};
        if (const auto* enumeration = llvm::dyn_cast_or_null<clang::EnumDecl>(type->getAsTagDecl())) {
            for (const clang::EnumConstantDecl* each : enumeration->enumerators())
                mapped.fields.push_back({each->getName().str(), each->getInitVal().getSExtValue()});
        }
        return mapped;
    }
    const clang::RecordDecl* record = type->getAsRecordDecl();
    return record != nullptr && !record->isUnion() && !record->isInvalidDecl() ? described_record(*record)
                                                                               : MappedType();
}

MappedType TypeMap::described_record(const clang::RecordDecl& record) {
    const bool is_librarys =
        record.isFromASTFile() || context_.getSourceManager().isInSystemHeader(record.getLocation());
    if (is_librarys && record.getName() != "pair") return described_library_class(record);
    MappedType mapped{.form = TypeForm::record};
    add_fields(record, 0, mapped);
    return mapped.fields.empty() ? MappedType() : mapped;
}

MappedType TypeMap::described_library_class(const clang::RecordDecl& record) {
    const llvm::StringRef name = record.getName();
    // Each of these starts with the one member that matters.
    const llvm::StringRef member = llvm::StringSwitch<llvm::StringRef>(name)
                                       .Case("array", "_M_elems")
                                       .Case("__normal_iterator", "_M_current")
                                       .Case("shared_ptr", "_M_ptr")
                                       .Case("unique_ptr", "pointer")
                                       .Case("stack", "c")
                                       .Case("queue", "c")
                                       .Default("");
    if (!member.empty()) {
        const clang::QualType inner = type_in(record, member);
        return inner.isNull() ? MappedType() : described(inner.getCanonicalType());
    }
    const TypeForm form = llvm::StringSwitch<TypeForm>(name)
                              .Case("basic_string", TypeForm::string)
                              .Case("vector", TypeForm::vector)
                              .Case("deque", TypeForm::deque)
                              .Case("list", TypeForm::list)
                              .Case("set", TypeForm::tree)
                              .Case("multiset", TypeForm::tree)
                              .Case("map", TypeForm::tree)
                              .Case("multimap", TypeForm::tree)
                              .Default(TypeForm::opaque);
    const clang::QualType element =
        record.isInStdNamespace() ? type_in(record, "value_type") : clang::QualType();
    if (element.isNull() || (form == TypeForm::vector && element->isBooleanType()) ||
        (form == TypeForm::string && !element->isCharType()))
        return {};
    return {.form = form, .element = number_of(element)};
}

void TypeMap::add_fields(const clang::RecordDecl& record, std::int64_t start, MappedType& mapped) {
    const clang::ASTRecordLayout& layout = context_.getASTRecordLayout(&record);
    if (const auto* derived = llvm::dyn_cast<clang::CXXRecordDecl>(&record)) {
        for (const clang::CXXBaseSpecifier& base : derived->bases()) {
            const clang::CXXRecordDecl* type = base.getType()->getAsCXXRecordDecl();
            if (!base.isVirtual() && !type->isInStdNamespace())
                add_fields(*type, start + layout.getBaseClassOffset(type).getQuantity(), mapped);
        }
    }
    for (const clang::FieldDecl* field : record.fields()) {
        const std::string name = name_of_field(*field);
        const auto offset =
            static_cast<std::int64_t>(layout.getFieldOffset(field->getFieldIndex()) / CHAR_BIT);
        if (!name.empty() && !field->isBitField())
            mapped.fields.push_back({name, start + offset, number_of(field->getType())});
    }
}

}  // namespace grader
