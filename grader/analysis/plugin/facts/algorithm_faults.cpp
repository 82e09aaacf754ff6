#include "analysis/plugin/facts/algorithm_faults.h"

#include <clang/Sema/Sema.h>

#include <array>

#include "analysis/plugin/facts/type_traits.h"

namespace grader {
namespace {

/// What an algorithm needs of its range.
enum class Demand : std::uint8_t { reads, changes, sorts };

struct AlgorithmForm {
    llvm::StringRef names;
    llvm::StringRef parameters;  ///< As a student is shown them. Each word is a role that the checks know.
    Demand demand = Demand::reads;
};

// An algorithm's usual form comes first.
// clang-format off
constexpr std::array<AlgorithmForm, 20> algorithm_forms = {{
    {"transform", "first, last, output, function"},
    {"transform", "first, last, second_first, output, function_of_two"},
    {"accumulate reduce", "first, last, start, combine"},
    {"accumulate reduce", "first, last, start"},
    {"copy_if remove_copy_if", "first, last, output, test"},
    {"copy reverse_copy unique_copy partial_sum adjacent_difference", "first, last, output"},
    {"partial_sum adjacent_difference unique_copy", "first, last, output, function_of_two"},
    {"remove_copy", "first, last, output, value"},
    {"find count binary_search lower_bound upper_bound", "first, last, value"},
    {"binary_search lower_bound upper_bound", "first, last, value, function_of_two"},
    {"find_if find_if_not count_if all_of any_of none_of", "first, last, test"},
    {"min_element max_element minmax_element is_sorted adjacent_find distance reduce", "first, last"},
    {"min_element max_element minmax_element is_sorted adjacent_find", "first, last, compare"},
    {"for_each", "first, last, action"},
    {"remove fill iota", "first, last, value", Demand::changes},
    {"remove_if partition stable_partition", "first, last, test", Demand::changes},
    {"reverse unique next_permutation", "first, last", Demand::changes},
    {"unique next_permutation", "first, last, compare", Demand::changes},
    {"sort stable_sort", "first, last", Demand::sorts},
    {"sort stable_sort", "first, last, compare", Demand::sorts},
}};
// clang-format on

constexpr std::array ordinals = {"first", "second", "third", "fourth", "fifth"};

const clang::NamedDecl* declaration_called(const clang::Expr& callee) {
    if (const auto* one = llvm::dyn_cast<clang::DeclRefExpr>(&callee)) return one->getDecl();
    const auto* several = llvm::dyn_cast<clang::UnresolvedLookupExpr>(&callee);
    return several != nullptr && several->getNumDecls() > 0 ? (*several->decls_begin())->getUnderlyingDecl()
                                                            : nullptr;
}

struct Operand {
    std::string role;
    clang::QualType type;
    clang::SourceRange code;
    std::size_t position = 0;  ///< As it was written.
};

/// Goes through the arguments of one call. Each check returns true once it has found the fault.
class FaultFinder {
public:
    FaultFinder(std::vector<Operand> operands, Demand demand, clang::Sema& sema, Places& places, Facts& facts)
        : operands_(std::move(operands)), demand_(demand), sema_(sema), places_(places), facts_(facts) {}

    bool find() {
        if (llvm::any_of(operands_, [&](const Operand& operand) { return is_wrong_kind(operand); }))
            return true;
        element_ = element_through(operands_.front().type);
        if (!element_.isNull()) facts_.texts["element"] = spelling_of(element_.getUnqualifiedType());
        return is_wrong_range() || is_wrong_callable(operands_.back()) || is_wrong_destination() ||
               is_wrong_value();
    }

private:
    static bool is_called(const Operand& operand) {
        return llvm::is_contained({"function", "function_of_two", "combine", "test", "compare", "action"},
                                  operand.role);
    }

    const Operand* operand_for(llvm::StringRef role) const {
        const auto found = std::ranges::find(operands_, role, &Operand::role);
        return found == operands_.end() ? nullptr : &*found;
    }

    bool blame(const Operand& operand, const char* fault, clang::QualType wanted = {}) {
        add_code(facts_, "culprit", operand.code, places_);
        facts_.texts["fault"] = fault;
        facts_.texts["role"] = operand.role;
        facts_.texts["ordinal"] = ordinals.at(operand.position);
        facts_.texts["culprit.type"] = spelling_of(operand.type.getUnqualifiedType());
        if (!wanted.isNull())
            facts_.texts["wanted"] = spelling_of(wanted.getNonReferenceType().getUnqualifiedType());
        return true;
    }

