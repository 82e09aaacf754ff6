#include "compile/second_opinion.h"

#include <fmt/core.h>

#include "support/text.h"

namespace grader {
namespace {

/// Each takes several times as long as a compile from the prelude.
constexpr int most_second_opinions = 5;

/// What was built, with all that this one error took out put back. So other errors do not hide the answer.
SourceUnit with_error_restored(const Salvaged& salvaged, const CompileError& error) {
    SourceUnit unit = salvaged.built;
    for (const Damage& damage : salvaged.damage) {
        const auto& [file, begin, end] = damage.span;
        if (damage.error == error)
            unit.texts.at(file).replace(begin, end - begin, salvaged.texts.at(file), begin, end - begin);
    }
    for (Call& call : unit.calls) {
        if (call.refusal && call.refusal->error == error) call.refusal.reset();
    }
    return unit;
}

}  // namespace

std::vector<Note> second_opinions(Workbench& bench, const Salvaged& salvaged,
                                  const std::vector<CompileError>& costly) {
    std::vector<Note> notes;
    int opinions = 0;
    for (const CompileError& error : costly) {
        const std::string place = fmt::format("{}:{}: ", error.where.file, error.where.line);
        if (contains(salvaged.of_linking, error)) {
            notes.push_back({"not_linked",
                             place + error.message + ", so code that may be right could not be tested", true,
                             salvaged.built.file});
        } else if (contains(salvaged.disputable, error) && ++opinions <= most_second_opinions &&
                   bench.gcc_accepts(with_error_restored(salvaged, error))) {
            notes.push_back({"only_gcc",
                             place +
                                 "g++ accepts this code, but Clang, which builds it for marking, does not: " +
                                 error.message,
                             true, salvaged.built.file});
        }
    }
    return notes;
}

}  // namespace grader
