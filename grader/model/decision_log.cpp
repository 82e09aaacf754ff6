#include "model/decision_log.h"

#include <algorithm>
#include <ranges>
#include <span>

namespace grader {
namespace {

/// Confirming a mark, or bringing it back by an undo, leaves what came before it as it was.
std::optional<Marks> marks_before(const Decision& decision, std::span<const Decision> history) {
    if (!decision.marks) return std::nullopt;
    for (const Decision& earlier : std::views::reverse(history)) {
        const bool is_its_source = decision.undoes != 0
                                       ? !earlier.withdrawn && earlier.wording() == decision.wording()
                                       : decision.supersedes(earlier) && !earlier.is_note();
        if (is_its_source) return earlier.marks == decision.marks ? earlier.marks_before : earlier.marks;
    }
    return std::nullopt;
}

}  // namespace

void DecisionLog::add(const std::vector<Decision>& more) {
    if (more.empty()) return;
    const auto time_of = [](const Decision& each) { return each.stamp.at; };
    const std::int64_t earliest = time_of(*std::ranges::min_element(more, {}, time_of));
    const std::size_t first = std::ranges::lower_bound(entries_, earliest, {}, time_of) - entries_.begin();
    const bool are_all_later = first == entries_.size();
    std::map<decltype(more.front().identity()), std::size_t> known;
    for (std::size_t place = first; place < entries_.size(); ++place)
        known.emplace(entries_[place].identity(), place);
    for (const Decision& each : more) {
        const auto found = known.find(each.identity());
        if (found == known.end()) {
            entries_.push_back(each);
            continue;
        }
        Decision& twin = entries_[found->second];
        if (twin.work.empty()) twin.work = each.work;
        if (!twin.seen) twin.seen = each.seen;
    }
    std::ranges::stable_sort(std::span(entries_).subspan(first), {}, time_of);
    if (!are_all_later) {
        places_.clear();
        next_ids_.clear();
    }
    for (std::size_t place = are_all_later ? first : 0; place < entries_.size(); ++place) index(place);
}

void DecisionLog::index(std::size_t place) {
    const Decision& decision = entries_[place];
    places_[decision.id].insert(place);
    if (decision.kind != DecisionKind::new_id || decision.id == decision.value) return;
    places_[decision.value].merge(places_.extract(decision.id).mapped());
    next_ids_[decision.id] = decision.value;
    next_ids_.erase(decision.value);  // So no chain of ids is a circle.
}

void DecisionLog::tie(const std::string& id, const std::function<void(Decision&)>& complete) {
    for (const std::size_t place : places_.at(id)) {
        if (entries_[place].is_untied()) complete(entries_[place]);
    }
}

void DecisionLog::name_replaced_sheets(const std::set<std::int64_t>& times) {
    for (const auto& student : places_) {
        std::map<std::tuple<DecisionKind, std::string>, std::set<std::int64_t>> times_by_matter;
        for (const std::size_t place : student.second) {
            Decision& each = entries_[place];
            if (each.at_desk) continue;
            std::set<std::int64_t>& earlier = times_by_matter[each.matter()];
            if (times.contains(each.stamp.at))
                each.replaces.insert(each.replaces.end(), earlier.begin(),
                                     earlier.lower_bound(each.stamp.at));
            earlier.insert(each.stamp.at);
        }
    }
}

std::set<std::string> DecisionLog::students() const {
    std::set<std::string> ids;
    for (const auto& student : places_) ids.insert(student.first);
    ids.erase("");
    return ids;
}

std::string DecisionLog::current_id(std::string id) const {
    while (next_ids_.contains(id)) id = next_ids_.at(id);
    return id;
}

std::vector<Decision> DecisionLog::history_of(const std::string& id) const {
    std::vector<Decision> history;
    if (!places_.contains(id)) return history;
    for (const std::size_t place : places_.at(id)) history.push_back(entries_[place]);
    return history;
}

std::vector<Decision> DecisionLog::standing_for(const std::string& id) const {
    std::vector<Decision> standing;
    std::vector<Decision> history = history_of(id);
    for (auto next = history.begin(); next != history.end(); ++next) {
        next->marks_before = marks_before(*next, {history.begin(), next});
        Decision each = *next;
        // Rows of one sheet can share a matter, each about another version of the work.
        std::erase_if(standing, [&](const Decision& earlier) { return each.supersedes(earlier); });
        each.id = id;
        if (!each.withdrawn && each.kind != DecisionKind::new_id) standing.push_back(std::move(each));
    }
    return standing;
}

}  // namespace grader
