#include "toolchain/tidy_options.h"

#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "support/errors.h"
#include "support/hash.h"
#include "support/text.h"
#include "toolchain/tidy.h"

namespace grader {
namespace {

constexpr std::string_view analyzer_prefix = "clang-analyzer-";

struct NeedyCheck {
    std::string name;
    Words endings;  ///< Of the options that give it something to find.
    std::string example;
};

/// The checks whose defaults allow everything.
const std::vector<NeedyCheck>& needy_checks() {
    static const std::vector<NeedyCheck> checks = {
        {"readability-identifier-naming", {"Case", "Prefix", "Suffix"}, R"(VariableCase" = "lower_case")"},
        {"readability-operators-representation", {"Operators"}, R"(BinaryOperators" = "&&;||;!")"},
        {"portability-restrict-system-includes", {"Includes"}, R"(Includes" = "-*,vector")"},
        {"zircon-temporary-objects", {"Names"}, R"(Names" = "Guard")"},
        {"fuchsia-temporary-objects", {"Names"}, R"(Names" = "Guard")"}};
    return checks;
}

bool is_idle(const NeedyCheck& check, const TidySelection& selection) {
    return contains(selection.checks, check.name) &&
           std::ranges::none_of(selection.options, [&](const auto& option) {
               const auto is_its_ending = [&](const std::string& ending) {
                   return option.first.ends_with(ending);
               };
               return option.first.starts_with(check.name + ".") &&
                      std::ranges::any_of(check.endings, is_its_ending);
           });
}

/// A check that only a glob brings in is no fault, so long as the others can find something.
std::string lack_of_options(const TidySelection& selection, const Words& patterns) {
    const auto idle =
        std::ranges::count_if(needy_checks(), [&](const NeedyCheck& it) { return is_idle(it, selection); });
    const bool are_all_idle = idle == std::ssize(selection.checks) && !selection.has_warnings();
    for (const NeedyCheck& check : needy_checks()) {
        if (!is_idle(check, selection) || (!are_all_idle && !contains(patterns, check.name))) continue;
        return fmt::format(
            R"({0} finds nothing until it has options; give the criterion some, such as options = {{ "{0}.{1} }})",
            check.name, check.example);
    }
    return "";
}

std::string option_of_no_check(const TidySelection& selection) {
    for (const auto& [name, value] : selection.options) {
        const std::size_t end = name.find(name.starts_with(analyzer_prefix) ? ':' : '.');
        if (end != std::string::npos && !contains(selection.checks, name.substr(0, end)))
            return fmt::format("the option '{}' belongs to none of this criterion's checks", name);
    }
    return "";
}

/// Empty if clang-tidy has none.
std::string complaint_about(const std::string& configuration) {
    for (const Words& task : {Words{"--verify-config"}, Words{"--quiet", "/dev/null", "--", "-xc++"}}) {
        const Finished finished =
            run({.command = Words{tool_layout().tidy, "--config=" + configuration} + task}, ample_budget);
        constexpr std::string_view sign = "warning: ";
        for (const std::string& line : lines_of(finished.output + finished.errors)) {
            if (const std::size_t at = line.find(sign); at != std::string::npos)
                return line.substr(at + sign.size(), line.rfind(" [") - at - sign.size());
        }
        if (!finished.succeeded())
            throw Fault("clang-tidy failed with {}: {}", finished.exit.text(),
                        clipped(finished.errors, 2000));
    }
    return "";
}

/// clang-tidy only warns of an unknown option or value, and then goes on without it.
std::string clang_tidys_complaint(const TidySelection& selection, Cache& cache) {
    YAML::Node top;
    top["Checks"] = joined(Words{"-*"} + selection.checks, ",");
    for (const auto& [name, value] : selection.options) {
        // It does not know the analyzer's.
        if (!name.starts_with(analyzer_prefix)) top["CheckOptions"][name] = value;
    }
    if (!top["CheckOptions"]) return "";
    const std::string configuration = YAML::Dump(top);
    return cache.memo({"tidy-options", {tidy_stamp(), configuration}},
                      [&] { return Memo{complaint_about(configuration)}; });
}

}  // namespace

std::string fault_in_options(const TidySelection& selection, const Words& patterns, Cache& cache) {
    std::string fault = option_of_no_check(selection);
    if (fault.empty()) fault = clang_tidys_complaint(selection, cache);
    if (fault.empty()) fault = lack_of_options(selection, patterns);
    return fault;
}

}  // namespace grader
