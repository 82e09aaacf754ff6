#include "explain/clues.h"

#include <algorithm>
#include <set>

#include "explain/catalogue.h"
#include "explain/crash.h"
#include "explain/watching/run_account.h"
#include "model/names.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t most_clues = 3;

Status status_with_leak(const TestFacts& test) { return test.leak ? Status::leaked : test.result.status; }

bool ran_and_failed(const TestFacts& test) {
    return contains(std::array{Status::wrong_answer, Status::crashed, Status::timed_out, Status::leaked},
                    status_with_leak(test));
}

bool is_on_same_line(const Explanation& one, const Explanation& other) {
    return one.where.file == other.where.file && one.where.line == other.where.line;
}

bool is_reached(const Sighting& sighting, const std::string& question, const Clues& clues) {
    const auto reach = clues.reach.find(question);
    if (!sighting.owner || reach == clues.reach.end()) return true;
    return std::ranges::any_of(reach->second, [&](const Location& name) {
        return name.file == sighting.owner->file && name.line == sighting.owner->line &&
               name.column == sighting.owner->column;
    });
}

bool stands_at(const Sighting& sighting, const Location& frame) {
    const Stretch& here = sighting.facts.places.at("here");
    return here.where.file == frame.file && here.where.line <= frame.line && frame.line <= here.last_line;
}

/// How far the sighting is from the line that crashed. What lies after it counts as nearer than what lies
/// before, since the end of a function is after all of its lines.
int distance_from(const Sighting& sighting, const Symptom& symptom) {
    constexpr int far = 1 << 20;
    const Location& place = sighting.facts.places.at("here").where;
    if (symptom.stack.empty() || place.file != symptom.stack.front().file) return 2 * far;
    const int lines = place.line - symptom.stack.front().line;
    return lines >= 0 ? lines : far - lines;
}

/// The first entry with the symptom among its `symptoms` that fits one of the `wanted` sightings.
std::optional<Explanation> first_to_fit(const Symptom& symptom,
                                        std::vector<std::string> CatalogueEntry::* symptoms,
                                        const Clues& clues,
                                        const std::function<bool(const Sighting&)>& wanted) {
    std::multimap<int, const Sighting*> nearest_first;
    for (const Sighting& sighting : clues.sightings) {
        if (wanted(sighting)) nearest_first.emplace(distance_from(sighting, symptom), &sighting);
    }
    for (const CatalogueEntry& entry : catalogue()) {
        if (!contains(entry.*symptoms, symptom.kind)) continue;
        for (const auto& [distance, sighting] : nearest_first) {
            if (!entry.is_keyed_by(*sighting)) continue;
            Facts facts = sighting->facts;
            facts.texts.insert(symptom.facts.texts.begin(), symptom.facts.texts.end());
            facts.places.insert(symptom.facts.places.begin(), symptom.facts.places.end());
            if (auto explanation = entry.worded(std::move(facts))) return explanation;
        }
    }
    return std::nullopt;
}

/// A cause in the code comes first, then what stands at the crash, and last what the crash alone shows.
std::optional<Explanation> explanation_of(Symptom symptom, const std::vector<std::string>& questions,
                                          const Clues& clues) {
    if (symptom.kind.empty()) return std::nullopt;
    if (!symptom.stack.empty()) symptom.facts.places["here"] = {symptom.stack.front()};
    const auto is_in_reach = [&](const Sighting& sighting) {
        return std::ranges::any_of(questions,
                                   [&](const std::string& id) { return is_reached(sighting, id, clues); });
    };
    if (auto cause = first_to_fit(symptom, &CatalogueEntry::cause_of, clues, is_in_reach)) return cause;
    // Every line of an endless recursion is to blame. Otherwise the callers of the line that crashed are not.
    const auto is_at_crash = [&](const Sighting& sighting) {
        return std::ranges::any_of(symptom.stack, [&](const Location& frame) {
            const bool recurs =
                symptom.kind == stack_overflow && std::ranges::count(symptom.stack, frame) > 1;
            return (recurs || frame == symptom.stack.front()) && stands_at(sighting, frame);
        });
    };
    if (auto at_crash = first_to_fit(symptom, &CatalogueEntry::at_crash, clues, is_at_crash)) return at_crash;
    for (const CatalogueEntry& entry : catalogue()) {
        if (!entry.is_about_crash_alone() || !contains(entry.at_crash, symptom.kind)) continue;
        if (auto explanation = entry.worded(symptom.facts)) return explanation;
    }
    return std::nullopt;
}

