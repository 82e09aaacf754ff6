#include "compile/salvage/repairs.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "compile/salvage/blanking.h"
#include "compile/salvage/own_errors.h"
#include "explain/messages.h"
#include "model/owner.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr int most_rounds_an_error = 3;

/// The code that asked for whatever failed. A template may be sound for its other users.
const Location* culprit_of(const Diagnostic& error) {
    return error.trail.empty() ? nullptr : &error.trail.back();
}

/// Whether the error after this one is real too. The parser makes up a missing semicolon, or skips to the
/// next. Within a function that harms no other. Outside, it may skip a type, and so misread its uses within
/// functions.
bool is_next_as_sure(const Diagnostic& error, const Compilation& report, const Texts& texts) {
    const auto is_semicolon = [](const Diagnostic& each) {
        return each.kind == Diagnostic::Kind::missing_semicolon && each.trail.size() == 1;
    };
    const auto is_in_body = [&](const Diagnostic& each) {
        const Piece* piece = piece_at(texts, report.outline, each.trail.front());
        return piece != nullptr && piece->body && holds(texts, *piece->body, each.trail.front());
    };
    if (&error == &report.errors.back()) return false;
    const Diagnostic& next = *std::next(&error);
    return is_semicolon(error) && is_semicolon(next) && is_in_body(error) == is_in_body(next);
}

}  // namespace

bool Repairs::apply(const Compilation& report, const std::string& unit) {
    compiled_ = unit;
    earlier_damage_ = salvaged_.damage.size();
    // Each step's errors can cause false ones for the steps after it, so a round stops at the first that
    // acts.
    return remove_unclosed_comment(report) || remove_unbalanced(report) || remove_needless_stubs(report) ||
           add_missing_headers(report) || remove_faulty_code(report, Side::student) ||
           remove_faulty_code(report, Side::suite) || remove_faulty_calls(report) ||
           remove_undefined_uses(report) || remove_doomed_globals(report);
}

bool Repairs::remove_unclosed_comment(const Compilation& report) {
    const auto error =
        std::ranges::find(report.errors, Diagnostic::Kind::unclosed_comment, &Diagnostic::kind);
    if (error == report.errors.end() || error->trail.empty() ||
        !recipe_.texts.contains(error->trail.front().file))
        return false;
    // It hides the rest of the file. A stray character in its place is an error only where it stands.
    const Location& place = error->trail.front();
    const std::size_t start = offset_of(recipe_.texts, place);
    std::string& text = recipe_.texts.at(place.file);
    blank(recipe_.texts, {place.file, start, text.find('\n', start)});
    text.replace(start, 2, "@;");
    salvaged_.outline.clear();
    unclosed_comment_ = student_view_of(*error, recipe_.target.file);
    return true;
}

bool Repairs::remove_unbalanced(const Compilation& report) {
    const Texts before = recipe_.texts;
    for (const Piece& piece : report.outline) {
        if (piece.is_balanced || !recipe_.texts.contains(piece.whole.file)) continue;
        remove(piece, Extent::whole, unpaired_braces(piece, salvaged_.texts));
        salvaged_.damage.back().is_guess = true;
    }
    return recipe_.texts != before;
}

bool Repairs::remove_needless_stubs(const Compilation& report) {
    const Texts before = recipe_.texts;
    for (const Piece& stub : report.outline) {
        const auto replaces_it = [&](const Piece& other) {
            if (other.name != stub.name || other.scope != stub.scope || !other.body || other.is_stub)
                return false;
            return std::ranges::any_of(report.errors, [&](const Diagnostic& error) {
                return error.note_place && (holds(before, stub.whole, *error.note_place) ||
                                            holds(before, other.whole, *error.note_place));
            });
        };
        if (!stub.is_stub || !recipe_.texts.contains(stub.whole.file) ||
            std::ranges::none_of(report.outline, replaces_it))
            continue;
        blank(recipe_.texts, stub.whole);
        note_repair(
            "stub_ignored", stub.where,
            fmt::format("the stub of {} was ignored, since you wrote your own; delete it", stub.name));
    }
    return recipe_.texts != before;
}

bool Repairs::add_missing_headers(const Compilation& report) {
    const std::size_t before = recipe_.headers.size();
    for (const Diagnostic& error : report.errors) {
        const std::string& header = error.missing_header;
        if (header.empty() || contains(recipe_.headers, header) ||
            (recipe_.with_prelude && contains(headers_in_prelude(), header)))
            continue;
        recipe_.headers.push_back(header);
        note_repair("header_added", error.trail.front(),
                    fmt::format("this needs #include <{}>, which was supplied; add it", header));
    }
    return recipe_.headers.size() > before;
}

