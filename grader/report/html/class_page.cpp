#include <algorithm>

#include <fmt/format.h>
#include <cmath>
#include "report/html/class_charts.h"
#include "report/html/listing.h"
#include "report/html/pages.h"
#include "support/text.h"

namespace grader {
namespace {

View person_view(const StudentScore& row) {
    return View::object({{"id", row.id}, {"name", row.name}, {"page", url_escaped(row.page)}});
}

View mark_cell_view(const std::optional<Marks>& marks, const QuestionLayout& asked) {
    const char* below_full = marks > Marks() ? "some" : "none";
    return View::object({{"question", asked.id},
                         {"text", text_or_blank(marks)},
                         {"shade", !marks || marks == asked.out_of ? "" : below_full}});
}

/// Rows are filled one at a time, because Mustache's data for a large class would take far more memory than
/// its HTML.
std::string table_row_html(const StudentScore& row, const GradebookLayout& layout) {
    std::vector<View> cells;
    int days_late = 0;
    for (std::size_t part = 0; part < row.parts.size(); ++part) {
        days_late = std::max(days_late, row.parts[part].days_late);
        for (std::size_t place = 0; place < row.parts[part].questions.size(); ++place) {
            cells.push_back(
                mark_cell_view(row.parts[part].questions[place], layout.parts[part].questions[place]));
        }
    }
    const bool adjusted =
        std::ranges::any_of(row.decisions, [](const Decision& each) { return each.marks.has_value(); });
    const std::string status(name_of(row.status()));
    return View::object({{"person", person_view(row)},
                         {"status", status},
                         {"status_words", replaced(status, "_", " ")},
                         {"late", days_late > 0},
                         {"adjusted", adjusted},
                         {"cells", cells},
                         {"raw", text_or_blank(row.raw())},
                         {"penalty", row.penalty() == Marks() ? "" : text_or_blank(row.penalty())},
                         {"total", text_or_blank(row.total())}})
        .rendered("class_row");
}

/// A message about a line starts with its place, which becomes a link.
View review_view(const Review& review, const StudentScore& row) {
    const std::string place = fmt::format("{}:{}", review.where.file, review.where.line);
    const bool has_place = review.where.line > 0 && review.message.starts_with(place + ":");
    return View::object(
        {{"subject", review.part.empty() ? "" : review.subject},
         {"place", has_place ? place : ""},
         {"link", fmt::format("staff/{}#{}", url_escaped(row.page), line_anchor(review.part, review.where))},
         {"message", clipped(review.message.substr(has_place ? place.size() : 0), 500)}});
}

/// What troubles several parts, such as a damaged archive, is said once.
std::string queue_item_html(const StudentScore& row) {
    std::vector<Review> reviews;
    for (const Review& review : row.reviews) {
        if (review.kind == ReviewKind::criterion) continue;
        const auto same = std::ranges::find(reviews, review.message, &Review::message);
        if (same == reviews.end()) {
            reviews.push_back(review);
        } else {
            same->subject += ", " + review.subject;
        }
    }
    if (reviews.empty()) return {};
    return View::object(
               {{"person", person_view(row)},
                {"reviews", views_of(reviews, [&](const Review& each) { return review_view(each, row); })}})
        .rendered("class_review");
}

/// `students` are ids, each with the question at which its link opens.
std::string links_html(const ClassSummary& summary, const std::map<std::string, std::string>& students) {
    std::string html;
    for (const auto& [id, question] : students)
        html += View::object({{"person", person_view(*summary.row(id))}, {"question", question}})
                    .rendered("class_link");
    return html;
}

/// A marker's criterion waits in nearly all work, so each has one line of the queue.
View to_judge_view(const ClassSummary& summary) {
    std::map<std::string, std::map<std::string, std::string>> ids;
    for (const StudentScore& row : summary.rows) {
        for (const Review& review : row.reviews) {
            if (review.kind == ReviewKind::criterion) ids[review.subject][row.id] = review.subject;
        }
    }
    return views_of(ids, [&](const auto& each) {
        return View::object({{"subject", each.first},
                             {"count", static_cast<int>(each.second.size())},
                             {"links", links_html(summary, each.second)}});
    });
}

std::string in_tenths(Marks marks) { return Marks::nearest(std::round(marks.number() * 10) / 10).text(); }

std::string cause_html(const ClassSummary& summary, const LossCause& cause, bool is_open) {
    const auto count = static_cast<int>(cause.students.size());
    return View::object({{"lost", in_tenths(cause.lost)},
                         {"title", prose_html(cause.title)},
                         {"questions", listed({cause.questions.begin(), cause.questions.end()})},
                         {"students", fmt::format("{} student{}", count, count == 1 ? "" : "s")},
                         {"example", cause.is_unattempted ? "" : clipped(cause.example, 1200)},
                         {"hidden", cause.is_example_hidden},
                         {"open", is_open},
                         {"links", links_html(summary, cause.students)}})
        .rendered("class_cause");
}

/// After the first few, the causes that only one student has are summed up as one.
View causes_view(const ClassSummary& summary) {
    constexpr std::size_t shown_at_once = 5;
    std::vector<View> first;
    std::vector<View> rest;
    std::string unattempted;
    LossCause lone{.title = "causes that only one student has"};
    Marks lost;
    for (const LossCause& cause : summary.causes) {
        if (cause.is_unattempted) {
            unattempted = cause_html(summary, cause, /*is_open=*/false);
            continue;
        }
        lost += cause.lost;
        if (first.size() < shown_at_once) {
            first.emplace_back(cause_html(summary, cause, /*is_open=*/true));
        } else if (cause.students.size() > 1) {
            rest.emplace_back(cause_html(summary, cause, /*is_open=*/false));
        } else {
            lone.lost += cause.lost;
            lone.questions.insert(cause.questions.begin(), cause.questions.end());
            lone.students.insert(*cause.students.begin());
        }
    }
    if (!lone.students.empty()) rest.emplace_back(cause_html(summary, lone, /*is_open=*/false));
    return View::object({{"lost", first.empty() ? "" : in_tenths(lost)},
                         {"first", first},
                         {"rest", rest},
                         {"has_rest", !rest.empty()},
                         {"unattempted", unattempted}});
}

View leaderboard_view(const ClassSummary& summary) {
    if (!summary.layout.has_leaderboard()) return {};
    return View::object({{"placings", views_of(summary.leaderboard, [&](const Placing& each) {
                              return View::object({{"language", each.language},
                                                   {"rank", each.rank},
                                                   {"size", std::to_string(each.size)},
                                                   {"person", person_view(*summary.row(each.id))}});
                          })}});
}

View texts_view(const std::vector<std::string>& texts) {
    return texts.empty() ? View() : View::object({{"items", std::vector<View>(texts.begin(), texts.end())}});
}

}  // namespace

std::string class_script() { return page_asset("search.js") + page_asset("table.js"); }

std::string class_page(const ClassSummary& summary) {
    std::string rows;
    std::string queue;
    for (const StudentScore& row : summary.rows) {
        rows += table_row_html(row, summary.layout);
        queue += queue_item_html(row);
    }
    std::vector<View> columns;
    for (const PartLayout& part : summary.layout.parts) {
        for (const QuestionLayout& question : part.questions)
            columns.push_back(View::object({{"id", question.id}, {"out_of", question.out_of}}));
    }
    const auto count_of = [&](RowStatus status) {
        return static_cast<int>(std::ranges::count(summary.rows, status, &StudentScore::status));
    };
    const Setting& setting = summary.setting;
    return View::object(
               {{"style", page_asset("base.css") + page_asset("class.css")},
                {"script", class_script()},
                {"course", summary.layout.course},
                {"title", summary.layout.title},
                {"occasion", summary.occasion},
                {"out_of", summary.layout.out_of()},
                {"students", static_cast<int>(summary.rows.size())},
                {"absent", count_of(RowStatus::not_submitted)},
                {"to_review", count_of(RowStatus::needs_review) + count_of(RowStatus::grader_error)},
                {"totals", totals_view(summary)},
                {"waiting", count_of(RowStatus::needs_review) + count_of(RowStatus::grader_error) > 0},
                {"to_judge", to_judge_view(summary)},
                {"queue", std::move(queue)},
                {"strays", texts_view(summary.strays)},
                {"warnings", texts_view(summary.warnings)},
                {"bars", histogram_view(summary)},
                {"questions", questions_view(summary)},
                {"causes", causes_view(summary)},
                {"tests", tests_view(summary)},
                {"leaderboard", leaderboard_view(summary)},
                {"columns", columns},
                {"rows", std::move(rows)},
                {"grader", setting.grader},
                {"toolchain", setting.toolchain},
                {"sandbox", setting.sandbox},
                {"version", setting.assignment_hash.substr(0, 12)}})
        .rendered("class");
}

}  // namespace grader
