#include <array>

#include "analysis/rules/library_use.h"
#include "analysis/rules/rules.h"

namespace grader {
namespace {

/// Without the underscores and the "builtin_" that the library and the compiler put in front.
constexpr std::array jump_functions = {"setjmp",      "sigsetjmp",  "longjmp",         "siglongjmp",
                                       "longjmp_chk", "getcontext", "setcontext",      "makecontext",
                                       "swapcontext", "eh_return",  "sigsetjmp_cancel"};

Breaches jump_at(clang::SourceLocation where, const std::string& what) {
    return {{where, what, "to repeat something, use recursion or an algorithm; to stop early, return"}};
}

}  // namespace

Breaches no_jumps(const Site& site, const RuleSetting& /*setting*/, const Unit& unit) {
    const StudentCode& student = unit.graph.student();
    if (const auto* assembly = llvm::dyn_cast<clang::FileScopeAsmDecl>(site.node->decl)) {
        return jump_at(assembly->getAsmLoc(), "inline assembly");
    }
    if (llvm::isa<clang::GotoStmt, clang::IndirectGotoStmt, clang::AsmStmt>(site.code)) {
        const auto keyword = site.code->getBeginLoc();
        if (!student.wrote(keyword)) return {};
        return jump_at(keyword, llvm::isa<clang::AsmStmt>(site.code) ? "inline assembly" : "'goto'");
    }
    // The library's setjmp is a macro, so the student need not have written the function's own name.
    const auto use = library_use(*site.code, unit.graph);
    if (!use || use->is_member || !student.holds(use->where)) return {};
    llvm::StringRef name = use->name;
    name.consume_front("std::");
    name = name.ltrim('_');
    name.consume_front("builtin_");
    return llvm::is_contained(jump_functions, name) ? jump_at(use->where, name.str()) : Breaches{};
}

}  // namespace grader
