#include "report/html/class_charts.h"
#include "report/html/listing.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace grader {
namespace {

std::vector<double> sorted_totals(const ClassSummary& summary) {
    std::vector<double> totals;
    for (const StudentScore& row : summary.rows) {
        if (const std::optional<Marks> total = row.total()) totals.push_back(total->number());
    }
    std::ranges::sort(totals);
    return totals;
}

double mean_of(const std::vector<double>& values) {
    return values.empty()
               ? 0
               : std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

}  // namespace

int percentage(double part, double whole) {
    if (part <= 0 || whole <= 0) return 0;
    return part >= whole ? 100 : std::clamp(static_cast<int>(std::lround(100 * part / whole)), 1, 99);
}

View totals_view(const ClassSummary& summary) {
    const std::vector<double> totals = sorted_totals(summary);
    if (totals.empty()) return {};
    const double median = (totals[(totals.size() - 1) / 2] + totals[totals.size() / 2]) / 2;
    return View::object(
        {{"mean", fmt::format("{:.1f}", mean_of(totals))},
         {"median", fmt::format("{:.4g}", median)},
         {"full", static_cast<int>(std::ranges::count(totals, summary.layout.out_of().number()))}});
}

View histogram_view(const ClassSummary& summary) {
    const double out_of = summary.layout.out_of().number();
    const int width = std::max(1, static_cast<int>(std::ceil(out_of / 20)));
    std::vector<int> counts(static_cast<std::size_t>(out_of / width) + 1);
    for (const double total : sorted_totals(summary))
        ++counts[std::min(static_cast<std::size_t>(total / width), counts.size() - 1)];
    const int tallest = std::ranges::max(counts);
    std::vector<View> bars;
    for (int bar = 0; bar < std::ssize(counts); ++bar) {
        bars.push_back(View::object({{"from", bar * width},
                                     {"below", (bar + 1) * width},
                                     {"count", counts[bar]},
                                     {"any", counts[bar] > 0},
                                     {"percent", percentage(counts[bar], tallest)}}));
    }
    return bars;
}

View tests_view(const ClassSummary& summary) {
    constexpr std::size_t shown_at_once = 8;
    std::array<std::vector<View>, 2> groups;
    for (const TestRate& test : summary.tests) {
        const StudentScore* example = summary.row(test.example);
        const std::string link = example == nullptr ? ""
                                                    : fmt::format("staff/{}#{}", url_escaped(example->page),
                                                                  test_anchor(test.question, test.name));
        const bool is_early = test.failed > 0 && groups[0].size() < shown_at_once;
        groups.at(is_early ? 0 : 1)
            .push_back(View::object({{"name", test.name},
                                     {"question", test.question},
                                     {"hidden", test.hidden},
                                     {"failed", test.failed},
                                     {"ran", test.ran},
                                     {"example", link},
                                     {"percent", percentage(test.failed, test.ran)}})
                           .rendered("class_test"));
    }
    return View::object({{"first", groups[0]}, {"rest", groups[1]}, {"has_rest", !groups[1].empty()}});
}

View questions_view(const ClassSummary& summary) {
    std::vector<View> questions;
    for (std::size_t part = 0; part < summary.layout.parts.size(); ++part) {
        for (std::size_t place = 0; place < summary.layout.parts[part].questions.size(); ++place) {
            const QuestionLayout& question = summary.layout.parts[part].questions[place];
            std::vector<double> marks;
            for (const StudentScore& row : summary.rows) {
                if (const std::optional<Marks>& given = row.parts[part].questions[place])
                    marks.push_back(given->number());
            }
            if (marks.empty()) continue;
            questions.push_back(
                View::object({{"id", question.id},
                              {"mean", fmt::format("{:.1f}", mean_of(marks))},
                              {"out_of", question.out_of},
                              {"percent", percentage(mean_of(marks), question.out_of.number())}}));
        }
    }
    return questions;
}

}  // namespace grader
