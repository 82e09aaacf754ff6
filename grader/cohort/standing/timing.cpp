#include "cohort/standing/timing.h"

#include <fmt/core.h>

#include "support/text.h"
#include "term/lateness.h"

namespace grader {

Timing::Timing(const ClassFile& file) : file_(file) {
    if (!file.term.empty()) term_ = parse_term(file.term, "the stored term file");
}

const Enrolment* Timing::enrolment(const std::string& id, const std::string& part) const {
    const auto roster = file_.rosters.find(part);
    if (roster == file_.rosters.end()) return nullptr;
    const auto found = roster->second.find(id);
    return found == roster->second.end() ? nullptr : &found->second;
}

std::optional<Moment> Timing::deadline(const std::string& id, const std::string& part) const {
    if (!term_) return std::nullopt;
    const Enrolment* enrolled = enrolment(id, part);
    return extended(*term_, term_->deadlines.at(file_.outline.assignment).at(part),
                    parse_extension(enrolled != nullptr ? enrolled->extension : ""));
}

bool Timing::is_late(const std::string& id, const std::string& part, const std::string& handed_in) const {
    const std::optional<Moment> due = deadline(id, part);
    return term_ && due && !handed_in.empty() && days_late(*term_, *due, parse_moment(handed_in)) > 0;
}

std::string Timing::describe(const std::string& id, const std::string& part, const Arrival& arrival,
                             PartStanding& standing) const {
    const Enrolment* enrolled = enrolment(id, part);
    const std::string time =
        arrival.handed_in.empty() && enrolled != nullptr ? enrolled->handed_in : arrival.handed_in;
    const std::optional<Moment> due = deadline(id, part);
    std::vector<std::string> sentences;
    if (arrival.attempts > 1)
        sentences.push_back(fmt::format("Attempt {} of {}.", arrival.attempt, arrival.attempts));
    if (!time.empty())
        sentences.push_back(
            fmt::format("Handed in {}.", term_ ? in_words(*term_, parse_moment(time)) : time));
    if (time.empty() && arrival.flagged_late) sentences.emplace_back("The platform flags it as late.");
    if (term_ && due) {
        const bool extension = enrolled != nullptr && parse_extension(enrolled->extension).is_any();
        sentences.push_back(
            fmt::format("Due {}{}.", in_words(*term_, *due), extension ? ", with an extension" : ""));
        if (!time.empty()) standing.days_late = days_late(*term_, *due, parse_moment(time));
        if (standing.days_late > 0 && term_->late)
            sentences.push_back("The late penalty: " + in_words(*term_->late) + ".");
    }
    standing.timing = joined(sentences, " ");
    if (!term_ || !term_->late || !time.empty()) return {};
    return "no hand-in time is known, so no late penalty was applied; add the time to the roster";
}

}  // namespace grader
