#include "analysis/rules/listed_type.h"

#include "analysis/graph/declarations.h"

namespace grader {
namespace {

const clang::Type* built_in_named(llvm::StringRef name, const clang::ASTContext& context) {
    if (name == "unsigned") return context.UnsignedIntTy.getTypePtr();
    for (const clang::CanQualType type :
         {context.BoolTy,   context.CharTy,          context.SignedCharTy, context.UnsignedCharTy,
          context.WCharTy,  context.Char8Ty,         context.Char16Ty,     context.Char32Ty,
          context.ShortTy,  context.UnsignedShortTy, context.IntTy,        context.UnsignedIntTy,
          context.LongTy,   context.UnsignedLongTy,  context.LongLongTy,   context.UnsignedLongLongTy,
          context.Int128Ty, context.FloatTy,         context.DoubleTy,     context.LongDoubleTy}) {
        const auto* built_in = llvm::cast<clang::BuiltinType>(type.getTypePtr());
        if (built_in->getName(context.getPrintingPolicy()) == name) return built_in;
    }
    return nullptr;
}

}  // namespace

ListedType::ListedType(std::string listed, const clang::ASTContext& context)
    : name_(std::move(listed)), built_in_(built_in_named(name_, context)) {
    for (const std::string& spelling : {name_, "std::" + name_}) {
        for (const clang::NamedDecl* decl : look_up(spelling, *context.getTranslationUnitDecl())) {
            declarations_.push_back(decl->getCanonicalDecl());
            const auto* alias = llvm::dyn_cast<clang::TypedefNameDecl>(decl);
            if (alias != nullptr && alias->getUnderlyingType()->getAsTagDecl() != nullptr)
                class_aliases_.push_back(alias);
        }
    }
}

bool ListedType::names(const clang::NamedDecl& decl) const {
    if (decl.getIdentifier() == nullptr || !llvm::StringRef(name_).ends_with(decl.getName())) return false;
    return llvm::is_contained(declarations_, decl.getCanonicalDecl()) || is_tail_of(name_, plain_name(decl));
}

bool ListedType::stands_for(clang::QualType type,
                            llvm::function_ref<bool(const clang::NamedDecl&)> alias_counts) const {
    const clang::Type* canonical = type.getCanonicalType().getTypePtr();
    return canonical == built_in_ || llvm::any_of(class_aliases_, [&](const clang::TypedefNameDecl* alias) {
               return alias->getUnderlyingType().getCanonicalType().getTypePtr() == canonical &&
                      alias_counts(*alias);
           });
}

}  // namespace grader
