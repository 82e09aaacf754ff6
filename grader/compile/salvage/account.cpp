#include "compile/salvage/account.h"

#include <fmt/format.h>

#include <algorithm>

#include "compile/salvage/own_errors.h"
#include "explain/library_words.h"
#include "model/owner.h"
#include "support/text.h"
#include "toolchain/symbols.h"

namespace grader {
namespace {

/// Each takes several times as long as a compile from the prelude.
constexpr int most_second_opinions = 5;

Note note_at(const CompileError& error, Note note, const Salvaged& salvaged) {
    note.file = salvaged.built.target.file;
    return placed_at(error.where, std::move(note));
}

/// An error with no line is a limit or a crash, and then its file is the one that the compiler was given.
Note unbuilt_note(const CompileError& error, const Salvaged& salvaged) {
    const std::string& file = salvaged.built.target.file;
    std::string message = file + " could not be built at all, so a marker should look at it";
    if (error.where.line == 0)
        message += fmt::format(" ({}: {})", with_test_paths(error.where.file), error.message);
    return {.kind = "beyond_salvage", .message = message, .review = true, .file = file};
}

/// Whether g++ accepts what was built, with all that this one error took out put back. So other errors do not
/// hide the answer.
bool is_only_clangs(Workbench& bench, const Salvaged& salvaged, const Disputable& dispute) {
    Recipe recipe = salvaged.built;
    for (const Damage& damage : salvaged.damage) {
        const auto& [file, begin, end] = damage.span;
        if (damage.error == dispute.error)
            recipe.texts.at(file).replace(begin, end - begin, salvaged.texts.at(file), begin, end - begin);
    }
    for (Call& call : recipe.calls) {
        if (call.refusal && call.refusal->error == dispute.error) call.refusal.reset();
    }
    return bench.gcc_accepts(recipe, dispute.unit);
}

/// One difference between the compilers may bring several errors, so that none is Clang's alone by itself.
bool are_all_only_clangs(Workbench& bench, const Salvaged& salvaged, const std::string& file) {
    const auto is_another = [&](const Damage& damage) {
        return damage.error != salvaged.damage.front().error;
    };
    if (std::ranges::none_of(salvaged.damage, is_another)) return false;
    Recipe recipe = salvaged.built;
    recipe.texts = salvaged.texts;
    return bench.gcc_accepts(recipe, file);
}

bool has_own_allocator(const fs::path& library) {
    return std::ranges::any_of(defined_symbols(library), [](const DefinedSymbol& symbol) {
        return contains(std::array{"_Znwm", "_Znam", "_ZdlPv", "_ZdaPv", "_ZdlPvm", "_ZdaPvm"}, symbol.name);
    });
}

bool sets_handlers(const fs::path& library) {
    return std::ranges::any_of(undefined_symbols(library), [](const std::string& symbol) {
        return contains(std::array{"sigaction", "signal", "__sysv_signal"}, symbol);
    });
}

bool is_compile_time_check(std::string_view code) {
    return code.starts_with("static_assert") || code.starts_with("template class") ||
           code.starts_with("template struct");
}

void add_damage(const Damage& damage, const Salvaged& salvaged, Built& built) {
    const std::string& text = salvaged.texts.at(damage.span.file);
    const auto line_of = [&](std::size_t offset) {
        return 1 +
               static_cast<int>(std::count(text.data(), text.data() + std::min(offset, text.size()), '\n'));
    };
    const CompileError& error = damage.error;
    built.left_out.push_back({error, damage.span.file, line_of(damage.span.begin), line_of(damage.span.end)});
    if (is_test_file(damage.span.file)) {
        if (!is_compile_time_check(std::string_view(text).substr(damage.span.begin))) return;
        const Note note{
            .kind = "failed_check",
            .message =
                "the code fails a check that the suite makes outside any test, which carries no mark: " +
                error.message,
            .review = true,
            .file = salvaged.built.target.file};
        built.facts.asides.push_back({.error = error, .note = note});
    } else if (damage.is_guess) {
        const Note note{
            .kind = "unbalanced_braces",
            .message = "the braces do not pair up, so the functions were told apart by their indentation",
            .review = true};
        built.facts.notes.push_back(note_at(error, note, salvaged));
    } else if (!damage.is_knock_on) {
        const char* step = contains(salvaged.of_linking, error) ? "link" : "compile";
        const Note note{
            .kind = "salvaged",
            .message = fmt::format("code that does not {} was left out: {}", step, error.message)};
        built.facts.asides.push_back({.error = error, .note = note_at(error, note, salvaged)});
    }
}

/// A person is asked if this error turns out to cost marks.
void add_doubt(const CompileError& error, const char* kind, const std::string& message,
               const Salvaged& salvaged, Built& built) {
    const Note note = note_at(error, {.kind = kind, .message = message, .review = true}, salvaged);
    built.facts.asides.push_back({.error = error, .if_costly = true, .note = note});
}

const Piece* piece_named(const std::vector<Piece>& outline, const std::string& name) {
    for (const Piece& piece : outline) {
        if (is_test_file(piece.whole.file)) continue;
        if (const Piece* member = piece_named(piece.members, name)) return member;
        if (piece.name == name) return &piece;
    }
    return nullptr;
}

Location place_of_answer(const Question& question, const QuestionAnalysis& found, const Salvaged& salvaged) {
    if (!found.declarations.empty()) return found.declarations.back();
    const Piece* main = piece_named(salvaged.outline, "main");
    if (question.start == CodeStart::main && main != nullptr && contains(question.files, main->where.file))
        return main->where;
    return {question.file, 1, 1};
}

/// Why nothing defines a symbol: its definition did not compile, or there never was one.
Lack lack_of(const std::string& symbol, const Salvaged& salvaged) {
    const std::string whole = demangled(symbol);
    const std::string name = bare_name_of(symbol);
    const auto lost = std::ranges::find_if(salvaged.damage, [&](const Damage& damage) {
        return damage.name == name && !is_test_file(damage.span.file);
    });
    if (lost != salvaged.damage.end()) return {lost->error};
    const Piece* declared = piece_named(salvaged.outline, name);
    const bool is_table = symbol.starts_with("_ZTV") || symbol.starts_with("_ZTI");
    const Location where = declared != nullptr ? declared->where : Location{salvaged.built.target.file};
    if (is_table)
        return {{where,
                 printable(fmt::format("a virtual function of '{}' is declared but never defined", name))}};
    return {never_defined(printable(clipped(in_students_words(whole), 300)), where, salvaged)};
}

/// By the index of a missing symbol, a source of the starter that is never built and has a function of that
/// name.
std::map<std::size_t, std::string> spare_definitions(CourseBuilds& builds, const Words& missing) {
    std::map<std::size_t, std::string> files;
    for (std::size_t index = 0; index < missing.size(); ++index) {
        const auto found = builds.spare_functions().find(bare_name_of(missing[index]));
        if (found != builds.spare_functions().end()) files[index] = found->second;
    }
    return files;
}

}  // namespace

std::vector<Finding> findings_of(const Question& question, const Salvaged& salvaged) {
    const std::optional<Analysis>& analysis = salvaged.report.analysis;
    if (!analysis || !analysis->questions.contains(question.id)) return {};
    const QuestionAnalysis& found = analysis->questions.at(question.id);
    std::vector<Finding> findings = found.findings;
    const RuleSetting* setting =
        salvaged.built.has_several_units() ? must_use_among(question.rules) : nullptr;
    auto shortfall =
        setting != nullptr ? shortfall_of(found.usage, *setting, question.function) : std::nullopt;
    if (!shortfall) return findings;

    shortfall->where = place_of_answer(question, found, salvaged);
    if (!question.function.empty()) shortfall->chain = {question.function};
    const auto is_students = [](const Damage& damage) { return !is_test_file(damage.span.file); };
    if (std::ranges::any_of(salvaged.damage, is_students))
        shortfall->doubt = "the code that does not compile does";
    findings.push_back(*shortfall);
    return findings;
}

Built account_of(Workbench& bench, const Salvaged& salvaged,
                 const std::function<bool(const CompileError&)>& may_cost) {
    Built built{.facts = {.notes = salvaged.report.meddling,
                          .is_repeatable = !salvaged.met_a_limit,
                          .effort = salvaged.effort},
                .folder = bench.folder(),
                .libraries = salvaged.linked.libraries,
                .analysis = salvaged.report.analysis,
                .reads_uninitialised = !salvaged.report.sightings.empty()};
    if (salvaged.beyond_salvage) {
        built.facts.notes.push_back(unbuilt_note(*salvaged.beyond_salvage, salvaged));
        return built;
    }
    built.has_own_allocator = !built.libraries.empty() && has_own_allocator(built.libraries.back());
    built.sets_handlers = !built.libraries.empty() && sets_handlers(built.libraries.back());
    std::ranges::copy(salvaged.repairs, std::back_inserter(built.facts.notes));
    if (built.analysis) built.facts.findings = built.analysis->unreached;
    for (const Damage& damage : salvaged.damage) add_damage(damage, salvaged, built);
    for (const std::string& symbol : salvaged.linked.missing)
        built.missing.push_back(lack_of(symbol, salvaged));
    for (const auto& [index, file] : spare_definitions(bench.builds(), salvaged.linked.missing)) {
        const CompileError& error = built.missing[index].error;
        add_doubt(
            error, "not_linked",
            fmt::format("{}; the starter's {} may define it, but is not under 'given'", error.message, file),
            salvaged, built);
    }
    for (const CompileError& error : salvaged.of_linking)
        add_doubt(error, "not_linked", error.message + ", so code that may be right could not be tested",
                  salvaged, built);

    std::vector<CompileError> asked;
    std::map<std::string, bool> accepted_whole;
    for (const Disputable& dispute : salvaged.disputable) {
        if (!may_cost(dispute.error) || contains(asked, dispute.error) ||
            asked.size() == most_second_opinions)
            continue;
        asked.push_back(dispute.error);
        if (!accepted_whole.contains(dispute.unit))
            accepted_whole[dispute.unit] = are_all_only_clangs(bench, salvaged, dispute.unit);
        if (!accepted_whole.at(dispute.unit) && !is_only_clangs(bench, salvaged, dispute)) continue;
        add_doubt(dispute.error, "only_gcc",
                  fmt::format("{} accepts this code, but Clang, which builds it for marking, does not: {}",
                              bench.builds().assignment().is_c_source(dispute.unit) ? "gcc" : "g++",
                              dispute.error.message),
                  salvaged, built);
    }
    return built;
}

}  // namespace grader
