#include "kinds/calls/refusals.h"

#include <algorithm>

#include "compile/salvage/blanking.h"

namespace grader {
namespace {

const Damage* damage_to(const Question& question, const Salvaged& salvaged) {
    const std::string name = question.plain_name();
    const std::string owner = question.function.substr(0, question.function.find(':'));
    const auto named = std::ranges::find_if(
        salvaged.damage, [&](const Damage& damage) { return damage.name == name || damage.name == owner; });
    if (named != salvaged.damage.end()) return &*named;
    // It may have been lost inside something whose extent is unsure, or in a header that could not be read.
    const auto suspect = std::ranges::find_if(salvaged.damage, [&](const Damage& damage) {
        const std::string line = line_at(salvaged.texts, damage.error.where);
        const bool lost_a_file =
            is_directive(salvaged.texts, damage.error.where) &&
            (line.find('"') != std::string::npos || line.find("error") != std::string::npos);
        return lost_a_file ||
               ((damage.is_guess || damage.name.empty()) && mentions(salvaged.texts, damage.span, name));
    });
    return suspect == salvaged.damage.end() ? nullptr : &*suspect;
}

std::optional<Refusal> refusal_of_all(const Question& question, const Salvaged& salvaged) {
    if (salvaged.beyond_salvage) return Refusal{.error = *salvaged.beyond_salvage, .is_total = true};
    const std::vector<Location> declarations = declarations_of(question, salvaged);
    if (declarations.empty()) {
        if (const Damage* damage = damage_to(question, salvaged))
            return Refusal{Status::compile_error, damage->error};
        // Its calls may compile all the same, if they found something that the rules could not see.
        const bool callable = std::ranges::any_of(salvaged.built.calls, [&](const Call& call) {
            return call.question == question.id && !call.refusal;
        });
        if (callable) return std::nullopt;
        const auto named = std::ranges::find(salvaged.outline, question.plain_name(), &Piece::name);
        if (named == salvaged.outline.end()) return Refusal{Status::not_attempted};
        return std::nullopt;
    }
    bool has_stub = false;
    for (const Location& declaration : declarations) {
        const Piece* piece = piece_at(salvaged.texts, salvaged.report.outline, declaration);
        if (piece == nullptr || (piece->body && !piece->is_stub)) return std::nullopt;
        has_stub = has_stub || piece->is_stub;
    }
    if (!has_stub) return std::nullopt;
    const Damage* damage = damage_to(question, salvaged);
    return damage != nullptr && !damage->name.empty() ? Refusal{Status::compile_error, damage->error}
                                                      : Refusal{Status::not_attempted};
}

}  // namespace

std::vector<Location> declarations_of(const Question& question, const Salvaged& salvaged) {
    const std::optional<Analysis>& analysis = salvaged.report.analysis;
    if (!analysis || !analysis->questions.contains(question.id)) return {};
    return analysis->questions.at(question.id).declarations;
}

std::optional<Refusal> refusal_of(const Call& call, const Question& question, const Salvaged& salvaged) {
    if (auto refusal = refusal_of_all(question, salvaged)) return refusal;
    if (call.refusal) {
        const auto own = std::ranges::find(salvaged.damage, question.plain_name(), &Damage::name);
        return own == salvaged.damage.end() ? call.refusal : Refusal{.error = own->error};
    }
    const auto& reaches = salvaged.report.analysis->reaches;
    const auto reached = reaches.find(entry_of(call.name));
    if (reached == reaches.end()) return std::nullopt;
    std::optional<Refusal> found;
    for (const Damage& damage : salvaged.damage) {
        const bool needed = std::ranges::any_of(reached->second, [&](const Location& place) {
            return holds(salvaged.texts, damage.span, place);
        });
        if (needed && (!found || damage.name == question.plain_name())) found = {.error = damage.error};
    }
    return found;
}

}  // namespace grader
