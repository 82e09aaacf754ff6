#include <fmt/format.h>

#include <algorithm>

#include "model/audience.h"

#include "report/html/pages.h"
#include "report/html/question_section.h"
#include "report/html/stepper.h"
#include "report/html/view.h"
#include "support/text.h"

namespace grader {
namespace {

/// Revealing hidden tests does not reveal what a run with the solution's code printed.
Result result_to_show(const PartOnPage& part, Audience audience) {
    Result result = part.work != nullptr ? part.work->result : Result();
    if (audience == Audience::student && part.reveal_hidden) result = with_hidden_revealed(std::move(result));
    return for_audience(std::move(result), audience);
}

View nonzero(Marks marks) { return marks == Marks() ? View() : View(marks); }

std::string why_unmarked(const PartScore& score, const PartOnPage& shown) {
    if (shown.work != nullptr && !shown.work->trouble.empty())
        return "This could not be marked automatically: " + shown.work->trouble + ".";
    if (score.mark_unknown) return "This has not been marked yet, through no fault of the work.";
    return score.raw ? "This was marked by hand." : "Nothing was received for this part.";
}

/// A student sees no note for staff, no marker's name, and no comment on a line that it was not written on.
View comments_view(const std::string& part, const PageContext& page) {
    const bool for_staff = page.audience == Audience::staff;
    std::vector<LineComment> comments = page.score.comments;
    std::erase_if(comments, [&](const LineComment& each) {
        return each.part != part || (each.for_staff && !for_staff);
    });
    std::ranges::stable_sort(comments, {}, &LineComment::where);
    if (comments.empty()) return {};
    return View::object(
        {{"each", views_of(comments, [&](const LineComment& each) {
              const std::string author =
                  for_staff ? each.by + (each.for_staff ? ", for staff" : "") : "Marker";
              const std::string label = author + (each.is_stale ? ", on an earlier version" : "");
              return View::object(
                  {{"place",
                    each.is_stale ? each.where.file : fmt::format("{}:{}", each.where.file, each.where.line)},
                   {"link", each.is_stale && !for_staff ? "" : page.listings.add_comment(each, label)},
                   {"source", trimmed(each.where.source_line)},
                   {"text", each.text},
                   {"by", for_staff ? author : ""},
                   {"for_staff", each.for_staff},
                   {"stale", each.is_stale}});
          })}});
}

/// `steppers` is null where none is wanted.
std::string part_section(const StudentPage& page, std::size_t index, Listings& listings, Steppers* steppers) {
    const PartLayout& part = page.layout.parts[index];
    const PartScore& score = page.score.parts[index];
    const PartOnPage& shown = page.parts[index];
    const PageContext context{page.score, page.audience, listings};
    const Result result = result_to_show(shown, page.audience);
    const bool marked = !result.parts.empty();
    listings.start_part(part.id, marked ? shown.work->sources : std::map<std::string, std::string>());
    std::string questions;
    for (std::size_t place = 0; place < part.questions.size(); ++place) {
        if (!marked && !score.questions[place]) continue;
        const QuestionResult* answer = marked ? &result.parts.front().questions[place] : nullptr;
        const std::string stepper =
            marked && steppers != nullptr ? steppers->html(*answer, shown.work->sources) : "";
        questions += question_html(part.questions[place], score.questions[place], answer, context, stepper);
    }
    std::string findings;
    for (const Finding& finding : result.findings) findings += finding_html(finding, context);
    for (const Review& review : page.score.reviews) {
        // The class page links to these lines.
        if (review.part == part.id && page.audience == Audience::staff) listings.link_to(review.where);
    }
    const auto& entry = result.entry;
    return View::object(
               {{"id", part.id},
                {"title", part.title},
                {"total", score.raw ? text_or_blank(score.total()) : "–"},
                {"raw", text_or_blank(score.raw)},
                {"out_of", part.out_of()},
                {"penalty", nonzero(score.penalty)},
                {"late", score.days_late == 0 ? ""
                                              : fmt::format("{} day{} late", score.days_late,
                                                            score.days_late == 1 ? "" : "s")},
                {"timing", score.timing},
                {"absence", marked ? "" : why_unmarked(score, shown)},
                {"decision", decision_view(part.column(), page.score)},
                {"questions", questions},
                {"entry",
                 entry ? fmt::format("{} bytes of {} ({})", entry->size, entry->language, entry->version)
                       : ""},
                {"findings", findings},
                {"comments", comments_view(part.id, context)},
                {"notes", views_of(result.notes, [](const Note& note) { return View(note.message); })}})
        .rendered("part");
}

}  // namespace

PartHtml part_html(const StudentPage& page, std::size_t part) {
    Listings listings;
    std::string marks = part_section(page, part, listings, nullptr);
    return {std::move(marks), listings.html()};
}

std::string student_page(const StudentPage& page) {
    StudentScore shown = page.score;  // Over only the parts that are shown.
    shown.parts.clear();
    Listings listings;
    Steppers steppers;
    std::string parts;
    Marks out_of;
    bool hidden_ran = false;
    for (std::size_t index = 0; index < page.parts.size(); ++index) {
        const PartLayout& part = page.layout.parts[index];
        if (!page.parts[index].shown) {
            std::erase_if(shown.reviews, [&](const Review& review) { return review.part == part.id; });
            continue;
        }
        shown.parts.push_back(page.score.parts[index]);
        out_of += part.out_of();
        parts += part_section(page, index, listings, &steppers);
        hidden_ran = hidden_ran ||
                     (page.parts[index].work != nullptr && page.parts[index].work->result.hidden_tests_ran);
    }
    const bool for_staff = page.audience == Audience::staff;
    const auto review_view = [](const Review& each) {
        return View::object({{"subject", each.subject}, {"message", each.message}});
    };
    const auto line_view = [](const HistoryLine& line) {
        return View::object({{"when", line.when}, {"by", line.by}, {"what", line.what}, {"why", line.why}});
    };
    return View::object(
               {{"style", page_asset("base.css") + page_asset("work.css") + page_asset("student.css") +
                              page_asset("stepper.css")},
                {"course", page.layout.course},
                {"title", page.layout.title},
                {"id", shown.id},
                {"name", shown.name},
                {"staff", for_staff},
                {"page", url_escaped(shown.page)},
                {"total", text_or_blank(shown.total())},
                {"out_of", out_of},
                {"raw", text_or_blank(shown.raw())},
                {"penalty", nonzero(shown.penalty().value_or(Marks()))},
                {"provisional", !shown.reviews.empty()},
                {"reviews", for_staff ? views_of(shown.reviews, review_view) : View()},
                {"decision", decision_view("", shown)},
                {"roster_decision", for_staff ? decision_view(std::string(roster_subject), shown) : View()},
                {"parts", parts},
                {"history", for_staff && !page.history.empty()
                                ? View::object({{"lines", views_of(page.history, line_view)}})
                                : View()},
                {"listings", listings.html()},
                {"hidden_ran", hidden_ran}})
        .rendered("student");
}

}  // namespace grader
