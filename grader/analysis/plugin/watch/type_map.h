#pragma once

#include <clang/AST/ASTContext.h>

#include "model/watch_map.h"

namespace grader {

/// Describes types for the watcher. It is for use once the whole unit has been parsed.
class TypeMap {
public:
    TypeMap(clang::ASTContext& context, std::vector<MappedType>& types) : context_(context), types_(types) {}

    int number_of(clang::QualType type);

private:
    MappedType described(clang::QualType type);
    MappedType described_record(const clang::RecordDecl& record);
    MappedType described_library_class(const clang::RecordDecl& record);
    void add_fields(const clang::RecordDecl& record, std::int64_t start, MappedType& mapped);

    clang::ASTContext& context_;
    std::vector<MappedType>& types_;
    llvm::DenseMap<const clang::Type*, int> numbers_;
};

}  // namespace grader
