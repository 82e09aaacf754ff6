#include "cohort/respelling.h"

#include <algorithm>

#include "cohort/import/sheets/roster_index.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// By student, what the platform calls their place in a part, whatever their id is.
std::map<std::string, std::string> places_in(const ClassFile& file, const std::string& part,
                                             const std::set<std::string>& teams) {
    std::map<std::string, std::string> places;
    if (const auto run = file.runs.find(part); run != file.runs.end()) {
        for (const std::string& id : run->second.students) {
            const auto named = run->second.upload_names.find(id);
            const std::string& name = named == run->second.upload_names.end() ? id : named->second;
            if (!teams.contains(name)) places[id] = run->second.platform + " " + name;
        }
    }
    if (!file.rosters.contains(part)) return places;
    for (const auto& [id, enrolment] : file.rosters.at(part)) {
        if (!enrolment.participant.empty()) places[id] = "moodle " + enrolment.participant;
    }
    return places;
}

class Respelling {
public:
    Respelling(const std::set<std::string>& known, const ClassFile& before, const ClassFile& after,
               const std::vector<std::string>& parts, const DecisionLog& log)
        : before_(before), log_(log) {
        for (const std::string& part : parts) {
            const PartRun& run = after.runs.at(part);
            if (after.rosters.contains(part)) {
                for (const auto& [id, enrolment] : after.rosters.at(part)) add_student(id, enrolment.email);
            }
            // Shards that were marked without the roster have the download's spelling, and the roster's wins.
            for (const std::string& id : run.students) {
                const std::string enrolled = index_.find(id);
                if (enrolled.empty() || run.students.contains(enrolled)) add_student(id, "");
            }
            std::map<std::string, std::string> by_place;
            for (const auto& [id, place] : places_in(after, part, {})) by_place[place] = id;
            for (const auto& [id, place] : places_in(before, part, run.teams)) {
                if (!by_place.contains(place) || !present_.contains(by_place.at(place))) continue;
                successors_[id] = by_place.at(place);
                if (place == "moodle " + id && by_place.at(place) != id && present_.contains(id)) {
                    throw InputError(
                        "{0} has stood for participant {0}, who is {1}, and is now another student's ID "
                        "number. Give a copy "
                        "of the worksheet without its ID numbers, so that students go by their email "
                        "addresses",
                        id, by_place.at(place));
                }
            }
        }
        for (const std::string& id : present_) {
            if (!known.contains(id)) newcomers_.emplace(bare_id(id), id);
            if (const std::string later = log.current_id(id); later != id) earlier_ids_[later] = id;
        }
    }

    bool is_present(const std::string& id) const { return present_.contains(id); }

    /// Empty if the student is still there under this id, or is gone.
    std::string new_id_of(const std::string& id) const {
        if (is_present(id)) return {};
        if (std::string later = log_.current_id(id); present_.contains(later)) return later;
        if (earlier_ids_.contains(id)) return earlier_ids_.at(id);
        std::string found = successors_.contains(id) ? successors_.at(id) : index_.find(id, email_of(id));
        if (found.empty() && newcomers_.count(bare_id(id)) == 1) found = newcomers_.find(bare_id(id))->second;
        return were_two_students(id, found) ? "" : found;
    }

private:
    void add_student(const std::string& id, const std::string& email) {
        present_.insert(id);
        index_.add(id, email);
    }

    std::string email_of(const std::string& id) const {
        for (const auto& roster : before_.rosters) {
            if (roster.second.contains(id) && !roster.second.at(id).email.empty())
                return roster.second.at(id).email;
        }
        return {};
    }

    bool were_two_students(const std::string& one, const std::string& other) const {
        const auto has_both = [&](const auto& ids) { return ids.contains(one) && ids.contains(other); };
        return std::ranges::any_of(before_.runs,
                                   [&](const auto& run) { return has_both(run.second.students); }) ||
               std::ranges::any_of(before_.rosters,
                                   [&](const auto& roster) { return has_both(roster.second); });
    }

    const ClassFile& before_;
    const DecisionLog& log_;
    std::set<std::string> present_;
    RosterIndex index_;
    std::map<std::string, std::string> successors_;   ///< By the id that had their place before.
    std::map<std::string, std::string> earlier_ids_;  ///< Those that are back, by the id that replaced them.
    std::multimap<std::string, std::string> newcomers_;  ///< By bare_id.
};

/// An entry that is there under the new id already stays as it is.
template <typename Map>
void move_entry(Map& map, const std::string& from, const std::string& to) {
    if (const auto entry = map.extract(from)) map.emplace(to, entry.mapped());
}

NewIds respelt_ids(const std::set<std::string>& known, const ClassFile& before, const ClassFile& after,
                   const std::vector<std::string>& parts, const DecisionLog& log) {
    const Respelling respelling(known, before, after, parts, log);
    NewIds new_ids;
    for (const std::string& id : known) {
        if (std::string found = respelling.new_id_of(id); !found.empty()) new_ids[id] = std::move(found);
    }
    // A student who is in none of those parts may be in another, where a merge can bring a second spelling.
    std::vector<std::string> all_parts;
    for (const auto& run : after.runs) all_parts.push_back(run.first);
    const Respelling anywhere(known, before, after, all_parts, log);
    for (const std::string& id : known) {
        const std::string found =
            new_ids.contains(id) || respelling.is_present(id) ? "" : anywhere.new_id_of(id);
        if (!found.empty()) new_ids[id] = new_ids.contains(found) ? new_ids.at(found) : found;
    }
    return new_ids;
}

void respell(const NewIds& new_ids, const Stamp& stamp, ClassFile& file, DecisionLog& log) {
    std::vector<Decision> changes;
    for (const auto& [from, to] : new_ids) {
        for (auto& roster : file.rosters) move_entry(roster.second, from, to);
        for (auto& entry : file.runs) {
            PartRun& run = entry.second;
            if (run.students.erase(from) == 0) continue;
            run.students.insert(to);
            run.upload_names.emplace(from, from);
            move_entry(run.upload_names, from, to);
        }
        if (log.current_id(from) != to || !log.history_of(from).empty())
            changes.push_back({.kind = DecisionKind::new_id, .id = from, .value = to, .stamp = stamp});
    }
    log.add(changes);
}

}  // namespace

std::set<std::string> follow_students(ClassChange& change, const std::vector<std::string>& parts,
                                      std::set<std::string> stored) {
    ClassState& after = change.after;
    std::set<std::string> known = change.before.file.students();
    known.insert(stored.begin(), stored.end());
    known.merge(after.log.students());
    change.new_ids = respelt_ids(known, change.before.file, after.file, parts, after.log);
    respell(change.new_ids, change.stamp, after.file, after.log);
    std::erase_if(stored, [&](const std::string& id) { return change.new_ids.contains(id); });
    stored.merge(after.file.students());
    return stored;
}

}  // namespace grader
