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

void follow_needs(QuestionAnalysis& question) {
    std::multimap<std::string, const Export*> by_usr;
    for (const Export& each : question.exports) by_usr.emplace(each.usr, &each);
    std::set<std::string> followed;
    for (std::size_t next = 0; next < question.needs.size(); ++next) {
        if (!followed.insert(question.needs[next]).second) continue;
        for (auto [found, end] = by_usr.equal_range(question.needs[next]); found != end; ++found) {
            append_all(question.findings, found->second->findings);
            append_all(question.needs, found->second->needs);
            append_all(question.definitions, found->second->definitions);
        }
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
    for (const Question* question : recipe.target.questions) all.questions[question->id];
    for (std::size_t index = 0; index < reports.size(); ++index) {
        const Analysis& analysis = reports[index].analysis.value();
        append_all(whole.outline, reports[index].outline);
        append_all(whole.meddling, reports[index].meddling);
        append_all(whole.sightings, reports[index].sightings);
        append_all(all.unreached, analysis.unreached);
        append_all(all.startup_tripwires, analysis.startup_tripwires);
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
        }
    }
    for (auto& [id, question] : all.questions) follow_needs(question);
    std::erase_if(all.unreached, [&](const Finding& finding) {
        return std::ranges::count(all.questions[""].findings, finding.where, &Finding::where) > 0;
    });
    return whole;
}

}  // namespace grader
