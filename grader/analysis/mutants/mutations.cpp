#include "analysis/mutants/mutations.h"

#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Basic/CharInfo.h>
#include <clang/Lex/Lexer.h>

#include <map>

#include "analysis/graph/graph.h"

namespace grader {
namespace {

using llvm::dyn_cast;
using Spellings = std::vector<std::string>;
using Swaps = std::map<std::string, Spellings>;

const Swaps binary_swaps = {{"<", {"<=", ">="}}, {"<=", {"<", ">"}}, {">", {">=", "<="}}, {">=", {">", "<"}},
                            {"==", {"!="}},      {"!=", {"=="}},     {"+", {"-"}},        {"-", {"+"}},
                            {"*", {"/"}},        {"/", {"*"}},       {"%", {"/"}},        {"+=", {"-="}},
                            {"-=", {"+="}},      {"*=", {"/="}},     {"/=", {"*="}},      {"&&", {"||"}},
                            {"||", {"&&"}},      {"and", {"or"}},    {"or", {"and"}}};
const Swaps unary_swaps = {{"!", {""}}, {"not", {""}}, {"-", {"+"}}, {"++", {"--"}}, {"--", {"++"}}};
const Swaps truth_swaps = {{"true", {"false"}}, {"false", {"true"}}};
const Swaps name_swaps = {{"min", {"max"}},       {"max", {"min"}},       {"min_element", {"max_element"}},
                          {"all_of", {"any_of"}}, {"any_of", {"all_of"}}, {"max_element", {"min_element"}},
                          {"none_of", {"any_of"}}};

const clang::Expr* condition_of(const clang::Stmt& code) {
    if (const auto* choice = dyn_cast<clang::ConditionalOperator>(&code)) return choice->getCond();
    if (const auto* loop = dyn_cast<clang::DoStmt>(&code)) return loop->getCond();
    if (const auto* loop = dyn_cast<clang::ForStmt>(&code)) {
        return loop->getConditionVariable() == nullptr ? loop->getCond() : nullptr;
    }
    if (const auto* loop = dyn_cast<clang::WhileStmt>(&code))
        return loop->hasVarStorage() ? nullptr : loop->getCond();
    const auto* branch = dyn_cast<clang::IfStmt>(&code);
    return branch != nullptr && !branch->hasVarStorage() ? branch->getCond() : nullptr;
}

/// Whether swapping its operator already negates it.
bool is_simple_test(const clang::Expr& condition) {
    const clang::Expr* bare = condition.IgnoreImplicit()->IgnoreParens();
    if (const auto* binary = dyn_cast<clang::BinaryOperator>(bare)) return binary->isComparisonOp();
    if (const auto* call = dyn_cast<clang::CXXOperatorCallExpr>(bare)) return call->isComparisonOp();
    const auto* unary = dyn_cast<clang::UnaryOperator>(bare);
    return llvm::isa<clang::CXXRewrittenBinaryOperator>(bare) ||
           (unary != nullptr && unary->getOpcode() == clang::UO_LNot);
}

class Planter {
public:
    explicit Planter(const Graph& graph) : graph_(graph) {}

    void plant_in(const clang::Stmt& code) {
        if (const auto* binary = dyn_cast<clang::BinaryOperator>(&code)) {
            swap(binary->getOperatorLoc(), binary_swaps);
        } else if (const auto* unary = dyn_cast<clang::UnaryOperator>(&code)) {
            swap(unary->getOperatorLoc(), unary_swaps);
        } else if (const auto* call = dyn_cast<clang::CXXOperatorCallExpr>(&code)) {
            swap(call->getOperatorLoc(), call->isInfixBinaryOp() ? binary_swaps : unary_swaps);
        } else if (llvm::isa<clang::CXXBoolLiteralExpr>(code)) {
            swap(code.getBeginLoc(), truth_swaps);
        } else if (const auto* name = dyn_cast<clang::DeclRefExpr>(&code)) {
            if (name->hasQualifier()) swap(name->getLocation(), name_swaps);
        } else if (const auto* lookup = dyn_cast<clang::UnresolvedLookupExpr>(&code)) {
            if (lookup->getQualifier()) swap(lookup->getNameLoc(), name_swaps);
        } else if (const auto* number = dyn_cast<clang::IntegerLiteral>(&code)) {
            nudge(*number);
        } else if (const auto* letter = dyn_cast<clang::CharacterLiteral>(&code)) {
            nudge(*letter);
        } else if (const auto* result = dyn_cast<clang::ReturnStmt>(&code)) {
            nudge(*result);
        }
        const clang::Expr* condition = condition_of(code);
        if (condition != nullptr && !is_simple_test(*condition)) add(condition->getSourceRange(), "!(@)");
    }