bool Repairs::remove_faulty_code(const Compilation& report, Side side) {
    const bool in_suite = side == Side::suite;
    const Texts before = recipe_.texts;
    const auto is_students = [&](const Location& place) {
        return recipe_.texts.contains(place.file) && !is_test_file(place.file);
    };
    std::set<Location> seen;
    bool has_lost_member = false;
    for (const Diagnostic& error : report.errors) {
        const Location* culprit = culprit_of(error);
        if (culprit == nullptr || !recipe_.texts.contains(culprit->file) || is_students(*culprit) == in_suite)
            continue;
        // One faulty member spoils a fixture, and so the head of each of its tests, until the next round.
        const Piece* piece = in_suite ? piece_at(recipe_.texts, report.outline, *culprit) : nullptr;
        if (has_lost_member && piece != nullptr && piece->body &&
            !holds(recipe_.texts, *piece->body, *culprit))
            continue;
        has_lost_member = has_lost_member || (piece != nullptr && !piece->body);
        const bool is_comment = unclosed_comment_ && unclosed_comment_->where.file == culprit->file &&
                                unclosed_comment_->where.line == culprit->line;
        const CompileError shown =
            is_comment ? *unclosed_comment_ : student_view_of(error, recipe_.target.file);
        // Nobody can tell which of two definitions was meant, unless one is the suite's.
        const bool has_twin = error.kind == Diagnostic::Kind::redefinition && error.note_place &&
                              recipe_.texts.contains(error.note_place->file);
        if (has_twin) remove_at(report, *error.note_place, shown);
        if (!has_twin || !in_suite) remove_at(report, *culprit, shown);
        // Clang blames a faulty template on one test at a time. After a few, it is the template that goes.
        const auto inner = std::ranges::find_if(error.trail, is_students);
        if (in_suite && inner != error.trail.end() && seen.insert(*inner).second &&
            ++rounds_with_error_[*inner] >= most_rounds_an_error)
            remove_at(report, *inner, shown);
        if (!error.is_beyond_dispute && !is_comment && is_students(shown.where))
            salvaged_.disputable.push_back({shown, compiled_});
        // A suite's own braces are right, so the parser finds its way again at the next test.
        if (error.is_syntax() && !in_suite && recipe_.texts != before &&
            !is_next_as_sure(error, report, before))
            break;
    }
    return recipe_.texts != before;
}

bool Repairs::remove_faulty_calls(const Compilation& report) {
    bool any = false;
    for (const Diagnostic& error : report.errors) {
        const Location* culprit = culprit_of(error);
        for (Call& call : recipe_.calls) {
            if (culprit == nullptr || culprit->file != calls_location || culprit->line != call.line ||
                call.refusal)
                continue;
            CompileError shown = student_view_of(error, recipe_.target.file);
            const std::string& signature = assignment_.question(call.question)->signature;
            if (!signature.empty() && error.trail.size() == 1)
                shown.detail = trimmed(shown.detail + "\nThe tests expect: " + signature);
            if (!error.is_beyond_dispute) salvaged_.disputable.push_back({shown, compiled_});
            call.refusal = {.error = shown};
            any = true;
        }
    }
    return any;
}

bool Repairs::remove_undefined_uses(const Compilation& report) {
    if (!report.analysis) return false;
    const Texts before = recipe_.texts;
    bool any_call = false;
    for (const UndefinedUse& use : report.analysis->undefined) {
        CompileError error =
            never_defined(use.name, use.declared.line > 0 ? use.declared : use.used, salvaged_);
        if (error.where.file.empty()) error.where.file = recipe_.target.file;
        if (use.is_from_library) {
            error = {error.where, fmt::format("'{}' is from a library that marking does not link", use.name)};
            salvaged_.of_linking.push_back(error);
        }
        // Its definition may be what an earlier round took out.
        const auto lost =
            std::ranges::find(salvaged_.damage, use.name.substr(use.name.rfind(':') + 1), &Damage::name);
        if (lost != salvaged_.damage.end() && !use.is_from_library) error = lost->error;
        if (use.entry.empty() && recipe_.texts.contains(use.used.file)) remove_at(report, use.used, error);
        for (Call& call : recipe_.calls) {
            if (entry_of(call.name) != use.entry || call.refusal) continue;
            call.refusal = {.error = error};
            any_call = true;
        }
    }
    return recipe_.texts != before || any_call;
}

