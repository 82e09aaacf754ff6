#include <llvm/ADT/SetVector.h>

#include <set>
#include <tuple>

#include "analysis/graph/declarations.h"
#include "analysis/rules/listed_type.h"
#include "analysis/rules/rules.h"
#include "analysis/rules/type_uses.h"

// A base or a data member counts against every question that uses its class, even if it builds on that class.
// These are no uses: an alias that nothing uses, sizeof, a member of an object that a given file owns, `auto`
// that is bound to a parameter or to part of one, and in a template's instance `auto` whose type was passed
// in. In a deduced type, the arguments for parameters that have defaults are not looked at.

namespace grader {
namespace {

/// Finds the listed types in one node, and in the student's classes whose objects or members it uses.
class TypeJudge {
public:
    TypeJudge(const RuleSetting& setting, const Unit& unit) : unit_(unit), student_(unit.graph.student()) {
        for (const std::string& name : setting.types) listed_.emplace_back(name, unit.graph.context());
    }

    Breaches breaches_in(const Node& node) && {
        const bool is_global = node.variable() != nullptr && node.enclosing == nullptr;
        judge(type_uses_in(node), is_global ? " for '" + variable_name(*node.variable()) + "'" : "",
              /*dormant=*/false);
        if (const auto* method = llvm::dyn_cast<clang::CXXMethodDecl>(node.decl))
            note_class(method->getParent());
        for (const Site* site : node.sites) {
            const auto* value = llvm::dyn_cast<clang::Expr>(site->code);
            if (value != nullptr && !site->dormant && !value->getType().isNull())
                note_class(value->getType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl());
        }
        // A class's own node is reached by merely naming the class, so it only supplies the note.
        const auto* itself = llvm::dyn_cast<clang::CXXRecordDecl>(node.decl);
        note_class(itself);
        // NOLINTNEXTLINE(modernize-loop-convert): judging a class adds those of its members.
        for (std::size_t next = 0; next < classes_.size(); ++next) {
            const clang::CXXRecordDecl& type = *classes_[next];
            const std::string owner = type.getIdentifier() != nullptr ? plain_name(type) : "a class";
            judge(type_uses_in_layout(type), itself == &type ? "" : " (as part of " + owner + ")",
                  itself != nullptr);
        }
        return std::move(breaches_);
    }

private:
    void judge(std::vector<TypeUse> uses, const std::string& detail, bool dormant) {
        std::ranges::stable_partition(uses, &TypeUse::is_written);
        for (const TypeUse& use : uses) {
            for (const TypePart& part : use.parts) {
                if (!use.dormant && !part.is_only_a_scope && !part.type.isNull())
                    note_class(part.type->getAsCXXRecordDecl());
            }
            if (!student_.holds(use.where) ||
                unit_.graph.context().getSourceManager().isInSystemMacro(use.where))
                continue;
            for (const ListedType& listed : listed_) {
                if (llvm::none_of(use.parts, [&](const TypePart& part) { return is_listed(part, listed); }))
                    continue;
                // An expression adds nothing to a line that is already reported.
                const Location place = student_.locate(use.where);
                if (!reported_.emplace(place.file, place.line, listed.name()).second && !use.is_written)
                    continue;
                breaches_.push_back({use.where, "use of " + listed.name() + detail,
                                     "this question asks you to do without " + listed.name(),
                                     dormant || use.dormant});
            }
        }
    }

    bool is_listed(const TypePart& part, const ListedType& listed) const {
        if (part.is_passed_in) return false;
        const auto counts = [&](const clang::NamedDecl& decl) { return can_be_meant(decl, listed); };
        if (!part.type.isNull() && listed.stands_for(part.type, counts)) return true;
        return part.named != nullptr && listed.names(*part.named) && counts(*part.named);
    }

    /// A student who is denied `list` may well be meant to write their own.
    bool can_be_meant(const clang::NamedDecl& decl, const ListedType& listed) const {
        const auto is_asked_for = [&](const Answer& answer) {
            return answer.question->function == listed.name();
        };
        return !is_students(decl, student_) || llvm::StringRef(listed.name()).contains("::") ||
               llvm::any_of(unit_.answers, is_asked_for);
    }

    void note_class(const clang::CXXRecordDecl* type) {
        if (type != nullptr && student_.holds(definition_of(*type).getLocation()) && type->hasDefinition() &&
            !type->isLambda()) {
            classes_.insert(type->getDefinition());
        }
    }

    const Unit& unit_;
    const StudentCode& student_;
    std::vector<ListedType> listed_;
    llvm::SetVector<const clang::CXXRecordDecl*> classes_;
    std::set<std::tuple<std::string, int, std::string>> reported_;
    Breaches breaches_;
};

}  // namespace

Breaches no_types(const Node& node, const RuleSetting& setting, const Unit& unit) {
    // The tests' code has sites too, and may make an object of the student's class.
    if (setting.types.empty() || (!node.own && node.sites.empty())) return {};
    return TypeJudge(setting, unit).breaches_in(node);
}

}  // namespace grader
