#include "compile/join.h"

#include <algorithm>
#include <set>

#include "support/text.h"

namespace grader {
namespace {

template <typename Item>
void append_all(std::vector<Item>& items, const std::vector<Item>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

using Exports = std::multimap<std::string, const Export*>;

/// The USRs that `needs` lead to, from unit to unit, nearest first.
std::vector<std::string> followed(std::vector<std::string> needs, const Exports& exports) {
    std::set<std::string> seen;
    std::vector<std::string> reached;
    for (std::size_t next = 0; next < needs.size(); ++next) {
        if (!seen.insert(needs[next]).second) continue;
        reached.push_back(needs[next]);
        for (auto [found, end] = exports.equal_range(reached.back()); found != end; ++found)
            append_all(needs, found->second->needs);
    }
    return reached;
}

void add_usage(Usage& usage, const Export& reached, const Exports& exports) {
    usage.add(reached.usage);
    usage.recurses = usage.recurses || contains(followed(reached.needs, exports), reached.usr);
}

void follow_needs(QuestionAnalysis& question, bool judges_usage) {
    Exports exports;
    for (const Export& each : question.exports) exports.emplace(each.usr, &each);
    for (const std::string& usr : followed(question.needs, exports)) {
        for (auto [found, end] = exports.equal_range(usr); found != end; ++found) {
            append_all(question.findings, found->second->findings);
            append_all(question.definitions, found->second->definitions);
            if (judges_usage) add_usage(question.usage, *found->second, exports);
        }
    }
    if (judges_usage && question.usage.calls_unseen) {
        for (const Export& each : question.exports) add_usage(question.usage, each, exports);
    }
    const auto place = [](const Finding& finding) { return std::tie(finding.where, finding.rule); };
    std::ranges::stable_sort(question.findings, {}, place);
    question.findings.erase(std::ranges::unique(question.findings, {}, place).begin(),
                            question.findings.end());
    question.exports.clear();
}

}  // namespace

Compilation joined_reports(const Recipe& recipe, const std::vector<Compilation>& reports) {
    if (!recipe.has_several_units()) return reports.front();
    Compilation whole;
    Analysis& all = whole.analysis.emplace();
    all.sets_every_value = true;
    for (const Question* question : recipe.target.questions) all.questions[question->id];
    for (std::size_t index = 0; index < reports.size(); ++index) {
        const Analysis& analysis = reports[index].analysis.value();
        append_all(whole.outline, reports[index].outline);
        append_all(whole.meddling, reports[index].meddling);
        append_all(whole.sightings, reports[index].sightings);
        append_all(all.unreached, analysis.unreached);
        append_all(all.startup_tripwires, analysis.startup_tripwires);
        all.sets_every_value = all.sets_every_value && analysis.sets_every_value;
        all.may_vary_by_compiler = all.may_vary_by_compiler || analysis.may_vary_by_compiler;
        all.reaches.insert(analysis.reaches.begin(), analysis.reaches.end());
        for (const auto& [id, found] : analysis.questions) {
            QuestionAnalysis& question = all.questions[id];
            append_all(question.declarations, found.declarations);
            append_all(question.findings, found.findings);
            append_all(question.tripwires, found.tripwires);
            append_all(question.exports, found.exports);
            if (!recipe.starts_in(recipe.units[index])) continue;
            append_all(question.needs, found.needs);
            append_all(question.definitions, found.definitions);
            question.usage.add(found.usage);
        }
    }
    for (auto& [id, question] : all.questions) {
        const auto asked = std::ranges::find(recipe.target.questions, id, &Question::id);
        // The tests of a suite that are not in this build may call anything.
        if (recipe.target.question().shares_process) question.usage.calls_unseen = true;
        follow_needs(question,
                     asked != recipe.target.questions.end() && must_use_among((*asked)->rules) != nullptr);
    }
    std::erase_if(all.unreached, [&](const Finding& finding) {
        return std::ranges::count(all.questions[""].findings, finding.where, &Finding::where) > 0;
    });
    return whole;
}

}  // namespace grader