bool Repairs::remove_doomed_globals(const Compilation& report) {
    if (!report.analysis) return false;
    const Texts before = recipe_.texts;
    for (const StartupCode& global : report.analysis->startup) {
        const Piece* variable = piece_at(recipe_.texts, report.outline, global.variable);
        if (variable == nullptr) continue;
        // Its initialiser would throw while the code loads, and take every question with it.
        for (const Location& reached : global.reaches) {
            const auto damage = std::ranges::find_if(salvaged_.damage, [&](const Damage& each) {
                return holds(salvaged_.texts, each.span, reached);
            });
            const Piece* function = piece_at(recipe_.texts, report.outline, reached);
            if (damage != salvaged_.damage.end()) {
                remove(*variable, Extent::whole, CompileError(damage->error));
            } else if (function != nullptr && function->is_stub) {
                remove(*variable, Extent::whole,
                       {global.variable, fmt::format("'{}' needs '{}', which is not written yet",
                                                     variable->name, function->name)});
            }
        }
    }
    return recipe_.texts != before;
}

void Repairs::note_repair(const char* kind, const Location& place, const std::string& message) {
    if (owner_of(place.file, assignment_.given) != Owner::student) return;
    salvaged_.repairs.push_back(
        placed_at(place, {.kind = kind, .message = message, .file = recipe_.target.file}));
}

void Repairs::remove_at(const Compilation& report, const Location& place, const CompileError& error) {
    const Piece* piece = piece_at(recipe_.texts, report.outline, place);
    const bool by_line = piece == nullptr || is_directive(recipe_.texts, place);
    if (piece != nullptr) {
        const bool is_in_body = piece->body && holds(recipe_.texts, *piece->body, place);
        // Where the student's own tests lose their main, the framework's takes its place.
        const bool can_be_spared = piece->name == "main" && recipe_.target.question().answer_is_tests &&
                                   !recipe_.framework.sources.empty();
        remove(*piece, is_in_body && !can_be_spared ? Extent::body : Extent::whole, error);
    }
    if (!by_line) return;
    blank_line(recipe_.texts, place);
    const std::size_t start = offset_of(recipe_.texts, {place.file, place.line, 1});
    if (piece == nullptr)
        salvaged_.damage.push_back(
            {.span = {place.file, start, start + line_at(recipe_.texts, place).size()}, .error = error});
}

void Repairs::remove(const Piece& piece, Extent extent, const CompileError& error) {
    const auto known = std::ranges::find(salvaged_.damage, piece.whole, &Damage::span);
    // A function that is wrong even without its body goes altogether.
    const bool failed_again = known < salvaged_.damage.begin() + static_cast<std::ptrdiff_t>(earlier_damage_);
    const char* statement = is_c_file(compiled_) ? "abort();" : "throw;";
    if (failed_again || extent == Extent::whole || !blank_body(recipe_.texts, *piece.body, statement))
        blank(recipe_.texts, piece.whole);
    if (known != salvaged_.damage.end()) return;
    const Damage* cause = cause_of(piece, error);
    const bool is_deduced =
        piece.body &&
        mentions(salvaged_.texts,
                 {piece.whole.file, piece.whole.begin, offset_of(salvaged_.texts, piece.where)}, "auto");
    salvaged_.damage.push_back({.name = piece.name,
                                .span = piece.whole,
                                .error = cause != nullptr ? cause->error : error,
                                .is_knock_on = cause != nullptr,
                                .is_deduced = is_deduced});
}

const Damage* Repairs::cause_of(const Piece& piece, const CompileError& error) const {
    for (std::size_t index = 0; index < salvaged_.damage.size(); ++index) {
        const Damage& earlier = salvaged_.damage[index];
        // Clang goes on with int in place of a faulty alias, so its users' errors are false even in this
        // round.
        const bool is_alias = mentions(salvaged_.texts, earlier.span, "typedef") ||
                              mentions(salvaged_.texts, earlier.span, "using");
        if (index >= earlier_damage_ && !is_alias) continue;
        if (earlier.error == error) return &earlier;
        const bool is_gone = !mentions(recipe_.texts, earlier.span, earlier.name);
        if ((is_gone || earlier.is_deduced) && mentions(salvaged_.texts, piece.whole, earlier.name))
            return &earlier;
    }
    return nullptr;
}

}  // namespace grader
