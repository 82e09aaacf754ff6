#include "desk/actions.h"

#include <algorithm>
#include <random>
#include <ranges>

#include "cohort/import/sheets/adjustments.h"
#include "cohort/import/sheets/sheet.h"
#include "desk/queue.h"
#include "score/comments.h"
#include "score/rubric.h"
#include "support/encoding/languages.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t longest_text = 10'000;

std::string typed_text(const Json& json, const char* key) {
    const std::string text = printable(trimmed(replaced(json.value(key, ""), "\r", "")));
    if (text.size() > longest_text)
        throw InputError("That is longer than the {} bytes that can be saved.", longest_text);
    return text;
}

Marks typed_marks(const std::string& text) {
    const std::optional<Marks> marks = marks_in_cell(text);
    if (!marks) throw InputError("'{}' is not a number.", text);
    return *marks;
}

/// From its first words, since the id is what the history and a clash call it.
std::string id_for_new_item(const std::string& text, const std::vector<RubricItem>& rubric) {
    std::vector<std::string> words = folded_words(text);
    words.resize(std::min<std::size_t>(words.size(), 3));
    std::string id = words.empty() ? "item" : joined(words, "-");
    while (std::ranges::count(rubric, id, &RubricItem::id) > 0) id += "+";
    return id;
}

/// The decision, as one that ends those on its matter that were seen. Nothing if it would end none and say
/// nothing.
void add_replacing(Decision decision, const Json& seen, const DecisionLog& log,
                   std::vector<Decision>& decisions) {
    const auto times = seen.get<std::vector<std::int64_t>>();
    for (const Decision& earlier : log.standing_for(decision.id)) {
        if (earlier.matter() != decision.matter() || !contains(times, earlier.stamp.at)) continue;
        // Holding an item open leaves its mark in force.
        if (decision.is_note() && !earlier.is_note()) continue;
        decision.replaces.push_back(earlier.stamp.at);
        if (!decision.withdrawn) continue;
        std::tie(decision.marks, decision.value, decision.reason, decision.where) =
            std::tie(earlier.marks, earlier.value, earlier.reason, earlier.where);
    }
    if (!decision.withdrawn || !decision.replaces.empty()) decisions.push_back(std::move(decision));
}

const LiveStudent& student_as_shown(const Json& target, const LiveClass& live) {
    const LiveStudent& student = live.student(target.at("key"));
    if (target.at("work") != student.survey.digest_of_all())
        throw InputError(
            "The work has been marked again since it was shown, so nothing was saved. Look at it again.");
    return student;
}

/// The line that the cause has in this student's work, or else the start of the work.
Location place_of_cause(const LiveStudent& student, const std::string& key, const std::string& part) {
    if (!student.record.parts.contains(part)) return {};
    const std::map<std::string, std::string>& sources = student.record.parts.at(part).marked.sources;
    for (const Loss& loss : student.losses) {
        const Location& place = loss.cause.where;
        if (cause_key(loss) == key && sources.contains(place.file) && place.line >= 1 &&
            place.line <= std::ssize(lines_of(sources.at(place.file))))
            return place;
    }
    const auto first = std::ranges::find_if(sources, [](const auto& file) { return !file.second.empty(); });
    return first == sources.end() ? Location() : Location{first->first, 1};
}

Decision adjustment_from(const Json& ruling, const GradebookLayout& layout) {
    Decision adjustment{.subject = ruling.at("subject"),
                        .value = joined(ruling.value("items", std::vector<std::string>()), " "),
                        .reason = typed_text(ruling, "reason"),
                        .withdrawn = ruling.value("withdraw", false)};
    if (const std::string marks = typed_text(ruling, "marks"); !marks.empty())
        adjustment.marks = typed_marks(marks);
    if (const std::string cause = why_not_valid(adjustment, layout); !cause.empty())
        throw InputError("{}.", cause);
    const CriterionLayout* criterion = layout.criterion(adjustment.subject);
    if ((criterion == nullptr ? 0 : judgement_of(*criterion, adjustment).items.size()) !=
        adjustment.rubric_items().size())
        throw InputError("The rubric has changed since it was shown, so nothing was saved.");
    if (ruling.value("note", false)) {
        adjustment.reason = "todo: " + adjustment.reason;
        return adjustment;
    }
    if (adjustment.is_note())
        throw InputError(
            "A reason that starts with 'todo' counts as a note for staff. Start it with another word.");
    if (adjustment.marks && adjustment.reason.empty() && (criterion == nullptr || !criterion->by_marker))
        throw InputError("A changed mark needs a reason, which the student will read.");
    adjustment.out_of = layout.worth_of(adjustment.subject);
    return adjustment;
}

std::vector<Decision> latest_action(const DecisionLog& log, const std::string& marker) {
    std::set<std::int64_t> undone;
    std::vector<Decision> action;
    for (const Decision& each : std::views::reverse(log.entries())) {
        if (!each.at_desk || each.stamp.by != marker || undone.contains(each.stamp.at)) continue;
        if (!action.empty() && each.stamp != action.front().stamp) break;
        if (each.undoes != 0) {
            undone.insert(each.undoes);
        } else {
            action.insert(action.begin(), each);
        }
    }
    return action;
}

