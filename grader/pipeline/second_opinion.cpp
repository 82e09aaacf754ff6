#include "pipeline/second_opinion.h"

#include <fmt/core.h>

#include "support/text.h"

namespace grader {
namespace {

/// Each takes several times as long as a compile from the prelude.
constexpr int most_second_opinions = 5;

/// What was built, with all that this one error took out put back. So other errors do not hide the answer.
SourceUnit with_error_restored(const Salvaged& salvaged, const CompileError& error,
                               const std::map<std::string, Refusal>& refusals) {
    SourceUnit unit = salvaged.built;
    for (const Damage& damage : salvaged.damage) {
        if (damage.error != error) continue;
        const auto& [file, begin, end] = damage.span;
        unit.texts.at(file).replace(begin, end - begin, salvaged.texts.at(file), begin, end - begin);
    }
    for (const auto& [call, refusal] : refusals) {
        if (refusal.error == error && !contains(unit.calls, call)) unit.calls.push_back(call);
    }
    return unit;
}

}  // namespace

std::vector<Note> disputed_refusals(const Workbench& bench, const Salvaged& salvaged,
                                    const std::map<std::string, Refusal>& refusals) {
    std::vector<Note> notes;
    std::vector<CompileError> seen;
    int opinions = 0;
    for (const auto& [call, refusal] : refusals) {
        const CompileError& error = refusal.error;
        if (contains(seen, error)) continue;
        seen.push_back(error);
        if (contains(salvaged.of_linking, error)) {
            notes.push_back({"not_linked",
                             fmt::format("{}:{}: {}, so code that may be right could not be tested",
                                         error.where.file, error.where.line, error.message),
                             true, salvaged.built.file});
        } else if (contains(salvaged.disputable, error) && ++opinions <= most_second_opinions &&
                   bench.gcc_accepts(with_error_restored(salvaged, error, refusals))) {
            notes.push_back(only_gcc_note(salvaged.built.file, error));
        }
    }
    return notes;
}

Note only_gcc_note(const std::string& file, const CompileError& error) {
    return {"only_gcc",
            fmt::format("{}:{}: g++ accepts this code, but Clang, which builds it for marking, does not: {}",
                        error.where.file, error.where.line, error.message),
            true, file};
}

}  // namespace grader
