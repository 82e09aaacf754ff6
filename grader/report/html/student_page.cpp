#include <fmt/format.h>

#include <algorithm>

#include "model/audience.h"
#include "model/names.h"
#include "report/html/pages.h"
#include "report/html/question_section.h"
#include "report/html/view.h"
#include "support/text.h"

namespace grader {
namespace {

/// Revealing hidden tests does not reveal what a run with the solution's code printed.
Result result_to_show(const PartOnPage& part, Audience audience) {
    Result result = part.work != nullptr ? part.work->result : Result();
    if (audience == Audience::staff) return result;
    for (PartResult& each : result.parts) {
        for (QuestionResult& question : each.questions) {
            for (CriterionResult& criterion : question.criteria) {
                for (TestResult& test : criterion.tests) test.hidden = test.hidden && !part.reveal_hidden;
            }
        }
    }
    return for_audience(std::move(result), audience);
}

class StudentPageWriter {
public:
    explicit StudentPageWriter(const StudentPage& page) : page_(page), shown_(page.score) {
        shown_.parts.clear();
    }

    std::string write() {
        std::vector<View> parts;
        Marks out_of;
        for (std::size_t index = 0; index < page_.parts.size(); ++index) {
            const PartLayout& part = page_.layout.parts[index];
            if (!page_.parts[index].shown) {
                std::erase_if(shown_.reviews, [&](const Review& review) { return review.part == part.id; });
                continue;
            }
            shown_.parts.push_back(page_.score.parts[index]);
            out_of += part.out_of();
            parts.push_back(part_view(part, page_.score.parts[index], page_.parts[index]));
        }
        const bool for_staff = page_.audience == Audience::staff;
        const auto review_view = [](const Review& each) {
            return View::object({{"subject", each.subject}, {"message", each.message}});
        };
        const auto line_view = [](const HistoryLine& line) {
            return View::object(
                {{"when", line.when}, {"by", line.by}, {"what", line.what}, {"why", line.why}});
        };
        return View::object({{"style", page_asset("base.css") + page_asset("student.css")},
                             {"course", page_.layout.course},
                             {"title", page_.layout.title},
                             {"id", shown_.id},
                             {"name", shown_.name},
                             {"staff", for_staff},
                             {"page", url_escaped(shown_.page)},
                             {"total", text_or_blank(shown_.total())},
                             {"out_of", out_of},
                             {"raw", text_or_blank(shown_.raw())},
                             {"penalty", nonzero(shown_.penalty().value_or(Marks()))},
                             {"provisional", !shown_.reviews.empty()},
                             {"reviews", for_staff ? views_of(shown_.reviews, review_view) : View()},
                             {"decisions", decisions_on("")},
                             {"roster_decisions", for_staff ? decisions_on("id") : View()},
                             {"parts", parts},
                             {"history", for_staff && !page_.history.empty()
                                             ? View::object({{"lines", views_of(page_.history, line_view)}})
                                             : View()},
                             {"listings", listings_.html()},
                             {"hidden_ran", hidden_ran_}})
            .rendered("student");
    }

private:
    static View nonzero(Marks marks) { return marks == Marks() ? View() : View(marks); }

    View decisions_on(const std::string& subject, const QuestionResult* automatic = nullptr) const {
        const auto found = std::ranges::find(shown_.decisions, subject, &Decision::subject);
        if (found == shown_.decisions.end()) return {};
        std::string what = "Reviewed by a marker";
        if (const std::optional<Marks>& marks = found->marks) {
            what = automatic != nullptr ? fmt::format("Changed by a marker from {} to {}",
                                                      automatic->marks.text(), marks->text())
                                        : "Given " + marks->text() + " by a marker";
        }
        return View::object({{"what", what}, {"reason", found->reason}});
    }

    View question_view(const QuestionLayout& asked, const std::optional<Marks>& marks,
                       const QuestionResult* result) {
        const char* below_full = marks > Marks() ? "warn" : "bad";
        return View::object(
            {{"id", asked.id},
             {"marks", marks ? marks->text() : "–"},
             {"out_of", asked.out_of},
             {"tone", marks == asked.out_of ? "good" : below_full},
             {"status", result != nullptr ? std::string(phrase_for(result->status)) : ""},
             {"decisions", decisions_on(asked.id, result)},
             {"body", result != nullptr ? question_html(*result, page_.audience, listings_) : ""}});
    }

    View part_view(const PartLayout& part, const PartScore& score, const PartOnPage& shown) {
        const Result result = result_to_show(shown, page_.audience);
        const bool marked = !result.parts.empty();
        hidden_ran_ = hidden_ran_ || result.hidden_tests_ran;
        if (marked) listings_.start_part(shown.work->sources);
        std::vector<View> questions;
        for (std::size_t index = 0; index < part.questions.size(); ++index) {
            if (!marked && !score.questions[index]) continue;
            questions.push_back(question_view(part.questions[index], score.questions[index],
                                              marked ? &result.parts.front().questions[index] : nullptr));
        }
        std::string findings;
        for (const Finding& finding : result.findings) findings += finding_html(finding, listings_);
        const auto& entry = result.entry;
        return View::object(
            {{"id", part.id},
             {"title", part.title},
             {"raw", score.raw ? score.raw->text() : "–"},
             {"out_of", part.out_of()},
             {"penalty", nonzero(score.penalty)},
             {"late", score.days_late == 0
                          ? ""
                          : fmt::format("{} day{} late", score.days_late, score.days_late == 1 ? "" : "s")},
             {"timing", score.timing},
             {"absence", marked ? "" : why_unmarked(score, shown)},
             {"decisions", decisions_on(part.column())},
             {"questions", questions},
             {"entry",
              entry ? fmt::format("{} bytes of {} ({})", entry->size, entry->language, entry->version) : ""},
             {"findings", findings},
             {"notes", views_of(result.notes, [](const Note& note) { return View(note.message); })}});
    }

    static std::string why_unmarked(const PartScore& score, const PartOnPage& shown) {
        if (shown.work != nullptr && !shown.work->trouble.empty())
            return "This could not be marked automatically: " + shown.work->trouble + ".";
        if (score.mark_unknown) return "This has not been marked yet, through no fault of the work.";
        return score.raw ? "This was marked by hand." : "Nothing was received for this part.";
    }

    const StudentPage& page_;
    StudentScore shown_;  ///< Over only the parts that are shown.
    Listings listings_;
    bool hidden_ran_ = false;
};

}  // namespace

std::string student_page(const StudentPage& page) { return StudentPageWriter(page).write(); }

}  // namespace grader