/// Withdraws the decision, and brings back what it replaced unless someone else has decided the matter too.
void add_undoing(const Decision& made, const DecisionLog& log, std::vector<Decision>& decisions) {
    Decision withdrawal = made;
    withdrawal.id = log.current_id(made.id);
    withdrawal.withdrawn = true;
    withdrawal.replaces = {};
    withdrawal.undoes = made.stamp.at;
    bool is_contested = false;
    for (const Decision& each : log.standing_for(withdrawal.id)) {
        if (each.matter() != made.matter()) continue;
        // An earlier undo leaves a copy in its place.
        const bool is_it =
            !made.withdrawn && each.author() == made.author() && each.wording() == made.wording();
        if (is_it) withdrawal.replaces.push_back(each.stamp.at);
        is_contested = is_contested || !is_it;
    }
    if (made.withdrawn ? is_contested : withdrawal.replaces.empty()) return;
    const std::size_t before = decisions.size();
    for (Decision earlier : log.history_of(withdrawal.id)) {
        if (is_contested || earlier.withdrawn || !made.supersedes(earlier)) continue;
        earlier.restores = earlier.author();
        std::tie(earlier.id, earlier.replaces, earlier.undoes) =
            std::tie(withdrawal.id, withdrawal.replaces, withdrawal.undoes);
        decisions.push_back(std::move(earlier));
    }
    if (decisions.size() == before) decisions.push_back(std::move(withdrawal));
}

}  // namespace

std::vector<Decision> adjustments_for(const Json& action, const LiveClass& live) {
    std::vector<Decision> rulings;
    for (const Json& ruling : action.at("rulings"))
        rulings.push_back(adjustment_from(ruling, live.basis().layout));
    std::vector<Decision> decisions;
    for (const Json& target : action.at("targets")) {
        const LiveStudent& student = student_as_shown(target, live);
        for (Decision each : rulings) {
            each.id = student.record.id;
            if (!each.is_note()) {
                each.work = student.survey.digests.at(each.subject);
                each.seen = sight_shown(student.survey, student.score, each.subject);
            }
            add_replacing(std::move(each), target.at("seen"), live.log(), decisions);
        }
    }
    return decisions;
}

std::vector<Decision> comments_for(const Json& action, const LiveClass& live) {
    Decision comment{
        .kind = action.at("for_staff").get<bool>() ? DecisionKind::staff_comment : DecisionKind::comment,
        .subject = typed_text(action, "id"),
        .value = action.at("part"),
        .reason = typed_text(action, "text")};
    if (comment.subject.empty()) comment.subject = fmt::format("c{:08x}", std::random_device()());
    comment.withdrawn = comment.reason.empty();
    const Location chosen{action.at("file"), action.at("line")};
    const Json& targets = action.at("targets");
    const auto text_of = [&](const LiveStudent& student, const Location& place) {
        return text_of_file(student.record, comment.value, place.file);
    };
    const std::string first_text = text_of(student_as_shown(targets.at(0), live), chosen);
    std::vector<Decision> decisions;
    for (const Json& target : targets) {
        const LiveStudent& student = student_as_shown(target, live);
        const bool has_same_file = text_of(student, chosen) == first_text;
        if (!has_same_file && action.value("cause", "").empty()) continue;
        Location place = has_same_file ? chosen : place_of_cause(student, action.at("cause"), comment.value);
        const std::string text = text_of(student, place);
        const std::vector<std::string> lines = lines_of(text);
        if (place.line >= 1 && place.line <= std::ssize(lines)) {
            place = {place.file, place.line, 0, clipped(lines[place.line - 1], 400)};
        } else if (!comment.withdrawn) {
            throw InputError("Choose a line of the code first.");
        }
        comment.id = student.record.id;
        comment.where = place;
        comment.work = digest_of_file(text);
        add_replacing(comment, target.at("seen"), live.log(), decisions);
    }
    return decisions;
}

std::vector<Decision> rubric_changes_for(const Json& action, const LiveClass& live) {
    const std::string subject = action.at("subject");
    const CriterionLayout* in_scheme = live.file().layout.criterion(subject);
    if (in_scheme == nullptr || !in_scheme->by_marker)
        throw InputError("{} has no rubric.", printable_line(subject));
    std::vector<Decision> decisions;
    for (const Json& item : action.at("items")) {
        const std::vector<RubricItem>& rubric = live.basis().layout.criterion(subject)->rubric;
        const std::string text = printable_line(typed_text(item, "text"));
        const std::string id = item.value("id", id_for_new_item(text, rubric));
        if (item.contains("id") && std::ranges::count(rubric, id, &RubricItem::id) == 0)
            throw InputError("The rubric has changed since it was shown, so nothing was saved.");
        // People write what an item takes off with a minus, or without.
        const bool is_removed = text.empty() && item.contains("id");
        const Marks typed = is_removed ? Marks() : typed_marks(replaced(typed_text(item, "cost"), "−", "-"));
        const Marks marks = std::min(typed, Marks() - typed);
        if (marks + in_scheme->out_of < Marks())
            throw InputError("An item can take off at most the criterion's {}.", in_scheme->out_of.text());
        Decision change{.kind = DecisionKind::rubric_item,
                        .subject = fmt::format("{}.{}", subject, id),
                        .marks = marks,
                        .reason = text};
        if (text.empty() && !is_removed)
            throw InputError("An item must say what is wrong. The student will read it.");
        if (const auto own = std::ranges::find(in_scheme->rubric, id, &RubricItem::id);
            own != in_scheme->rubric.end())
            change.out_of = own->marks;
        add_replacing(std::move(change), action.at("seen"), live.log(), decisions);
    }
    return decisions;
}

std::vector<Decision> undoing(const DecisionLog& log, const std::string& marker) {
    const std::vector<Decision> action = latest_action(log, marker);
    if (action.empty()) throw InputError("You have nothing to undo.");
    std::vector<Decision> decisions;
    for (const Decision& made : action) add_undoing(made, log, decisions);
    if (decisions.empty())
        throw InputError("Someone has decided that again since your last action, so it cannot be undone.");
    return decisions;
}

}  // namespace grader