    bool converts(clang::QualType from, clang::QualType to) const {
        return converts_to(from, to, operands_.front().code.getBegin(), sema_);
    }

    bool is_wrong_kind(const Operand& operand) {
        if (is_called(operand))
            return !is_callable_type(operand.type) && !operand.type->isMemberPointerType() &&
                   blame(operand, "not-callable");
        if (is_callable_type(operand.type)) return blame(operand, "callable-out-of-place");
        if (operand.role == "value" || operand.role == "start" || is_iterator_type(operand.type))
            return false;
        return blame(operand, is_container_type(operand.type) ? "container-for-iterator" : "not-an-iterator");
    }

    bool is_wrong_range() {
        const Operand& first = operands_[0];
        const Operand& last = operands_[1];
        if (first.type->isRecordType() && !sema_.Context.hasSameUnqualifiedType(first.type, last.type))
            return blame(last, "iterators-differ", first.type);
        if (demand_ == Demand::sorts && !has_random_access(first.type))
            return blame(first, "no-random-access");
        return demand_ != Demand::reads && !element_.isNull() && element_.isConstQualified() &&
               blame(first, "writes-to-const");
    }

    bool is_wrong_callable(const Operand& callable) {
        const std::optional<CallShape> shape =
            is_called(callable) ? shape_of_callable(callable.type) : std::nullopt;
        if (!shape) return false;
        add_code(facts_, "callable", shape->lambda.isValid() ? shape->lambda : callable.code, places_);
        const bool is_in_line = shape->lambda == callable.code.getBegin();
        add_code(facts_, "culprit", callable.code, places_);
        facts_.texts["callable"] = is_in_line ? "the lambda" : "`" + facts_.texts["culprit"] + "`";
        if (!shape->result.isNull()) facts_.texts["result"] = spelling_of(shape->result);

        const Operand* start = operand_for("start");
        std::vector<clang::QualType> passed = {element_};
        if (callable.role == "compare") passed.push_back(element_);
        if (callable.role == "combine") passed.insert(passed.begin(), start->type);
        if (callable.role == "function_of_two") passed = {{}, {}};
        if (passed.size() < shape->required || passed.size() > shape->parameters.size()) {
            facts_.texts["takes"] = std::to_string(shape->parameters.size());
            return blame(callable, "parameter-count");
        }
        if (callable.role == "combine" && is_wrong_start(*start, callable, *shape)) return true;
        for (const auto [given, parameter] : llvm::zip(passed, shape->parameters)) {
            facts_.texts["parameter"] = spelling_of(parameter);
            if (!converts(given, parameter)) return blame(callable, "parameter-type", given);
            if (!given.isNull() && given.isConstQualified() && may_change(parameter))
                return blame(callable, "parameter-not-const", given);
        }
        if (shape->result.isNull() || callable.role == "action") return false;
        if (shape->result->isVoidType()) return blame(callable, "returns-nothing");
        const clang::QualType wanted = result_wanted_of(callable);
        return !converts(shape->result, wanted) && blame(callable, "result-type", wanted);
    }

    /// Null if any will do.
    clang::QualType result_wanted_of(const Operand& callable) const {
        if (callable.role == "test" || callable.role == "compare") return sema_.Context.BoolTy;
        if (const Operand* start = operand_for("start")) return start->type;
        if (const Operand* output = operand_for("output")) return element_through(output->type);
        return {};
    }

    static bool may_change(clang::QualType parameter) {
        return parameter->isLValueReferenceType() && !parameter->isDependentType() &&
               !parameter.getNonReferenceType().isConstQualified();
    }

    bool is_wrong_start(const Operand& start, const Operand& combine, const CallShape& shape) {
        const clang::QualType so_far = shape.parameters[0];
        const clang::QualType next = shape.parameters[1];
        facts_.texts["parameter"] = spelling_of(so_far);
        if (!converts(start.type, so_far)) {
            const bool fits_swapped = !next->isDependentType() && converts(start.type, next) &&
                                      converts(element_, so_far) && converts(shape.result, start.type);
            return fits_swapped ? blame(combine, "parameters-swapped", start.type)
                                : blame(start, "start-type", so_far);
        }
        return so_far->isLValueReferenceType() && !so_far.getNonReferenceType().isConstQualified() &&
               sema_.getLangOpts().CPlusPlus20 && blame(combine, "result-by-reference", start.type);
    }

    bool is_wrong_destination() {
        const Operand* output = operand_for("output");
        const clang::QualType target = output != nullptr ? element_through(output->type) : clang::QualType();
        if (target.isNull()) return false;
        if (target.isConstQualified()) return blame(*output, "writes-to-const");
        const bool copies = !operands_.back().role.starts_with("function");
        return copies && !converts(element_, target) && blame(*output, "output-type", target);
    }

