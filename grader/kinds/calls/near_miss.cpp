#include "kinds/calls/near_miss.h"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.h"

namespace grader {
namespace {

constexpr int most_candidates = 3;

std::string letters_of(const std::string& name) { return replaced(lower_case(name), "_", ""); }

bool takes_the_calls(Workbench& bench, const Salvaged& salvaged, const Question& question,
                     const std::string& name) {
    Recipe recipe = salvaged.built;
    recipe.texts = salvaged.texts;
    recipe.before_calls = fmt::format("#define {} {}", question.plain_name(), name);
    recipe.check_only = true;
    for (Call& call : recipe.calls) call.refusal.emplace();
    std::ranges::find(recipe.calls, question.id, &Call::question)->refusal.reset();
    const Compiled compiled = bench.compile(recipe, 0);
    return compiled.gave_up.empty() &&
           std::ranges::none_of(compiled.report.errors, [](const Diagnostic& error) {
               return !error.trail.empty() && error.trail.front().file == calls_location;
           });
}

}  // namespace

bool is_close_name(const std::string& written, const std::string& wanted) {
    const std::string a = letters_of(written);
    const std::string b = letters_of(wanted);
    if (a.size() < 3) return a == b;
    const bool one_holds_the_other = a.find(b) != std::string::npos || b.find(a) != std::string::npos;
    return edit_distance(a, b) <= (one_holds_the_other ? 6 : std::clamp<std::size_t>(b.size() / 3, 1, 3));
}

std::optional<Note> near_miss(Workbench& bench, const Salvaged& salvaged, const Question& question) {
    const std::vector<const Question*> all = bench.builds().assignment().questions();
    int tried = 0;
    for (const Piece& piece : salvaged.outline) {
        const bool is_asked_for = std::ranges::any_of(
            all, [&](const Question* other) { return other->plain_name() == piece.name; });
        if (is_asked_for || piece.is_stub || !is_close_name(piece.name, question.plain_name())) continue;
        if (++tried > most_candidates) break;
        if (!takes_the_calls(bench, salvaged, question, piece.name)) continue;
        const std::string message =
            fmt::format("{} is not written, but {} takes the same arguments; if that is it, rename it",
                        question.function, piece.name);
        return placed_at(piece.where,
                         {.kind = "near_miss", .message = message, .review = true, .file = question.file});
    }
    return std::nullopt;
}

}  // namespace grader
