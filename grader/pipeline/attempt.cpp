#include "pipeline/attempt.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "compile/salvage/blanking.h"
#include "intake/intake.h"
#include "pipeline/second_opinion.h"
#include "score/criteria.h"
#include "support/text.h"

namespace grader {
namespace {

std::set<int> entered_during(const std::vector<Call>& calls, const TestOutcomes& outcomes) {
    std::set<int> numbers;
    for (const auto& [test, outcome] : outcomes) {
        for (const auto& [call, entered] : outcome.entered) {
            if (std::ranges::count(calls, call, &Call::name) > 0)
                numbers.insert(entered.begin(), entered.end());
        }
    }
    return numbers;
}

/// A template's instances each have a wire, for the same findings.
std::vector<Finding> findings_of(const std::vector<Tripwire>& wires, const std::set<int>& entered) {
    std::vector<Finding> findings;
    for (const Tripwire& wire : wires) {
        if (!entered.contains(wire.number)) continue;
        std::ranges::copy_if(wire.findings, std::back_inserter(findings),
                             [&](const Finding& it) { return !contains(findings, it); });
    }
    return findings;
}

}  // namespace

Texts texts_for(const Submission& submission, const std::string& file) {
    Texts texts;
    for (const std::string& name : files_used_by(submission, file))
        texts[name] = submission.files.at(name).text;
    return texts;
}

SourceUnit unit_for(Texts texts, const std::vector<const Question*>& questions) {
    SourceUnit unit{.texts = std::move(texts), .file = questions.front()->files.front()};
    for (const Question* question : questions)
        std::ranges::transform(question->calls, std::back_inserter(unit.calls), &Call::name);
    return unit;
}

std::string plain_name_of(const Question& question) {
    return question.function.substr(question.function.rfind(':') + 1);
}

Attempt::Attempt(const Context& context, Texts texts, const std::vector<const Question*>& questions,
                 std::vector<const Question*> stand_ins)
    : context_(context),
      questions_(questions),
      stand_ins_(std::move(stand_ins)),
      bench_(context.assignment(), context.builds(), context.options().isolation),
      salvaged_(
          salvage(bench_, context.assignment(), context.builds(), unit_for(std::move(texts), questions))) {
    for (const Question* question : questions) {
        const std::optional<Refusal> of_all = refusal_of(*question);
        for (const Call& call : question->calls) {
            if (const auto refusal = of_all ? of_all : refusal_of(*question, call))
                refusals_[call.name] = *refusal;
        }
    }
}

std::vector<Location> Attempt::declarations_of(const Question& question) const {
    const std::optional<Analysis>& analysis = salvaged_.report.analysis;
    if (!analysis || !analysis->questions.contains(question.id)) return {};
    return analysis->questions.at(question.id).declarations;
}

const Damage* Attempt::damage_to(const Question& question) const {
    const std::string name = plain_name_of(question);
    const std::string owner = question.function.substr(0, question.function.find(':'));
    const auto named = std::ranges::find_if(
        salvaged_.damage, [&](const Damage& damage) { return damage.name == name || damage.name == owner; });
    if (named != salvaged_.damage.end()) return &*named;
    // It may have been lost inside something whose extent is unsure, or in a header that could not be read.
    const auto suspect = std::ranges::find_if(salvaged_.damage, [&](const Damage& damage) {
        const std::string line = line_at(salvaged_.texts, damage.error.where);
        const bool lost_a_file =
            is_directive(salvaged_.texts, damage.error.where) &&
            (line.find('"') != std::string::npos || line.find("error") != std::string::npos);
        return lost_a_file ||
               ((damage.is_guess || damage.name.empty()) && mentions(salvaged_.texts, damage.span, name));
    });
    return suspect == salvaged_.damage.end() ? nullptr : &*suspect;
}

std::optional<Refusal> Attempt::refusal_of(const Question& question) const {
    if (salvaged_.beyond_salvage) return Refusal{Status::compile_error, *salvaged_.beyond_salvage};
    const std::vector<Location> declarations = declarations_of(question);
    if (declarations.empty()) {
        if (const Damage* damage = damage_to(question)) return Refusal{Status::compile_error, damage->error};
        // Its calls may compile all the same, if they found something that the rules could not see.
        const bool callable = std::ranges::any_of(
            question.calls, [&](const Call& call) { return !salvaged_.dropped_calls.contains(call.name); });
        if (callable) return std::nullopt;
        const auto named = std::ranges::find(salvaged_.outline, plain_name_of(question), &Piece::name);
        if (named == salvaged_.outline.end()) return Refusal{Status::not_attempted};
        return std::nullopt;
    }
    bool has_stub = false;
    for (const Location& declaration : declarations) {
        const Piece* piece = piece_at(salvaged_.texts, salvaged_.report.outline, declaration);
        if (piece == nullptr || (piece->body && !piece->is_stub)) return std::nullopt;
        has_stub = has_stub || piece->is_stub;
    }
    if (!has_stub) return std::nullopt;
    const Damage* damage = damage_to(question);
    return damage != nullptr && !damage->name.empty() ? Refusal{Status::compile_error, damage->error}
                                                      : Refusal{Status::not_attempted};
}

std::optional<Refusal> Attempt::refusal_of(const Question& question, const Call& call) const {
    if (const auto dropped = salvaged_.dropped_calls.find(call.name);
        dropped != salvaged_.dropped_calls.end()) {
        const auto own = std::ranges::find(salvaged_.damage, plain_name_of(question), &Damage::name);
        return Refusal{Status::compile_error, own == salvaged_.damage.end() ? dropped->second : own->error};
    }
    const auto& reaches = salvaged_.report.analysis->reaches;
    const auto reached = reaches.find(entry_of(call.name));
    if (reached == reaches.end()) return std::nullopt;
    const Damage* found = nullptr;
    for (const Damage& damage : salvaged_.damage) {
        const bool needed = std::ranges::any_of(reached->second, [&](const Location& place) {
            return holds(salvaged_.texts, damage.span, place);
        });
        if (needed && (found == nullptr || damage.name == plain_name_of(question))) found = &damage;
    }
    if (found == nullptr) return std::nullopt;
    return Refusal{Status::compile_error, found->error};
}

std::vector<Finding> Attempt::tripped_by(const Question& question, const TestOutcomes& outcomes) const {
    std::set<int> entered = entered_during(question.calls, outcomes);
    // As with the graph, what runs for a foundation is charged to the foundation alone.
    for (const std::string& id : question.builds_on) {
        for (const int number : entered_during(context_.assignment().question(id)->calls, outcomes))
            entered.erase(number);
    }
    return findings_of(salvaged_.report.analysis->questions.at(question.id).tripwires, entered);
}

TestOutcomes Attempt::run_tests(const std::vector<const Question*>& questions) const {
    const std::vector<PlannedTest> tests = context_.tests_of(questions);
    if (tests.empty()) return {};
    Loadable code{.isolation = context_.options().isolation};
    for (const Question* stand_in : stand_ins_)
        code.libraries.push_back(context_.builds().solution_library(*stand_in));
    code.libraries.push_back(bench_.library());
    const SuiteTrial trial{context_.assignment(), bench_, context_.builds().suite(), code, refusals_, tests};
    return run_trial(context_, {context_.builds().prelude_library()},
                     [&](Zygote& zygote) { return run_suite(trial, zygote); });
}

Verdict Attempt::mark(const std::vector<const Question*>& questions) const {
    std::vector<const Question*> callable;
    std::ranges::copy_if(questions, std::back_inserter(callable), [&](const Question* question) {
        return std::ranges::any_of(question->calls,
                                   [&](const Call& call) { return !refusals_.contains(call.name); });
    });
    const TestOutcomes outcomes = run_tests(callable);
    Verdict verdict = verdict_from(outcomes, questions.front()->files.front());
    verdict.is_repeatable = verdict.is_repeatable && !salvaged_.met_a_limit;
    if (const std::optional<Analysis>& analysis = salvaged_.report.analysis) {
        verdict.findings = findings_of(analysis->startup_tripwires, entered_during({Call()}, outcomes));
        std::ranges::copy(analysis->unreached, std::back_inserter(verdict.findings));
    }
    for (const Question* question : questions) {
        QuestionResult result =
            contains(callable, question)
                ? tested(context_, *question, outcomes)
                : untested(context_, *question, refusals_.at(question->calls.front().name));
        const std::vector<Location> declarations = declarations_of(*question);
        if (!declarations.empty() && declarations.back().file == result.file)
            result.line = declarations.back().line;
        const std::optional<Analysis>& analysis = salvaged_.report.analysis;
        if (analysis && analysis->questions.contains(question->id) &&
            result.criteria.front().status != Status::not_attempted) {
            result.findings = analysis->questions.at(question->id).findings;
            for (Finding& finding : tripped_by(*question, outcomes)) {
                if (std::ranges::count(result.findings, finding.where, &Finding::where) == 0)
                    result.findings.push_back(std::move(finding));
            }
        }
        // What a function reaches cannot be judged once part of it has been taken out.
        if (!contains(callable, question))
            std::erase_if(result.findings, [](const Finding& finding) { return finding.rule == "must-use"; });
        std::ranges::transform(stand_ins_, std::back_inserter(result.followed_through), &Question::id);
        verdict.questions.push_back(scored(*question, std::move(result)));
    }
    return verdict;
}

std::vector<Note> Attempt::notes() const {
    const std::string& file = questions_.front()->files.front();
    if (salvaged_.beyond_salvage) return {beyond_salvage_note(file)};
    std::vector<Note> notes = disputed_refusals(bench_, salvaged_, refusals_);
    for (const Damage& damage : salvaged_.damage) {
        const Location& where = damage.error.where;
        const bool is_shown = std::ranges::any_of(
            refusals_, [&](const auto& refusal) { return refusal.second.error == damage.error; });
        if (damage.is_guess) {
            notes.push_back({"unbalanced_braces",
                             fmt::format("{}:{}: the braces do not pair up, so the functions were told apart "
                                         "by their indentation",
                                         where.file, where.line),
                             true, file});
        } else if (!is_shown && !damage.is_knock_on) {
            notes.push_back(
                {"salvaged",
                 fmt::format("{}:{}: code that does not {} was left out: {}", where.file, where.line,
                             contains(salvaged_.of_linking, damage.error) ? "link" : "compile",
                             damage.error.message),
                 false, file});
        }
    }
    return notes;
}

}  // namespace grader
