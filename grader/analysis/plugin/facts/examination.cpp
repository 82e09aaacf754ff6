#include "analysis/plugin/facts/examination.h"

#include <clang/Sema/Sema.h>

#include "analysis/plugin/facts/algorithm_faults.h"
#include "analysis/plugin/facts/missed_names.h"

namespace grader {
namespace {

/// A suite can have an error in every test, and a report shows only the first few.
constexpr std::size_t most_errors_examined = 50;

/// The call, whether or not Clang could make sense of it.
std::optional<WrittenCall> as_written_call(const clang::Stmt& code) {
    WrittenCall call;
    const clang::Expr* callee = nullptr;
    if (const auto* made = llvm::dyn_cast<clang::CallExpr>(&code)) {
        const auto* by_operator = llvm::dyn_cast<clang::CXXOperatorCallExpr>(made);
        if (by_operator != nullptr && by_operator->getOperator() != clang::OO_Call) return std::nullopt;
        call.arguments.assign(made->arg_begin(), made->arg_end());
        callee = made->getCallee();
        if (by_operator != nullptr) {
            callee = call.arguments.front();
            call.arguments.erase(call.arguments.begin());
        }
    } else if (const auto* failed = llvm::dyn_cast<clang::RecoveryExpr>(&code);
               failed != nullptr && !failed->subExpressions().empty()) {
        callee = failed->subExpressions().front();
        llvm::append_range(call.arguments, failed->subExpressions().drop_front());
    }
    if (callee == nullptr) return std::nullopt;
    std::erase_if(call.arguments, [](const clang::Expr* argument) { return argument->isDefaultArgument(); });
    call.callee = callee->IgnoreParenImpCasts();
    return call;
}

/// Clang puts an error at the start of std::name if no overload fits, and at the name if one fails to
/// compile.
bool is_called_at(const clang::Expr& callee, clang::SourceLocation place) {
    if (place == callee.getBeginLoc()) return true;
    if (const auto* one = llvm::dyn_cast<clang::DeclRefExpr>(&callee)) return place == one->getLocation();
    if (const auto* several = llvm::dyn_cast<clang::OverloadExpr>(&callee))
        return place == several->getNameLoc();
    return place == callee.getExprLoc();
}

/// If it is a local container, says whether it was declared with any elements.
void add_state_of_culprit(const WrittenCall& call, Facts& facts) {
    const auto culprit = facts.texts.find("culprit");
    for (const clang::Expr* argument : call.arguments) {
        const auto* mention = llvm::dyn_cast<clang::DeclRefExpr>(argument->IgnoreUnlessSpelledInSource());
        const auto* variable =
            mention != nullptr ? llvm::dyn_cast<clang::VarDecl>(mention->getDecl()) : nullptr;
        if (culprit == facts.texts.end() || variable == nullptr || variable->getName() != culprit->second ||
            !variable->hasInit())
            continue;
        const auto* made = llvm::dyn_cast<clang::CXXConstructExpr>(variable->getInit()->IgnoreImplicit());
        if (made != nullptr)
            facts.texts["culprit.declared"] = made->getNumArgs() == 0 ? "empty" : "with elements";
    }
}

}  // namespace

void examine(const Written& written, clang::Sema& sema, const std::vector<ErrorSite>& sites,
             std::vector<Diagnostic>& errors) {
    // Asking whether one type converts to another may instantiate more, which must add no error.
    sema.getDiagnostics().setSuppressAllDiagnostics(true);
    std::vector<WrittenCall> calls;
    for (const clang::FunctionDecl* function : written.functions()) {
        for_each_part(*function, [&](const clang::Stmt& code) {
            if (auto call = as_written_call(code)) calls.push_back(std::move(*call));
        });
    }
    for (std::size_t index = 0; index < std::min(errors.size(), most_errors_examined); ++index) {
        const ErrorSite& site = sites.at(index);
        Facts& facts = errors[index].facts;
        if (!written.places().is_quotable(site.place)) continue;
        add_missed_name(written, site, facts);
        // Other errors at the same place are about what is done with its result.
        const bool is_about_the_call = errors[index].is_in_library || errors[index].id.ends_with("_call");
        // Each instance of a template has its own copy of the call, and only some may be at fault.
        for (const WrittenCall& call : calls) {
            if (!is_called_at(*call.callee, site.place)) continue;
            add_code(facts, "callee", call.callee->getSourceRange(), written.places());
            for (const auto [number, argument] : llvm::enumerate(call.arguments))
                add_code(facts, "argument" + std::to_string(number + 1), argument->getSourceRange(),
                         written.places());
            if (!is_about_the_call || !add_algorithm_fault(call, site.entered, sema, written.places(), facts))
                continue;
            add_state_of_culprit(call, facts);
            break;
        }
    }
    sema.getDiagnostics().setSuppressAllDiagnostics(false);
}

}  // namespace grader
