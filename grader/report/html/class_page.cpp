#include <algorithm>

#include "report/html/class_charts.h"
#include "report/html/pages.h"
#include "support/text.h"

namespace grader {
namespace {

View person_view(const StudentScore& row) {
    return View::object({{"id", row.id}, {"name", row.name}, {"page", url_escaped(row.page)}});
}

View mark_cell_view(const std::optional<Marks>& marks, Marks out_of) {
    const char* below_full = marks > Marks() ? "some" : "none";
    return View::object(
        {{"text", text_or_blank(marks)}, {"shade", !marks || marks == out_of ? "" : below_full}});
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
                mark_cell_view(row.parts[part].questions[place], layout.parts[part].questions[place].out_of));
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

/// What troubles several parts, such as a damaged archive, is said once.
std::string queue_item_html(const StudentScore& row) {
    std::vector<Review> reviews;
    for (const Review& review : row.reviews) {
        const auto same = std::ranges::find(reviews, review.message, &Review::message);
        if (same == reviews.end()) {
            reviews.push_back(review);
        } else {
            same->subject += ", " + review.subject;
        }
    }
    const auto review_view = [](const Review& each) {
        return View::object(
            {{"subject", each.part.empty() ? "" : each.subject}, {"message", clipped(each.message, 500)}});
    };
    return View::object({{"person", person_view(row)}, {"reviews", views_of(reviews, review_view)}})
        .rendered("class_review");
}

View mistakes_view(const ClassSummary& summary) {
    constexpr std::size_t most_mistakes = 12;
    const std::vector<Mistake> commonest(
        summary.mistakes.begin(),
        summary.mistakes.begin() + std::min<std::ptrdiff_t>(most_mistakes, std::ssize(summary.mistakes)));
    return views_of(commonest, [&](const Mistake& mistake) {
        const int others = mistake.count - static_cast<int>(mistake.examples.size());
        return View::object(
            {{"question", mistake.question},
             {"what", mistake.what},
             {"count", mistake.count},
             {"percent", percentage(mistake.count, static_cast<double>(summary.rows.size()))},
             {"examples", views_of(mistake.examples,
                                   [&](const std::string& id) { return person_view(*summary.row(id)); })},
             {"others", others > 0 ? View(others) : View()}});
    });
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

std::string class_page(const ClassSummary& summary) {
    std::string rows;
    std::string queue;
    for (const StudentScore& row : summary.rows) {
        rows += table_row_html(row, summary.layout);
        if (!row.reviews.empty()) queue += queue_item_html(row);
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
    return View::object({{"style", page_asset("base.css") + page_asset("class.css")},
                         {"script", page_asset("table.js")},
                         {"course", summary.layout.course},
                         {"title", summary.layout.title},
                         {"occasion", summary.occasion},
                         {"out_of", summary.layout.out_of()},
                         {"students", static_cast<int>(summary.rows.size())},
                         {"absent", count_of(RowStatus::not_submitted)},
                         {"to_review", count_of(RowStatus::needs_review) + count_of(RowStatus::grader_error)},
                         {"totals", totals_view(summary)},
                         {"queue", std::move(queue)},
                         {"strays", texts_view(summary.strays)},
                         {"warnings", texts_view(summary.warnings)},
                         {"bars", histogram_view(summary)},
                         {"questions", questions_view(summary)},
                         {"mistakes", mistakes_view(summary)},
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