    bool is_wrong_value() {
        const Operand& last = operands_.back();
        if (last.role != "value" && last.role != "start") return false;
        return !converts(last.type, element_) && !converts(element_, last.type) &&
               blame(last, "value-type", element_);
    }

    std::vector<Operand> operands_;
    Demand demand_;
    clang::Sema& sema_;
    Places& places_;
    Facts& facts_;
    clang::QualType element_;
};

/// The type of `range.begin()`. Null if that is not plain.
clang::QualType iterator_of(clang::QualType range) {
    const clang::CXXRecordDecl* type = range->getAsCXXRecordDecl();
    if (type == nullptr || !type->hasDefinition()) return {};
    const auto found = type->lookup(
        &type->getASTContext().Idents.get(range.isConstQualified() ? "const_iterator" : "iterator"));
    const auto* alias = found.find_first<clang::TypedefNameDecl>();
    return alias != nullptr ? alias->getUnderlyingType() : clang::QualType();
}

}  // namespace

std::vector<std::string> algorithm_names() {
    std::vector<std::string> names;
    for (const AlgorithmForm& form : algorithm_forms) {
        for (const llvm::StringRef name : llvm::split(form.names, ' ')) names.push_back(name.str());
    }
    return names;
}

bool add_algorithm_fault(const WrittenCall& call, const clang::FunctionDecl* entered, clang::Sema& sema,
                         Places& places, Facts& facts) {
    const clang::NamedDecl* algorithm = entered != nullptr ? entered : declaration_called(*call.callee);
    if (algorithm == nullptr || call.arguments.empty()) return false;
    const std::string name = algorithm->getNameAsString();
    const bool is_of_ranges = algorithm->getQualifiedNameAsString() == "std::ranges::" + name;
    if (!algorithm->isInStdNamespace() && !is_of_ranges) return false;

    for (const clang::Expr* argument : call.arguments) {
        if (!llvm::isa<clang::UnresolvedLookupExpr>(argument)) continue;
        add_code(facts, "culprit", argument->getSourceRange(), places);
        facts.texts["fault"] = "overloaded-name";
        return true;
    }

    // An instance of the student's template may have lost its body, but the algorithm's knows the types.
    const bool knows_types = entered != nullptr && entered->getNumParams() == call.arguments.size();
    std::vector<Operand> operands;
    for (const auto [index, argument] : llvm::enumerate(call.arguments)) {
        const clang::QualType type =
            knows_types ? entered->getParamDecl(index)->getType() : argument->getType();
        if ((type->isDependentType() && !llvm::isa<clang::LambdaExpr>(argument)) ||
            type->isPlaceholderType() || type->containsErrors())
            return false;
        operands.push_back({"", type.getNonReferenceType(), argument->getSourceRange(), index});
    }
    const bool has_container = is_container_type(operands.front().type);
    if (is_of_ranges && has_container) {
        operands.front().type = iterator_of(operands.front().type);
        if (operands.front().type.isNull()) return false;
        operands.insert(operands.begin(), Operand(operands.front()));
    }

    std::vector<const AlgorithmForm*> forms;
    for (const AlgorithmForm& form : algorithm_forms) {
        if (llvm::is_contained(llvm::split(form.names, ' '), name)) forms.push_back(&form);
    }
    if (forms.empty()) return false;
    const auto fitting = std::ranges::find(
        forms, operands.size(), [](const AlgorithmForm* form) { return form->parameters.count(',') + 1; });
    // In std::ranges, a further argument is a projection, which changes what the callable is given.
    if (is_of_ranges && fitting == forms.end()) return false;
    const AlgorithmForm& form = **(fitting != forms.end() ? fitting : forms.begin());
    facts.texts["algorithm"] = (is_of_ranges ? "std::ranges::" : "std::") + name;
    facts.texts["parameters"] =
        is_of_ranges && has_container
            ? "range" + form.parameters.drop_front(llvm::StringRef("first, last").size()).str()
            : form.parameters.str();
    if (has_container && !is_of_ranges) {
        facts.texts["fault"] = "container-for-range";
        return true;
    }
    if (fitting == forms.end()) {
        facts.texts["fault"] = "argument-count";
        facts.texts["given"] = std::to_string(operands.size());
        return true;
    }
    auto operand = operands.begin();
    for (const llvm::StringRef role : llvm::split(form.parameters, ", ")) operand++->role = role;
    return FaultFinder(std::move(operands), form.demand, sema, places, facts).find();
}

}  // namespace grader
