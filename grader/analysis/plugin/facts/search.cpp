#include "analysis/plugin/facts/search.h"

#include <clang/ASTMatchers/ASTMatchFinder.h>
#include <clang/ASTMatchers/Dynamic/Parser.h>

#include <deque>

#include "analysis/plugin/facts/progress.h"
#include "analysis/plugin/facts/uninitialised.h"
#include "analysis/plugin/facts/variable_uses.h"

namespace grader {
namespace {

namespace matchers = clang::ast_matchers;

/// If the code divides one whole number by another, and both are written out, adds NAME.remainder.
void add_remainder(const std::string& name, const clang::Stmt& code, Facts& facts) {
    const auto* division = llvm::dyn_cast<clang::BinaryOperator>(&code);
    if (division == nullptr || division->getOpcode() != clang::BO_Div) return;
    const auto* top = llvm::dyn_cast<clang::IntegerLiteral>(division->getLHS());
    const auto* bottom = llvm::dyn_cast<clang::IntegerLiteral>(division->getRHS());
    if (top == nullptr || bottom == nullptr || bottom->getValue().isZero()) return;
    facts.texts[name + ".remainder"] =
        std::to_string(top->getValue().getLimitedValue() % bottom->getValue().getLimitedValue());
}

/// Turns each match of one pattern into a sighting, with facts about every node that the pattern binds.
class MatchWriter : public matchers::MatchFinder::MatchCallback {
public:
    /// `function` is the one that is being searched at any moment, or null.
    MatchWriter(std::string key, Places& places, const clang::FunctionDecl* const& function,
                std::vector<Sighting>& sightings)
        : key_(std::move(key)), places_(places), function_(function), sightings_(sightings) {}

    void run(const matchers::MatchFinder::MatchResult& match) override {
        // All that can be quoted of a macro's insides is its name, so any two parts of it would look alike.
        const auto* value = match.Nodes.getNodeAs<clang::Expr>("here");
        if (value != nullptr && places_.sources().isMacroBodyExpansion(value->getExprLoc())) return;
        Facts facts;
        for (const auto& [name, node] : match.Nodes.getMap()) {
            if (const auto* code = node.get<clang::Stmt>()) add_statement(name, *code, facts);
            if (const auto* declaration = node.get<clang::NamedDecl>())
                add_declaration(name, *declaration, facts);
        }
        if (function_ != nullptr) facts.texts.try_emplace("function", function_->getNameAsString());
        // A class is in no function, but whatever makes one of its objects reaches its destructor.
        const auto* field = match.Nodes.getNodeAs<clang::FieldDecl>("here");
        const auto* type = field != nullptr ? llvm::dyn_cast<clang::CXXRecordDecl>(field->getParent())
                                            : match.Nodes.getNodeAs<clang::CXXRecordDecl>("here");
        const clang::FunctionDecl* destructor =
            type != nullptr && type->hasUserDeclaredDestructor() ? type->getDestructor() : nullptr;
        const bool has_owner = destructor != nullptr && destructor->hasBody(destructor);
        sightings_.push_back(
            {key_, std::move(facts), has_owner ? places_.locate(destructor->getLocation()) : std::nullopt});
    }

    std::optional<clang::TraversalKind> getCheckTraversalKind() const override {
        return clang::TK_IgnoreUnlessSpelledInSource;
    }

private:
    void add_statement(const std::string& name, const clang::Stmt& code, Facts& facts) const {
        add_code(facts, name, code.getSourceRange(), places_);
        add_frozen_condition(name, code, facts);
        add_remainder(name, code, facts);
        if (const auto* value = llvm::dyn_cast<clang::Expr>(&code))
            facts.texts[name + ".type"] = spelling_of(value->getType().getUnqualifiedType());
        if (function_ == nullptr) return;
        if (const auto* call = llvm::dyn_cast<clang::CallExpr>(&code))
            add_recursion(name, *call, *function_, facts);
        if (const auto* mention = llvm::dyn_cast<clang::DeclRefExpr>(&code))
            add_other_uses(name, *mention->getDecl(), mention->getLocation(), facts);
    }

    void add_declaration(const std::string& name, const clang::NamedDecl& declaration, Facts& facts) const {
        add_code(facts, name, declaration.getLocation(), places_);
        facts.texts[name] = declaration.getNameAsString();
        if (const auto* value = llvm::dyn_cast<clang::ValueDecl>(&declaration)) {
            facts.texts[name + ".type"] =
                spelling_of(value->getType().getNonReferenceType().getUnqualifiedType());
            if (function_ != nullptr) add_other_uses(name, *value, value->getLocation(), facts);
        }
        const auto* type = llvm::dyn_cast<clang::CXXRecordDecl>(&declaration);
        if (type == nullptr || !type->hasDefinition()) return;
        for (const clang::CXXMethodDecl* method : type->methods()) {
            if (method->isUserProvided() || !method->isUsed()) continue;
            const auto* constructor = llvm::dyn_cast<clang::CXXConstructorDecl>(method);
            if (constructor != nullptr && constructor->isCopyConstructor())
                facts.texts[name + ".is_copied"] = "";
            if (method->isCopyAssignmentOperator()) facts.texts[name + ".is_assigned"] = "";
        }
    }