/// If it does, clues would only distract.
bool names_a_cause(const Explanation& explanation) {
    if (is_from_a_run(explanation)) return false;
    const CatalogueEntry& entry = *std::ranges::find(catalogue(), explanation.id, &CatalogueEntry::id);
    return !entry.is_about_crash_alone() && !(entry.is_fallback && entry.cause_of.empty());
}

/// The run's own account gives way only to an entry that says more. Then it is kept as a fact.
void choose_explanation(Failure& failure, const std::optional<Explanation>& of_catalogue) {
    if (failure.explanation && (!of_catalogue || !names_a_cause(*of_catalogue))) return;
    if (failure.explanation && !is_on_same_line(*failure.explanation, *of_catalogue)) {
        failure.explanation->remedy.clear();
        failure.seen.insert(failure.seen.begin(), *failure.explanation);
    }
    failure.explanation = of_catalogue;
}

bool is_idle(const Explanation& clue, const std::string& question, const Clues& clues) {
    const auto lines = clues.idle_lines.find(question);
    return lines != clues.idle_lines.end() && lines->second.contains({clue.where.file, clue.where.line});
}

/// A clue on the line at which a run went wrong is no longer a guess, and it has the better remedy.
void promote_clues(QuestionFacts& facts) {
    constexpr const char* unset_id = "run-unset-value";
    const std::vector<Explanation> clues = facts.clues;
    for (TestFacts& test : facts.tests) {
        std::optional<Failure>& failure = test.result.failure;
        if (!failure || !failure->explanation || failure->explanation->id != unset_id) continue;
        const auto is_there = [&](const Explanation& each) {
            return is_on_same_line(each, *failure->explanation);
        };
        const auto clue = std::ranges::find_if(clues, is_there);
        if (clue == clues.end()) continue;
        failure->explanation = *clue;
        failure->explanation->id = unset_id;
        std::erase_if(facts.clues, is_there);
    }
}

}  // namespace

bool wants_clues(const QuestionFacts& facts) { return std::ranges::any_of(facts.tests, ran_and_failed); }

void explain_question(QuestionFacts& facts, const std::vector<std::string>& foundations, const Clues& clues) {
    std::vector<std::string> questions = foundations;
    questions.push_back(facts.id);
    // What a student may not see of a test must not choose, or displace, a clue that they do see.
    const auto is_seen = [&](const TestFacts& test) {
        return !test.result.hidden && facts.stand_ins.empty();
    };
    const bool visible_fails = std::ranges::any_of(
        facts.tests, [](const TestFacts& test) { return !test.result.hidden && ran_and_failed(test); });

    std::set<std::string> statuses = {"always"};
    std::vector<Explanation> told = facts.clues;
    for (TestFacts& test : facts.tests) {
        if (!ran_and_failed(test)) continue;
        std::optional<Failure>& failure = test.leak ? test.leak : test.result.failure;
        if (failure) choose_explanation(*failure, explanation_of(test.symptom, questions, clues));
        if (failure && failure->explanation && is_seen(test) && names_a_cause(*failure->explanation)) {
            told.push_back(*failure->explanation);
            continue;
        }
        if (test.result.hidden && visible_fails) continue;
        statuses.emplace(name_of(status_with_leak(test)));
        if (is_seen(test)) statuses.insert(test.symptom.kind);
    }
    for (const CatalogueEntry& entry : catalogue()) {
        if (std::ranges::none_of(entry.clue_to,
                                 [&](const std::string& status) { return statuses.contains(status); }))
            continue;
        for (const Sighting& sighting : clues.sightings) {
            if (facts.clues.size() >= most_clues || !entry.is_keyed_by(sighting) ||
                !is_reached(sighting, facts.id, clues))
                continue;
            const std::optional<Explanation> clue = entry.worded(sighting.facts);
            const auto has_its_line = [&](const Explanation& other) { return is_on_same_line(other, *clue); };
            if (!clue || (!contains(entry.clue_to, "always") && is_idle(*clue, facts.id, clues))) continue;
            if (std::ranges::none_of(told, has_its_line)) told.push_back(facts.clues.emplace_back(*clue));
        }
    }
    promote_clues(facts);
}

}  // namespace grader
