#include "analysis/plugin/facts/missed_names.h"

#include "analysis/plugin/facts/algorithm_faults.h"

namespace grader {
namespace {

/// With the algorithms, what a beginner may misspell. Listing all of std would read all of the prelude.
constexpr llvm::StringRef everyday_names =
    "setprecision setw setfill fixed ifstream ofstream stringstream vector string pair make_pair tuple "
    "make_tuple array list map set unordered_map unordered_set queue "
    "stack "
    "deque optional function back_inserter front_inserter inserter next prev advance distance begin end "
    "min max swap move cout cerr cin endl getline to_string stoi size_t unique_ptr shared_ptr make_unique "
    "make_shared out_of_range invalid_argument runtime_error logic_error numeric_limits";

/// The nearest of the names, if it is near enough to have been meant.
std::string most_like(const std::string& name, const std::vector<std::string>& known) {
    const auto letters = [](llvm::StringRef word) {
        std::string plain = word.lower();
        std::erase(plain, '_');
        return plain;
    };
    std::size_t least = 1 + std::min<std::size_t>(name.size() / 4, 2);
    std::string nearest;
    for (const std::string& other : known) {
        std::size_t distance = llvm::StringRef(letters(name)).edit_distance(letters(other));
        // Two letters that are swapped are one slip.
        if (distance == 2 && std::ranges::is_permutation(letters(name), letters(other))) distance = 1;
        if (other == name || distance >= least) continue;
        least = distance;
        nearest = other;
    }
    return nearest;
}

void add_members(const clang::DeclContext& scope, std::vector<std::string>& names) {
    for (const clang::Decl* member : scope.decls()) {
        const auto* named = llvm::dyn_cast<clang::NamedDecl>(member);
        if (named != nullptr && named->getIdentifier() != nullptr && !named->getName().starts_with("_"))
            names.push_back(named->getNameAsString());
    }
}

bool is_declared_in_std(clang::ASTContext& context, const std::string& name) {
    const auto* standard = context.getTranslationUnitDecl()
                               ->lookup(&context.Idents.get("std"))
                               .find_first<clang::NamespaceDecl>();
    return standard != nullptr && !standard->lookup(&context.Idents.get(name)).empty();
}

/// How a declaration of the very name lies to the place that could not see it. Empty if that explains
/// nothing.
std::string relation_of(const clang::NamedDecl& namesake, const Written& written, const Location& use) {
    const auto declared = written.places().locate(namesake.getLocation());
    if (!declared || *declared == use) return "";
    const bool is_later = declared->file == use.file && use < *declared;
    if (llvm::isa<clang::EnumConstantDecl>(namesake) && !is_later) return "enumerator";
    if (namesake.isCXXClassMember()) return "member";
    if (namesake.getParentFunctionOrMethod() == nullptr) return is_later ? "declared_below" : "";
    const clang::FunctionDecl* home = written.function_at(*declared);
    if (home == nullptr) return "";
    if (home != written.function_at(use)) return "in_other_function";
    return is_later ? "declared_below" : "out_of_scope";
}

std::string kind_of_declaration(const clang::NamedDecl& declaration) {
    if (llvm::isa<clang::FunctionDecl>(declaration)) return "function";
    return llvm::isa<clang::TypeDecl>(declaration) ? "type" : "variable";
}

}  // namespace

void add_missed_name(const Written& written, const ErrorSite& site, Facts& facts) {
    llvm::StringRef missed = site.missed_name;
    if (missed.empty()) return;
    const bool is_member = missed.consume_front(".");
    const bool is_of_library = missed.consume_front("std::");
    const std::string name = facts.texts["name"] = missed.str();
    const Location use = *written.places().locate(site.place);

    std::vector<std::string> known;
    if (is_member && site.searched != nullptr && site.searched->isRecord())
        add_members(*site.searched, known);
    if (!is_member) {
        std::vector<std::string> standard = algorithm_names();
        for (const llvm::StringRef each : llvm::split(everyday_names, ' ')) standard.push_back(each.str());
        if (const std::string like = most_like(name, standard); !like.empty())
            facts.texts["similar_in_std"] = like;
        if (!is_of_library && is_declared_in_std(written.context(), name)) facts.texts["in_std"] = "";
    }
    const clang::FunctionDecl* user = written.function_at(use);
    const auto users_start = user != nullptr ? written.places().locate(user->getBeginLoc()) : std::nullopt;
    for (const clang::NamedDecl* declaration : written.declarations()) {
        if (is_member || is_of_library || declaration->getIdentifier() == nullptr) continue;
        const auto declared = written.places().locate(declaration->getLocation());
        const bool is_local = declaration->getParentFunctionOrMethod() != nullptr;
        if (declared && (!is_local || (*declared < use && users_start && *users_start <= *declared)))
            known.push_back(declaration->getNameAsString());
        const bool is_like_user = user != nullptr && declaration->isCXXClassMember() &&
                                  declaration->getDeclName() == user->getDeclName();
        std::string relation;
        if (declaration->getName() == name) {
            relation = relation_of(*declaration, written, use);
        } else if (is_like_user) {
            relation = "namesake_member";
        }
        if (relation.empty() || facts.texts.contains(relation)) continue;
        add_code(facts, relation, declaration->getLocation(), written.places());
        facts.texts[relation + ".kind"] = kind_of_declaration(*declaration);
        if (const auto* owner = llvm::dyn_cast<clang::NamedDecl>(declaration->getDeclContext()))
            facts.texts[relation + ".owner"] = owner->getNameAsString();
    }
    if (const std::string similar = most_like(name, known); !similar.empty())
        facts.texts["similar"] = similar;
}

}  // namespace grader