    void add_other_uses(const std::string& name, const clang::ValueDecl& variable,
                        clang::SourceLocation place, Facts& facts) const {
        constexpr std::size_t longest_list = 300;
        std::string& earlier = facts.texts[name + ".earlier"];
        std::string& later = facts.texts[name + ".later"];
        for (const VariableUse& use : uses_of_variable(variable, function_->getBody())) {
            if (use.mention->getLocation() == place) {
                facts.texts[name + ".use"] = use.how;
                continue;
            }
            const bool is_earlier =
                places_.sources().isBeforeInTranslationUnit(use.mention->getLocation(), place);
            if (!is_earlier && later.empty())
                add_code(facts, name + ".next", use.mention->getSourceRange(), places_);
            std::string& list = is_earlier ? earlier : later;
            if (list.size() < longest_list) list += use.how + " ";
        }
    }

    std::string key_;
    Places& places_;
    const clang::FunctionDecl* const& function_;
    std::vector<Sighting>& sightings_;
};

/// Salvage leaves `throw;` for a body that it takes out, and a stub only throws. Neither is the student's
/// idea.
bool only_throws(const clang::FunctionDecl& function) {
    const auto* body = llvm::dyn_cast_or_null<clang::CompoundStmt>(function.getBody());
    const auto* only =
        body != nullptr && body->size() == 1 ? llvm::dyn_cast<clang::Expr>(body->body_front()) : nullptr;
    return only != nullptr && llvm::isa<clang::CXXThrowExpr>(only->IgnoreImplicit());
}

void add_matches(const Written& written, const ClueSearch& search, std::vector<Sighting>& sightings) {
    clang::ASTContext& context = written.context();
    const clang::FunctionDecl* current = nullptr;
    matchers::MatchFinder finder;
    std::deque<MatchWriter> writers;
    for (const auto& [key, pattern] : search.patterns) {
        llvm::StringRef text = pattern;
        matchers::dynamic::Diagnostics trouble;
        const auto matcher = matchers::dynamic::Parser::parseMatcherExpression(text, &trouble);
        auto bound = matcher ? matcher->tryBind("here") : std::nullopt;
        if (!bound ||
            !finder.addDynamicMatcher(bound->withTraversalKind(clang::TK_IgnoreUnlessSpelledInSource),
                                      &writers.emplace_back(key, written.places(), current, sightings)))
            sightings.push_back({"bad_pattern", {{{"entry", key}, {"cause", trouble.toStringFull()}}}});
    }
    // A matcher that asks for a parent would otherwise have Clang map all of the prelude.
    context.setTraversalScope(written.outermost());
    // Each node is offered by itself, because a finder that ignores implicit code skips templates' instances.
    for (const clang::NamedDecl* declaration : written.declarations()) {
        if (declaration->isTemplated()) continue;
        const clang::DeclContext* home = declaration->getParentFunctionOrMethod();
        current = home != nullptr ? llvm::dyn_cast<clang::FunctionDecl>(home) : declaration->getAsFunction();
        if (current == nullptr || !only_throws(*current)) finder.match(*declaration, context);
    }
    for (const clang::FunctionDecl* function : written.functions()) {
        if (function->isTemplated() || only_throws(*function)) continue;
        current = function;
        for_each_part(*function, [&](const clang::Stmt& code) { finder.match(code, context); });
    }
    context.setTraversalScope({context.getTranslationUnitDecl()});
}

}  // namespace

void add_sightings(const Written& written, const std::optional<ClueSearch>& search,
                   std::vector<Sighting>& sightings) {
    for (const clang::FunctionDecl* function : written.functions()) {
        if (!function->isTemplated()) add_uninitialised_reads(*function, written.places(), sightings);
    }
    if (!search) return;
    add_matches(written, *search, sightings);
    for (Sighting& sighting : sightings) {
        const auto here = sighting.facts.places.find("here");
        const clang::FunctionDecl* owner =
            here == sighting.facts.places.end() ? nullptr : written.function_at(here->second.where);
        if (owner != nullptr) sighting.owner = written.places().locate(owner->getLocation());
    }
}

}  // namespace grader
