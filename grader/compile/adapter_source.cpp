#include "compile/adapter_source.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "support/errors.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

/// The names that the texts may define as macros, less those reserved for the library.
std::set<std::string> macros_in(const Texts& texts) {
    std::set<std::string> names;
    for (const auto& entry : texts) {
        for (const MacroDefinition& macro : macros_defined_in(entry.second)) {
            if (!macro.name.starts_with('_')) names.insert(macro.name);
        }
    }
    return names;
}

}  // namespace

std::string adapter_text(const Assignment& assignment, const Recipe& recipe, const fs::path& calls_file) {
    std::string text = fmt::format("#include \"../student/{}\"\n", recipe.target.file);
    std::set<std::string> macros = macros_in(recipe.texts);
    for (const Question* question : assignment.questions()) macros.erase(question->function);
    for (const std::string& name : macros) {
        if (name != "defined") text += fmt::format("#undef {}\n", name);
    }
    for (const Call& call : recipe.calls) {
        if (call.refusal) text += fmt::format("#define HARNESS_SKIP_{} ~, HARNESS_NO_CALL\n", call.name);
    }
    return text + fmt::format("#define HARNESS_ADAPTER\n{}\n#include \"{}\"\n", recipe.before_calls,
                              calls_file.string());
}

}  // namespace grader
