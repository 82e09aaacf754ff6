#include "report/html/question_section.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/names.h"
#include "report/explanations.h"
#include "report/html/evidence.h"
#include "support/text.h"

namespace grader {
namespace {

/// `automatic` is what it would have without the decision.
View change_view(const Decision* decision, const std::optional<Marks>& automatic) {
    if (decision == nullptr) return {};
    const std::optional<Marks> before = decision->marks_before ? decision->marks_before : automatic;
    std::string what = "Reviewed by a marker";
    if (decision->marks && !before) what = "Given " + decision->marks->text() + " by a marker";
    if (decision->marks && before && decision->marks != before)
        what = fmt::format("Changed by a marker from {} to {}", before->text(), decision->marks->text());
    return View::object({{"what", what}, {"reason", decision->reason}});
}

class QuestionWriter {
public:
    QuestionWriter(const QuestionLayout& asked, const QuestionResult* result, const PageContext& page)
        : asked_(asked), result_(result), page_(page), decision_(page.score.decision_on(asked.id)) {}

    std::string write(const std::optional<Marks>& marks, const std::string& stepper) {
        const std::string causes = result_ != nullptr ? causes_html() : "";
        std::vector<View> criteria;
        if (result_ != nullptr) {
            for (const CriterionResult& each : result_->criteria) criteria.push_back(criterion_view(each));
        }
        for (const CriterionLayout& each : asked_.criteria) {
            if (each.by_marker || (result_ == nullptr && judgement_on(each.id) != nullptr))
                criteria.push_back(markers_criterion_view(each));
        }
        const auto [status, tone] = verdict(marks);
        return View::object(
                   {{"id", asked_.id},
                    {"marks", marks ? marks->text() : "–"},
                    {"out_of", asked_.out_of},
                    {"tone", tone},
                    {"status", status},
                    {"decision", change_view(decision_, marks_without_decision())},
                    {"causes", causes},
                    {"overruled", is_changed_by_hand()},
                    {"criteria", criteria},
                    {"stepper", stepper},
                    {"remarks", views_of(remarks(), [](const std::string& each) { return View(each); })}})
            .rendered("question");
    }

private:
    std::string subject_of(const std::string& criterion) const { return asked_.id + "." + criterion; }

    const Judgement* judgement_on(const std::string& criterion) const {
        const auto found = page_.score.judgements.find(subject_of(criterion));
        return found == page_.score.judgements.end() ? nullptr : &found->second;
    }

    std::optional<Marks> marks_without_decision() const {
        if (result_ == nullptr) return std::nullopt;
        if (result_->status == Status::rule_broken) return result_->marks;
        Marks marks = result_->marks;
        for (const CriterionLayout& each : asked_.criteria) {
            if (const Judgement* judgement = judgement_on(each.id))
                marks += judgement->marks - result_->marks_of(each.id);
        }
        return marks;
    }

    bool is_changed_by_hand() const {
        return decision_ != nullptr && decision_->marks && decision_->marks != marks_without_decision();
    }

    /// The words of its pill, and their tone. What the tests found is the verdict only while their marks
    /// stand.
    std::pair<std::string, const char*> verdict(const std::optional<Marks>& marks) const {
        if (result_ == nullptr) return {"", ""};
        const char* below_full = marks > Marks() ? "warn" : "bad";
        const char* tone = marks == asked_.out_of ? "good" : below_full;
        const auto is_changed = [&](const CriterionResult& each) {
            return judgement_on(each.id) != nullptr && judgement_on(each.id)->marks != each.marks;
        };
        if (is_changed_by_hand() || std::ranges::any_of(result_->criteria, is_changed))
            return {"changed by a marker", tone};
        if (result_->status == Status::passed && marks != asked_.out_of) return {"tests passed", "good"};
        return {std::string(phrase_for(result_->status)), tone};
    }

    std::vector<std::string> remarks() const {
        if (result_ == nullptr) return {};
        std::vector<std::string> remarks = result_->remarks;
        if (result_->status == Status::rule_broken && !is_changed_by_hand())
            remarks.push_back(
                fmt::format("A broken rule makes this question 0. Its tests alone would give {}.",
                            result_->test_marks.text()));
        return remarks;
    }

    /// A fault that costs every criterion alike is told here, once.
    std::string causes_html() {
        std::string causes;
        for (const Finding& finding : result_->findings)
            causes += finding_html(finding, page_, is_changed_by_hand());
        for (const Explanation& clue : result_->clues)
            causes += mistake_html(clue, "warn", "", page_.listings);
        const CriterionResult first =
            result_->criteria.empty() ? CriterionResult() : result_->criteria.front();
        const bool alike = std::ranges::all_of(result_->criteria, [&](const CriterionResult& each) {
            return each.status == first.status && each.compile_error == first.compile_error;
        });
        is_explained_ = alike && (first.compile_error || first.status == Status::not_attempted);
        if (!alike || !first.compile_error) return causes;
        return causes + (first.repeats
                             ? View::object({{"tone", "bad"}, {"detail", explain_repeat(*first.repeats)}})
                                   .rendered("evidence")
                             : compile_error_html(*first.compile_error, page_.listings));
    }

    /// Staff see each failure under its test's name, where the class page can link to it.
    std::string test_html(const TestResult& test, const char* tone) const {
        const bool for_staff = page_.audience == Audience::staff;
        return failure_html(test,
                            {.function = {result_->file, result_->line},
                             .tone = tone,
                             .anchor = for_staff ? test_anchor(asked_.id, test.name) : ""},
                            page_.listings);
    }

