#include "report/lint.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "model/json.h"
#include "report/explanations.h"
#include "report/terminal.h"

namespace grader {
namespace {

struct Charge {
    std::string question;  ///< Empty if none reaches it.
    Finding finding;
    std::string criterion;  ///< Set if it costs only that.
};

std::vector<Charge> charges_in(const Result& result) {
    std::vector<Charge> charges;
    for (const QuestionResult* question : result.questions()) {
        for (const Finding& finding : question->findings) charges.push_back({question->id, finding});
        for (const CriterionResult& criterion : question->criteria) {
            for (const Finding& finding : criterion.findings)
                charges.push_back({question->id, finding, criterion.id});
        }
    }
    for (const Finding& finding : result.findings) charges.push_back({"", finding});
    return charges;
}

/// Errors that kept the rules from seeing some code.
std::vector<CompileError> obstacles_in(const Result& result) {
    std::vector<CompileError> errors;
    for (const QuestionResult* question : result.questions()) {
        for (const CriterionResult& criterion : question->criteria) {
            const auto& error = criterion.compile_error;
            if (error && std::ranges::count(errors, *error) == 0) errors.push_back(*error);
        }
    }
    return errors;
}

std::vector<Explanation> clues_in(const Result& result) {
    std::vector<Explanation> clues;
    for (const QuestionResult* question : result.questions())
        std::ranges::copy(question->clues, std::back_inserter(clues));
    return clues;
}

std::string severity_of(Effect effect, bool colour) {
    if (effect == Effect::zero) return inked("error", Ink::red, colour);
    return effect == Effect::review ? inked("warning", Ink::yellow, colour) : "note";
}

}  // namespace

bool breaks_a_rule(const Result& result) {
    return std::ranges::count(result.questions(), Status::rule_broken, &QuestionResult::status) > 0 ||
           std::ranges::any_of(charges_in(result),
                               [](const Charge& each) { return !each.criterion.empty(); });
}

std::string lint_text(const Result& result, const ReportStyle& style) {
    const auto place = [&](const Location& where) {
        return inked(fmt::format("{}:{}:{}", path_of(where.file, result, style), std::max(where.line, 1),
                                 std::max(where.column, 1)),
                     Ink::bold, style.colour);
    };
    std::string text;
    std::set<std::tuple<Location, std::string, std::string>> shown;
    for (const auto& [question, finding, criterion] : charges_in(result)) {
        // Several criteria may be charged for one place.
        if (!criterion.empty() && !shown.emplace(finding.where, finding.rule, finding.message).second)
            continue;
        text += fmt::format("{}: {}: {} [{}]\n{}", place(finding.where),
                            severity_of(finding.effect, style.colour), finding.message, finding.rule,
                            quote_source(finding.where, style.colour));
        if (!finding.hint.empty()) text += fmt::format("      = hint: {}\n", finding.hint);
    }
    for (const CompileError& error : obstacles_in(result)) {
        text += fmt::format("{}: note: code that does not compile was not checked: {}\n",
                            place(error.explanation ? error.explanation->where : error.where),
                            error.explanation ? error.explanation->problem : error.message);
    }
    if (text.empty()) text = "No style rule is broken.\n";
    for (const Explanation& clue : clues_in(result))
        text += fmt::format("{}: note: {} [{}]\n      = hint: {}\n", place(clue.where), clue.problem, clue.id,
                            clue.remedy);
    for (const Note& note : result.notes)
        text += (note.review ? "for review: " : "note: ") + note.message + "\n";
    return text;
}

std::string lint_json(const Result& result, const ReportStyle& style) {
    Json findings = Json::array();
    for (const auto& [question, finding, criterion] : charges_in(result)) {
        Json entry = finding;
        entry["path"] = path_of(finding.where.file, result, style);
        entry["question"] = question;
        if (!criterion.empty()) entry["criterion"] = criterion;
        findings.push_back(std::move(entry));
    }
    return json_text({{"schema", result_schema},
                      {"assignment", result.assignment},
                      {"course", result.course},
                      {"needs_review", result.needs_review()},
                      {"findings", findings},
                      {"compile_errors", obstacles_in(result)},
                      {"clues", clues_in(result)},
                      {"notes", result.notes}});
}

}  // namespace grader