    const std::set<Mutation>& planted() const { return planted_; }

private:
    /// Empty for text that a macro supplies, which cannot be changed in one place alone.
    llvm::StringRef text_of(clang::SourceRange range) const {
        if (range.getBegin().isMacroID() || range.getEnd().isMacroID()) return {};
        return clang::Lexer::getSourceText(clang::CharSourceRange::getTokenRange(range),
                                           graph_.context().getSourceManager(),
                                           graph_.context().getLangOpts());
    }

    void add(clang::SourceRange range, const std::string& replacement, bool is_of_result = false) {
        const auto length = static_cast<unsigned>(text_of(range).size());
        if (length == 0 || !graph_.student().wrote(range.getBegin())) return;
        planted_.insert({graph_.student().locate(range.getBegin()), length, replacement, is_of_result});
    }

    // By the token's text, since the compiler also writes operators of its own, as in a range-for.
    void swap(clang::SourceLocation token, const Swaps& swaps) {
        const auto found = swaps.find(text_of(token).str());
        if (found == swaps.end()) return;
        for (const std::string& other : found->second) add(token, other);
    }

    void nudge(const clang::IntegerLiteral& number) {
        const llvm::StringRef text = text_of(number.getLocation());
        if (text.empty() || !clang::isDigit(text.front())) return;
        const std::string suffix = text.substr(text.rtrim("uUlL").size()).str();
        const std::uint64_t value = number.getValue().getLimitedValue();
        add(number.getLocation(), std::to_string(value + 1) + suffix);
        add(number.getLocation(), value == 0 ? "(-1" + suffix + ")" : std::to_string(value - 1) + suffix);
    }

    void nudge(const clang::CharacterLiteral& letter) {
        if (!text_of(letter.getLocation()).starts_with("'")) return;
        const std::string cast = graph_.context().getLangOpts().CPlusPlus ? "char" : "";
        add(letter.getLocation(), cast + "(@ + 1)");
        add(letter.getLocation(), cast + "(@ - 1)");
    }

    void nudge(const clang::ReturnStmt& result) {
        const clang::Expr* value = result.getRetValue();
        if (value == nullptr || !value->isPRValue() || !value->getType()->isArithmeticType()) return;
        add(value->getSourceRange(), value->getType()->isBooleanType() ? "!(@)" : "(@) + 1",
            /*is_of_result=*/true);
    }

    const Graph& graph_;
    std::set<Mutation> planted_;
};

/// A solution may show a plainer version beside the one that is marked, which no test can reach.
bool is_only_to_be_read(const Node& node) {
    if (node.enclosing != nullptr) return is_only_to_be_read(*node.enclosing);
    return node.function() != nullptr && node.decl->hasAttr<clang::UnusedAttr>();
}

}  // namespace

std::set<Mutation> mutations_of(clang::ASTContext& context, const std::string& folder) {
    const StudentCode student(context.getSourceManager(), folder, {});
    const Graph graph(context, student);
    Planter planter(graph);
    for (const Node* node : graph.own()) {
        if (is_only_to_be_read(*node)) continue;
        for (const Site* site : node->sites) {
            if (!site->dormant) planter.plant_in(*site->code);
        }
    }
    return planter.planted();
}

}  // namespace grader
