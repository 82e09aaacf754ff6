#include "compile/calls/stand_ins.h"

#include <fmt/format.h>

#include <algorithm>

#include "compile/calls/refusals.h"
#include "compile/salvage/blanking.h"

namespace grader {
namespace {

/// The student's own versions of a question: those that its calls resolve to or, failing that, all of its
/// name.
std::vector<Span> versions_of(const Question& question, const Salvaged& salvaged) {
    const std::vector<Location> declarations = declarations_of(question, salvaged);
    std::vector<Span> versions;
    for (const Piece& piece : salvaged.outline) {
        if (piece.name != question.function || !salvaged.texts.contains(piece.whole.file)) continue;
        const bool resolved = std::ranges::any_of(
            declarations, [&](const Location& place) { return holds(salvaged.texts, piece.whole, place); });
        const bool broken = std::ranges::count(salvaged.damage, piece.whole, &Damage::span) > 0;
        if (declarations.empty() || resolved || broken || piece.is_stub) versions.push_back(piece.whole);
    }
    return versions;
}

}  // namespace

Texts with_stand_ins(const Salvaged& salvaged, const std::vector<const Question*>& stand_ins) {
    Texts texts = salvaged.texts;
    for (const Question* question : stand_ins) {
        for (const Span& version : versions_of(*question, salvaged)) blank(texts, version);
    }
    // Backwards, so that no insertion moves the place of another.
    for (auto piece = salvaged.outline.rbegin(); piece != salvaged.outline.rend(); ++piece) {
        for (const Question* question : stand_ins) {
            const auto mentions_it = [&](const Piece& other) {
                return other.whole.file == piece->whole.file &&
                       mentions(salvaged.texts, other.whole, question->function);
            };
            if (!mentions_it(*piece) || std::any_of(piece + 1, salvaged.outline.rend(), mentions_it))
                continue;
            texts.at(piece->whole.file)
                .insert(piece->whole.begin,
                        fmt::format("{} asm(\"{}\"); ", question->signature, solution_symbol(*question)));
        }
    }
    return texts;
}

}  // namespace grader