    View criterion_view(const CriterionResult& criterion) const {
        const Judgement* judgement = judgement_on(criterion.id);
        const bool is_forgiven = (judgement != nullptr && judgement->marks == criterion.out_of) ||
                                 (is_changed_by_hand() && decision_->marks == asked_.out_of);
        const char* tone = is_forgiven ? "quiet" : "bad";
        const bool failed = criterion.status != Status::passed;
        const bool for_staff = page_.audience == Audience::staff;
        const TestResult* shown = nullptr;
        std::string hint = failed && !is_explained_ && criterion.unmet_need.empty() && !criterion.repeats &&
                                   mistake_behind(criterion) == nullptr
                               ? criterion.hint
                               : "";
        std::string evidence;
        std::string sentence;
        if (!failed || is_explained_) {
            // There is nothing to tell here.
        } else if (criterion.repeats) {
            sentence = explain_repeat(*criterion.repeats);
        } else if (const CompileError* error = criterion.deciding_error()) {
            evidence = compile_error_html(*error, page_.listings);
        } else if (!criterion.findings.empty()) {
            for (const Finding& finding : criterion.findings)
                evidence += finding_html(finding, page_, is_forgiven);
        } else if (shown = criterion.smallest_failure(); shown != nullptr) {
            if (const Explanation* mistake = mistake_behind(criterion))
                evidence = mistake_html(*mistake, tone, "", page_.listings);
            evidence += test_html(*shown, tone);
            if (!shown->failure->hint.empty()) hint = shown->failure->hint;
        } else {
            const std::string account = explain_criterion(criterion);
            sentence = account.substr(0, account.find('\n'));
        }
        std::string more;
        for (const TestResult& test : criterion.tests) {
            if (for_staff && test.failure && &test != shown) more += test_html(test, tone);
        }
        const bool lost = judgement != nullptr ? judgement->marks < criterion.out_of : failed;
        const auto passed = std::ranges::count(criterion.tests, Status::passed, &TestResult::status);
        return View::object(
            {{"anchor", subject_of(criterion.id)},
             {"title", criterion.title.empty() ? criterion.id : criterion.title},
             {"name", criterion.title.empty() ? "" : criterion.id},
             {"lost", lost && !is_forgiven},
             {"met", !lost},
             {"marks", judgement != nullptr ? judgement->marks : criterion.marks},
             {"out_of", criterion.out_of},
             {"aside", criterion.tests.empty() || is_explained_
                           ? ""
                           : fmt::format("{} of {} tests", passed, criterion.tests.size())},
             {"ruling", change_view(page_.score.decision_on(subject_of(criterion.id)), criterion.marks)},
             {"sentence", sentence},
             {"evidence", evidence},
             {"more", more},
             {"is_general", hint == criterion.hint},
             {"hint", prose_html(hint)}});
    }

    View markers_criterion_view(const CriterionLayout& criterion) const {
        const std::string subject = subject_of(criterion.id);
        const Judgement* judgement = judgement_on(criterion.id);
        const Decision* decision = page_.score.decision_on(subject);
        const bool waits = std::ranges::count(page_.score.reviews, subject, &Review::subject) > 0;
        const char* if_unjudged = waits ? "waits for a marker" : "not judged";
        // A mark that was given outright takes the place of the items' costs.
        const bool is_outright = decision != nullptr && decision->marks;
        std::vector<View> items;
        std::vector<RubricItem> chosen;
        if (judgement != nullptr) chosen = judgement->items;
        for (const RubricItem& item : chosen) {
            if (item.text.empty() || (is_outright && judgement->marks == criterion.out_of)) continue;
            const bool has_cost = !is_outright && item.marks != Marks();
            items.push_back(
                View::object({{"text", item.text}, {"cost", has_cost ? (Marks() - item.marks).text() : ""}}));
        }
        return View::object(
            {{"anchor", subject},
             {"title", criterion.title.empty() ? criterion.id : criterion.title},
             {"lost", judgement != nullptr && judgement->marks < criterion.out_of},
             {"met", judgement != nullptr && judgement->marks == criterion.out_of},
             {"marks", judgement != nullptr ? judgement->marks.text() : "–"},
             {"out_of", criterion.out_of},
             {"aside", judgement != nullptr ? "judged by a marker" : if_unjudged},
             {"items", items},
             {"ruling", decision != nullptr && !decision->reason.empty()
                            ? View::object({{"what", "From the marker"}, {"reason", decision->reason}})
                            : View()}});
    }

    const QuestionLayout& asked_;
    const QuestionResult* result_;
    const PageContext& page_;
    const Decision* decision_;  ///< On the whole question.
    bool is_explained_ = false;
};

}  // namespace

std::string finding_html(const Finding& finding, const PageContext& page, bool is_judged) {
    return finding_html(finding, std::ranges::count(page.score.reviews, finding.where, &Review::where) > 0,
                        is_judged, page.listings);
}

View decision_view(const std::string& subject, const StudentScore& score) {
    return change_view(score.decision_on(subject), std::nullopt);
}

std::string question_html(const QuestionLayout& asked, const std::optional<Marks>& marks,
                          const QuestionResult* result, const PageContext& page, const std::string& stepper) {
    return QuestionWriter(asked, result, page).write(marks, stepper);
}

}  // namespace grader
