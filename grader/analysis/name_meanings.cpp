#include "analysis/name_meanings.h"

#include <clang/AST/DeclFriend.h>
#include <clang/AST/DeclTemplate.h>

#include <cstring>

#include "analysis/graph/declarations.h"
#include "analysis/rules/library_use.h"
#include "analysis/rules/listed_type.h"

namespace grader {

using llvm::dyn_cast;
using llvm::isa;

namespace {

struct Declared {
    const clang::NamedDecl* decl = nullptr;
    LibraryUse use;  ///< What a use of it would be.
};

/// Adds the declaration and those within it, short of functions' bodies.
void gather_names(const clang::Decl* decl, std::vector<Declared>& all) {
    if (const auto* befriended = dyn_cast<clang::FriendDecl>(decl)) decl = befriended->getFriendDecl();
    if (const auto* generic = llvm::dyn_cast_or_null<clang::TemplateDecl>(decl))
        decl = generic->getTemplatedDecl();
    if (decl == nullptr || isa<clang::CXXConstructorDecl, clang::CXXDeductionGuideDecl>(decl)) return;
    const auto* function = dyn_cast<clang::FunctionDecl>(decl);
    if (function != nullptr || (isa<clang::TypeDecl, clang::VarDecl>(decl) && !decl->isImplicit())) {
        all.push_back({llvm::cast<clang::NamedDecl>(decl),
                       {plain_name(*decl),
                        {},
                        decl->getDeclContext()->isRecord(),
                        function != nullptr && function->isExternC()}});
    }
    if (const auto* scope = dyn_cast<clang::DeclContext>(decl); scope != nullptr && function == nullptr) {
        for (const clang::Decl* inner : scope->decls()) gather_names(inner, all);
    }
}

/// A function, or an object that may stand for one, as std::ranges::sort does.
bool is_callable(const clang::NamedDecl& decl) {
    const auto* variable = dyn_cast<clang::VarDecl>(&decl);
    if (variable == nullptr) return isa<clang::FunctionDecl>(decl);
    return variable->isFileVarDecl() && !variable->isStaticDataMember() &&
           (variable->getType()->isRecordType() || variable->getType()->isDependentType());
}

/// The spelling of `known` that has as many scopes as `name`.
std::string spelled_like(llvm::StringRef name, std::string known) {
    for (const auto& [real, usual] :
         {std::pair{"std::basic_string::", "std::string::"}, {"std::ranges::views::", "std::views::"}}) {
        if (name.starts_with(usual) && known.starts_with(real)) known.replace(0, std::strlen(real), usual);
    }
    while (llvm::StringRef(known).count("::") > name.count("::")) known.erase(0, known.find("::") + 2);
    return known;
}

std::string nearest_to(llvm::StringRef name, const std::vector<Declared>& all) {
    std::string nearest;
    unsigned least = 3;
    for (const Declared& each : all) {
        const std::string spelling = spelled_like(name, each.use.name);
        const unsigned distance = name.edit_distance(spelling, /*AllowReplacements=*/true, least);
        if (distance >= least || (each.use.is_member && !name.contains("::"))) continue;
        least = distance;
        nearest = spelling;
    }
    return least == 0 ? "" : nearest;
}

NameMeaning meaning_of(const std::string& name, const std::vector<Declared>& all,
                       clang::ASTContext& context) {
    const ListedType type(name, context);
    NameMeaning meaning{.is_function = name.starts_with("__") && context.Idents.get(name).getBuiltinID() != 0,
                        .is_type = type.is_built_in()};
    for (const auto& [decl, use] : all) {
        meaning.is_function |= is_callable(*decl) && use.is(name);
        meaning.is_type |= isa<clang::TypeDecl>(decl) && type.names(*decl);
        meaning.is_in_course |= is_tail_of(name, use.name) && decl->getLocation().isValid() &&
                                !context.getSourceManager().isInSystemHeader(decl->getLocation());
    }
    if (!meaning.is_function && !meaning.is_type) meaning.nearest = nearest_to(name, all);
    return meaning;
}

}  // namespace

std::vector<NameMeaning> meanings_of(const std::vector<std::string>& names, clang::ASTContext& context) {
    std::vector<Declared> all;
    gather_names(context.getTranslationUnitDecl(), all);
    std::vector<NameMeaning> meanings;
    meanings.reserve(names.size());
    for (const std::string& name : names) meanings.push_back(meaning_of(name, all, context));
    return meanings;
}

}  // namespace grader
