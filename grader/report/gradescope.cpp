// Gradescope's results.json. Each question appears twice: at once with what the visible tests found, and
// after publication with its marks, which would otherwise give away the hidden tests' results.

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "report/explanations.h"
#include "report/formats.h"
#include "report/terminal.h"
#include "score/visible_only.h"
#include "support/text.h"

namespace grader {
namespace {

using GradescopeJson = nlohmann::ordered_json;

GradescopeJson gradescope_test(const QuestionResult& question, const std::string& name,
                               const std::string& number) {
    const bool passed = question.status == Status::passed;
    std::string output =
        question.status == Status::rule_broken ? "A rule is broken, so this question scores 0.\n" : "";
    for (const Finding& finding : question.findings) output += explain_finding(finding);
    output += explain_clues(question);
    for (const CriterionResult& criterion : question.criteria) {
        const bool met = criterion.status == Status::passed;

        output += fmt::format("{} {}: {}\n{}", met ? "✓" : "✗", criterion.id, criterion.title,
                              indented(explain_criterion(criterion), 2));
    }
    for (const std::string& remark : question.remarks) output += remark + "\n";
    return {{"name", name},     {"number", number},        {"status", passed ? "passed" : "failed"},
            {"output", output}, {"output_format", "text"}, {"visibility", "visible"}};
}

GradescopeJson gradescope_tests(const Result& result, const Result& visible) {
    GradescopeJson at_once = GradescopeJson::array();
    GradescopeJson marked = GradescopeJson::array();
    for (std::size_t part = 0; part < result.parts.size(); ++part) {
        int place = 0;
        for (const QuestionResult& question : result.parts[part].questions) {
            const std::string name = fmt::format("Part {}: {}", result.parts[part].id, question.id);
            const QuestionResult& as_visible = visible.parts[part].questions[place];
            const std::string number = fmt::format("{}.{}", part + 1, ++place);
            GradescopeJson test = gradescope_test(question, name, number);
            test["score"] = question.marks.number();
            test["max_score"] = question.out_of.number();
            if (result.hidden_tests_ran) {
                test["visibility"] = "after_published";
                at_once.push_back(gradescope_test(as_visible, name + " (visible tests)", number + ".1"));
            }
            marked.push_back(test);
        }
    }
    at_once.insert(at_once.end(), marked.begin(), marked.end());
    return at_once;
}

std::string gradescope_preface(const Result& result) {
    std::string text = fmt::format(
        "{} (course: {})\n{}\n", result.title, result.course,
        result.hidden_tests_ran
            ? "Hidden tests ran too. Their results and your marks appear when grades are published."
            : "Only the visible tests ran.");
    text += on_shared_process(result) + on_markers_share(result);
    if (result.entry)
        text += fmt::format("Size: {} bytes of {} ({})\n", result.entry->size, result.entry->language,
                            result.entry->version);
    for (const Finding& finding : result.findings) text += explain_finding(finding);
    for (const Note& note : result.notes)
        text += (note.review ? "for review: " : "note: ") + note.message + "\n";
    if (result.needs_review()) text += "A marker should look at this work, so the mark may change.\n";
    return text;
}

}  // namespace

std::string gradescope_refusal(const RefusedWork& work) {
    const GradescopeJson report = {{"score", 0},
                                   {"output", printable(work.cause)},
                                   {"output_format", "text"},
                                   {"extra_data", {{"needs_review", true}}}};
    return report.dump(2) + "\n";
}

std::string gradescope_report(const Result& result, const ReportStyle& /*style*/) {
    const Result visible = by_visible_tests(result);
    GradescopeJson report = {
        {"score", result.marks().number()},
        {"output", gradescope_preface(visible)},
        {"output_format", "text"},
        {"stdout_visibility", "hidden"},
        {"extra_data", {{"needs_review", result.needs_review()}, {"sandbox", result.setting.sandbox}}},
        {"tests", gradescope_tests(result, visible)}};
    if (result.entry) {
        report["leaderboard"] = GradescopeJson::array();
        if (result.marks() == result.out_of()) {
            report["leaderboard"].push_back({{"name", result.entry->language + " bytes"},
                                             {"value", result.entry->size},
                                             {"order", "asc"}});
        }
    }
    return report.dump(2) + "\n";
}

}  // namespace grader
