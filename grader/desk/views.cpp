#include "desk/views.h"

#include <algorithm>

#include "cohort/export/publisher.h"
#include "desk/anonymity.h"
#include "desk/queue.h"
#include "report/html/view.h"
#include "support/text.h"

namespace grader {
namespace {

Json times_of(const std::vector<Decision>& decisions) {
    Json times = Json::array();
    for (const Decision& each : decisions) times.push_back(each.stamp.at);
    return times;
}

Json scheme_view(const GradebookLayout& layout) {
    Json questions = Json::array();
    for (const PartLayout& part : layout.parts) {
        for (const QuestionLayout& question : part.questions) {
            Json criteria = Json::array();
            for (const CriterionLayout& criterion : question.criteria) {
                if (!criterion.by_marker) continue;
                Json rubric = Json::array();
                for (const RubricItem& item : criterion.rubric) {
                    if (item.text.empty() && item.dispute.empty()) continue;
                    rubric.push_back({{"id", item.id},
                                      {"cost", (Marks() - item.marks).text()},
                                      {"text", item.text},
                                      {"dispute", item.dispute}});
                }
                criteria.push_back({{"subject", question.subject_of(criterion)},
                                    {"title", criterion.title.empty() ? criterion.id : criterion.title},
                                    {"out_of", criterion.out_of.text()},
                                    {"rubric", std::move(rubric)}});
            }
            questions.push_back({{"id", question.id},
                                 {"part", part.id},
                                 {"out_of", question.out_of.text()},
                                 {"criteria", std::move(criteria)}});
        }
    }
    return questions;
}

/// What has been decided, in a word or two. It differs if the decisions do.
std::string outcome_of(const QueueItem& item, const StudentScore& score) {
    if (item.waits) return {};
    if (score.judgements.contains(item.subject)) return score.judgements.at(item.subject).marks.text();
    const Decision* decision = score.decision_on(item.subject);
    if (decision == nullptr) return "settled";
    return decision->marks ? decision->marks->text() : "kept";
}

Json causes_view(const LiveStudent& student, const std::optional<Anonymiser>& anonymiser) {
    Json causes = Json::array();
    for (const Loss& loss : student.losses) {
        if (loss.cause.key == unattempted_key) continue;
        const std::string title = clipped(loss.cause.title, 160);
        Json& shown = causes.emplace_back();
        shown["key"] = cause_key(loss);
        shown["title"] = anonymiser ? anonymiser->message(title) : title;
        shown["question"] = loss.question;
        shown["lost"] = loss.marks.text();
    }
    return causes;
}

Json student_view(const LiveClass& live, const std::optional<Anonymiser>& anonymiser,
                  const LiveStudent& student) {
    const StudentScore& score = student.score;
    Json items = Json::array();
    for (QueueItem& item : items_of(student, live.basis().layout)) {
        Review first = item.reviews.empty() ? Review() : item.reviews.front();
        if (anonymiser) anonymiser->hide_in(first);
        const Decision* decision = score.decision_on(item.subject);
        // Field by field, since a list in braces is copied twice, and a whole class may be sent.
        Json& shown = items.emplace_back();
        shown["subject"] = item.subject;
        shown["questions"] =
            first.questions.empty() ? std::vector{question_in(item.subject)} : first.questions;
        shown["kinds"] = item.kinds;
        shown["summary"] = first.kind == ReviewKind::criterion ? "" : clipped(first.message, 160);
        shown["waits"] = item.waits;
        shown["outcome"] = outcome_of(item, score);
        shown["ticked"] = decision != nullptr ? decision->value : "";
        shown["by"] = decision != nullptr ? decision->author() : "";
        shown["alike"] = item.alike;
        shown["lot"] = item.lot;
    }
    Json view;
    view["key"] = student.key;
    view["id"] = anonymiser ? "" : score.id;
    view["name"] = anonymiser ? student.alias() : score.name;
    view["total"] = text_or_blank(score.total());
    view["work"] = student.survey.digest_of_all();
    view["seen"] = times_of(live.basis().decisions_about(score.id));
    view["items"] = std::move(items);
    view["causes"] = causes_view(student, anonymiser);
    return view;
}

/// An item that is about no one part opens on the first that has work.
std::size_t part_to_show(const GradebookLayout& layout, const Record& record, const std::string& part) {
    const auto found = std::ranges::find_if(layout.parts, [&](const PartLayout& each) {
        return part.empty() ? record.parts.contains(each.id) : each.id == part;
    });
    return found == layout.parts.end() ? 0 : found - layout.parts.begin();
}

Location place_to_open(const QueueItem& item, const Record& record, const std::string& part) {
    const auto at_a_line =
        std::ranges::find_if(item.reviews, [](const Review& each) { return each.where.line > 0; });
    if (at_a_line != item.reviews.end()) return at_a_line->where;
    if (record.parts.contains(part)) {
        for (const QuestionResult* each : record.parts.at(part).marked.result.questions()) {
            if (each->id == question_in(item.subject)) return {each->file, each->line};
        }
    }
    return item.reviews.empty() ? Location() : item.reviews.front().where;
}

/// The marks that deciding the item can set: its subject's own, or else those of the questions that it is
/// about.
Json marks_view(const QueueItem& item, const PartLayout& part, const PartScore& marks,
                const StudentScore& score, const GradebookLayout& layout) {
    if (const CriterionLayout* criterion = layout.criterion(item.subject)) {
        const auto judged = score.judgements.find(item.subject);
        return Json::array({{{"subject", item.subject},
                             {"marks", judged == score.judgements.end() ? "" : judged->second.marks.text()},
                             {"out_of", criterion->out_of.text()}}});
    }
    Json list = Json::array();
    for (std::size_t index = 0; index < part.questions.size(); ++index) {
        const QuestionLayout& question = part.questions[index];
        const auto is_about_it = [&](const Review& review) {
            return review.questions.empty() || contains(review.questions, question.id);
        };
        if (item.subject == question.id ||
            (item.subject == part.column() &&
             (item.reviews.empty() || std::ranges::any_of(item.reviews, is_about_it))))
            list.push_back({{"subject", question.id},
                            {"marks", text_or_blank(marks.questions[index])},
                            {"out_of", question.out_of.text()}});
    }
    return list;
}

}  // namespace

Json queue_view(const LiveClass& live, const Viewer& viewer, long since) {
    const bool is_whole = since == 0 || since < live.enrolment_version();
    Json students = Json::array();
    std::optional<Anonymiser> anonymiser;
    for (const auto& each : live.students()) {
        if (!is_whole && each.second.version <= since) continue;
        if (viewer.anonymous && !anonymiser) anonymiser.emplace(live);
        students.push_back(student_view(live, anonymiser, each.second));
    }
    const GradebookLayout& layout = live.basis().layout;
    return {{"version", live.version()},
            {"is_whole", is_whole},
            {"title", layout.title},
            {"out_of", layout.out_of().text()},
            {"marker", viewer.marker},
            {"anonymous", viewer.anonymous},
            {"questions", scheme_view(layout)},
            {"seen", times_of(live.log().standing_for(""))},
            {"students", std::move(students)}};
}

Json item_view(const LiveClass& live, const Viewer& viewer, const LiveStudent& student,
               const std::string& subject, const std::string& cause) {
    const GradebookLayout& layout = live.basis().layout;
    const std::vector<QueueItem> items = items_of(student, layout);
    const auto queued = std::ranges::find(items, subject, &QueueItem::subject);
    QueueItem item = queued != items.end() ? *queued : QueueItem{subject, layout.part_of(subject)};
    Record record = live.folder().record(student.record.id).record;
    StudentScore score = score_student(live.basis(), record);
    std::vector<Decision> standing = live.basis().decisions_about(record.id);
    std::erase_if(standing, [&](const Decision& each) {
        return each.kind != DecisionKind::adjustment || each.subject != subject;
    });
    if (viewer.anonymous) {
        const Anonymiser anonymiser(live);
        anonymiser.hide_in(record);
        anonymiser.hide_in(score);
        for (Review& review : item.reviews) anonymiser.hide_in(review);
        for (Decision& each : standing) each.reason = anonymiser.message(each.reason);
    }

    const std::size_t index = part_to_show(layout, record, item.part);
    const PartLayout& part = layout.parts[index];
    const PartHtml html = part_html(page_about(record, score, live.file(), Audience::staff), index);
    const auto loss = std::ranges::find(student.losses, cause, cause_key);
    const bool is_at_cause = loss != student.losses.end() && loss->cause.where.line > 0;
    const Location place = is_at_cause ? loss->cause.where : place_to_open(item, record, part.id);
    Json view = {{"part", part.id},
                 {"marks_html", html.marks},
                 {"code_html", html.listings},
                 {"file", place.file},
                 {"line", place.line},
                 {"page", viewer.anonymous ? "" : url_escaped(file_stem_for(record.id) + ".html")},
                 {"marks", marks_view(item, part, score.parts[index], score, layout)}};
    for (const char* list : {"reviews", "decisions", "comments"}) view[list] = Json::array();
    for (const Review& each : item.reviews)
        view["reviews"].push_back(
            {{"kind", name_of(each.kind)}, {"message", each.message}, {"hidden", each.hidden}});
    const Decision* in_force = student.score.decision_on(subject);
    for (const Decision& each : standing) {
        view["decisions"].push_back({{"by", each.author()},
                                     {"words", in_words(each)},
                                     {"marks", text_or_blank(each.marks)},
                                     {"items", each.rubric_items()},
                                     {"reason", each.reason},
                                     {"note", each.is_note()},
                                     {"in_force", in_force != nullptr && in_force->stamp == each.stamp}});
    }
    for (const LineComment& each : score.comments) {
        if (each.part != part.id) continue;
        view["comments"].push_back({{"id", each.id},
                                    {"file", each.where.file},
                                    {"line", each.where.line},
                                    {"text", each.text},
                                    {"by", each.by},
                                    {"for_staff", each.for_staff}});
    }
    return view;
}

Json phrases_view(const LiveClass& live, const Viewer& viewer) {
    constexpr std::size_t most_phrases = 200;
    std::map<std::string, std::map<std::string, int>> uses = {
        {"reasons", {}}, {"comments", {}}, {"staff_comments", {}}};
    for (const auto& student : live.students()) {
        for (const Decision& each : live.basis().decisions_about(student.first)) {
            if (each.reason.empty() || each.is_note() ||
                (each.kind != DecisionKind::adjustment && !each.is_comment()))
                continue;
            const char* of_comment = each.kind == DecisionKind::comment ? "comments" : "staff_comments";
            ++uses[each.is_comment() ? of_comment : "reasons"][each.reason];
        }
    }
    std::optional<Anonymiser> anonymiser;
    if (viewer.anonymous) anonymiser.emplace(live);
    Json view;
    for (const auto& [kind, counts] : uses) {
        std::vector<std::pair<std::string, int>> ranked(counts.begin(), counts.end());
        // Words about one student by name are of no use for another, and would give that one away.
        std::erase_if(ranked, [&](const auto& each) {
            return anonymiser && anonymiser->message(each.first) != each.first;
        });
        std::ranges::stable_sort(ranked, std::greater(), &std::pair<std::string, int>::second);
        ranked.resize(std::min(ranked.size(), most_phrases));
        view[kind] = Json::array();
        for (const auto& phrase : ranked) view[kind].push_back(phrase.first);
    }
    return view;
}

}  // namespace grader
