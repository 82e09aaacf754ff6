#include "analysis/plugin/facts/written.h"

#include <clang/AST/DeclFriend.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/StmtCXX.h>
#include <clang/Basic/CharInfo.h>
#include <clang/Lex/Lexer.h>

#include "model/owner.h"

namespace grader {
namespace {

constexpr std::size_t longest_quoted_code = 70;

const clang::LangOptions& plain_cpp() {
    static const clang::LangOptions options = [] {
        clang::LangOptions made;
        made.CPlusPlus = made.CPlusPlus11 = made.CPlusPlus14 = made.CPlusPlus17 = made.Bool = true;
        return made;
    }();
    return options;
}

std::string on_one_line(llvm::StringRef code) {
    std::string text;
    for (const char letter : code) {
        if (!clang::isWhitespace(letter)) {
            text += letter;
        } else if (!text.ends_with(' ')) {
            text += ' ';
        }
    }
    return text.size() <= longest_quoted_code
               ? text
               : text.substr(0, text.rfind(' ', longest_quoted_code)).substr(0, longest_quoted_code) + " …";
}

}  // namespace

Written::Written(clang::ASTContext& context, Places& places) : context_(context), places_(places) {
    for (clang::Decl* declaration : context.getTranslationUnitDecl()->noload_decls()) {
        if (declaration->isFromASTFile() || !places.is_quotable(declaration->getLocation())) continue;
        if (is_test_file(places.locate(declaration->getLocation())->file)) continue;
        outermost_.push_back(declaration);
        add(*declaration);
    }
}

void Written::add(const clang::Decl& declaration) {
    const auto add_with_instances = [&](const auto& pattern) {
        add(*pattern.getTemplatedDecl());
        if (!pattern.isCanonicalDecl()) return;
        for (const auto* instance : pattern.specializations()) {
            if (instance->getTemplateSpecializationKind() != clang::TSK_ExplicitSpecialization)
                add(*instance);
        }
    };
    if (const auto* pattern = llvm::dyn_cast<clang::FunctionTemplateDecl>(&declaration))
        return add_with_instances(*pattern);
    if (const auto* pattern = llvm::dyn_cast<clang::ClassTemplateDecl>(&declaration))
        return add_with_instances(*pattern);
    if (const auto* befriending = llvm::dyn_cast<clang::FriendDecl>(&declaration)) {
        if (befriending->getFriendDecl() != nullptr) add(*befriending->getFriendDecl());
        return;
    }
    const auto* named = llvm::dyn_cast<clang::NamedDecl>(&declaration);
    if (named != nullptr && !named->isImplicit()) declarations_.push_back(named);
    if (const auto* function = llvm::dyn_cast<clang::FunctionDecl>(&declaration)) {
        const auto* owner = llvm::dyn_cast<clang::CXXRecordDecl>(function->getDeclContext());
        if (function->doesThisDeclarationHaveABody() && function->getBody() != nullptr &&
            !function->isImplicit() && !function->isDefaulted() && (owner == nullptr || !owner->isLambda()))
            functions_.push_back(function);
    }
    if (const auto* scope = llvm::dyn_cast<clang::DeclContext>(&declaration)) {
        for (const clang::Decl* inner : scope->noload_decls()) add(*inner);
    }
}

const clang::FunctionDecl* Written::function_at(const Location& place) const {
    for (const clang::FunctionDecl* function : functions_) {
        const auto first = places_.locate(function->getBeginLoc());
        const auto last = places_.locate(function->getEndLoc());
        if (first && last && *first <= place && place <= *last) return function;
    }
    return nullptr;
}

void for_each_part(const clang::Stmt* code, llvm::function_ref<void(const clang::Stmt&)> visit) {
    // A stack of our own, since an expression can be thousands deep.
    for (std::vector<const clang::Stmt*> waiting = {code}; !waiting.empty();) {
        const clang::Stmt* part = waiting.back();
        waiting.pop_back();
        if (part == nullptr) continue;
        visit(*part);
        const auto siblings = std::ssize(waiting);
        if (const auto* loop = llvm::dyn_cast<clang::CXXForRangeStmt>(part)) {
            // The rest of it is the compiler's own writing.
            waiting.insert(waiting.end(), {loop->getInit(), loop->getRangeStmt(), loop->getBody()});
        } else {
            llvm::append_range(waiting, part->children());
        }
        const auto* lambda = llvm::dyn_cast<clang::LambdaExpr>(part);
        if (const auto* generic = lambda != nullptr ? lambda->getDependentCallOperator() : nullptr) {
            for (const clang::FunctionDecl* instance : generic->specializations())
                waiting.push_back(instance->getBody());
        }
        std::reverse(waiting.begin() + siblings, waiting.end());
    }
}

void for_each_part(const clang::FunctionDecl& function, llvm::function_ref<void(const clang::Stmt&)> visit) {
    if (const auto* constructor = llvm::dyn_cast<clang::CXXConstructorDecl>(&function)) {
        for (const clang::CXXCtorInitializer* member : constructor->inits())
            for_each_part(member->getInit(), visit);
    }
    for_each_part(function.getBody(), visit);
}

std::string spelling_of(clang::QualType type) {
    if (type.isNull()) return "";
    clang::PrintingPolicy policy(plain_cpp());
    policy.AnonymousTagLocations = false;
    policy.SuppressUnwrittenScope = true;
    // A template's parameter has no name once it is canonical.
    return (type->isDependentType() ? type : type.getCanonicalType()).getAsString(policy);
}

void add_code(Facts& facts, const std::string& name, clang::SourceRange code, Places& places) {
    if (!places.is_quotable(code.getBegin()) || code.getEnd().isInvalid()) return;
    const clang::SourceManager& sources = places.sources();
    const clang::SourceLocation last = sources.getFileLoc(code.getEnd());
    const auto [file, begin] = sources.getDecomposedLoc(sources.getFileLoc(code.getBegin()));
    if (sources.getFileID(last) != file || sources.getFileOffset(last) < begin) return;
    const llvm::StringRef text = sources.getBufferData(file).slice(
        begin, sources.getFileOffset(last) + clang::Lexer::MeasureTokenLength(last, sources, plain_cpp()));
    facts.texts[name] = on_one_line(text.take_front(4 * longest_quoted_code));
    facts.places[name] = {*places.locate(code.getBegin()),
                          static_cast<int>(text.take_until(clang::isVerticalWhitespace).size()),
                          places.locate(last)->line};
}

}  // namespace grader
