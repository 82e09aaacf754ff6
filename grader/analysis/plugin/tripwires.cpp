#include "analysis/plugin/tripwires.h"

#include <clang/AST/Attr.h>
#include <clang/AST/DeclCXX.h>
#include <clang/AST/DeclFriend.h>
#include <clang/AST/Expr.h>

#include "analysis/clang_versions.h"
#include "model/owner.h"
#include "model/tripwires.h"

namespace grader {
namespace {

/// A function-try-block and a coroutine each hold their block as their first child.
clang::CompoundStmt* block_of(const clang::FunctionDecl& function) {
    clang::Stmt* body = function.getBody();
    if (body != nullptr && !llvm::isa<clang::CompoundStmt>(body) && !body->children().empty())
        body = *body->child_begin();
    return llvm::dyn_cast_or_null<clang::CompoundStmt>(body);
}

void set_block(clang::FunctionDecl& function, clang::CompoundStmt* block) {
    if (llvm::isa<clang::CompoundStmt>(function.getBody())) {
        function.setBody(block);
    } else {
        *function.getBody()->child_begin() = block;
    }
}

clang::FunctionDecl* declare_tripwire(clang::ASTContext& context) {
    clang::FunctionProtoType::ExtProtoInfo never_throws;
    never_throws.ExceptionSpec.Type = clang::EST_BasicNoexcept;
    auto* function = clang::FunctionDecl::Create(
        context, context.getTranslationUnitDecl(), {}, {}, &context.Idents.get(tripwire_symbol),
        context.getFunctionType(context.VoidTy, {context.UnsignedIntTy}, never_throws), nullptr,
        clang::SC_Extern);
    function->setParams(clang::ParmVarDecl::Create(context, function, {}, {}, nullptr, context.UnsignedIntTy,
                                                   nullptr, clang::SC_None, nullptr));
    function->addAttr(symbol_label(context, tripwire_symbol));
    return function;
}

}  // namespace

int Tripwires::number_of(const clang::FunctionDecl& function) {
    const auto [known, is_new] =
        numbers_.try_emplace(&function, first_ + static_cast<int>(functions_.size()));
    if (is_new) functions_.push_back({const_cast<clang::FunctionDecl*>(&function)});
    return known->second;
}

void Tripwires::wire_early(clang::Decl& declaration) {
    if (declaration.isTemplated() || declaration.isInvalidDecl()) return;
    if (const auto* function = llvm::dyn_cast<clang::FunctionDecl>(&declaration)) {
        const std::optional<Location> place = places_.locate(function->getLocation());
        if (function->doesThisDeclarationHaveABody() && place && !is_test_file(place->file) &&
            context_.DeclMustBeEmitted(function))
            wire(number_of(*function));
    } else if (const auto* scope = llvm::dyn_cast<clang::DeclContext>(&declaration)) {
        for (clang::Decl* inner : scope->noload_decls()) wire_early(*inner);
    } else if (const auto* befriended = llvm::dyn_cast<clang::FriendDecl>(&declaration)) {
        if (clang::Decl* inner = befriended->getFriendDecl()) wire_early(*inner);
    }
}

void Tripwires::unwire_all() {
    for (Wired& each : functions_) {
        if (each.written != nullptr) set_block(*each.function, std::exchange(each.written, nullptr));
    }
}

void Tripwires::wire(int number) {
    Wired& wired = functions_.at(number - first_);
    clang::CompoundStmt* block = block_of(*wired.function);
    if (wired.written != nullptr || block == nullptr || wired.function->hasAttr<clang::NakedAttr>()) return;
    std::vector<clang::Stmt*> statements = {wire_statement(number, block->getLBracLoc())};
    statements.insert(statements.end(), block->body_begin(), block->body_end());
    wired.written = block;
    set_block(*wired.function,
              clang::CompoundStmt::Create(context_, statements, block->getStoredFPFeaturesOrDefault(),
                                          block->getLBracLoc(), block->getRBracLoc()));
}

/// `if !consteval { grader_tripwire(number); }`, so that a constexpr function stays one.
clang::Stmt* Tripwires::wire_statement(int number, clang::SourceLocation place) {
    if (callee_ == nullptr) callee_ = declare_tripwire(context_);
    auto* name =
        clang::DeclRefExpr::Create(context_, {}, {}, callee_, /*RefersToEnclosingVariableOrCapture=*/false,
                                   place, callee_->getType(), clang::VK_LValue);
    auto* pointer = clang::ImplicitCastExpr::Create(context_, context_.getPointerType(callee_->getType()),
                                                    clang::CK_FunctionToPointerDecay, name, nullptr,
                                                    clang::VK_PRValue, {});
    clang::Expr* argument =
        clang::IntegerLiteral::Create(context_, llvm::APInt(32, number), context_.UnsignedIntTy, place);
    auto* call =
        clang::CallExpr::Create(context_, pointer, argument, context_.VoidTy, clang::VK_PRValue, place, {});
    return clang::IfStmt::Create(context_, place, clang::IfStatementKind::ConstevalNegated, nullptr, nullptr,
                                 nullptr, place, place, call);
}

}  // namespace grader
