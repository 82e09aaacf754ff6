#include "cohort/tying.h"

#include <algorithm>

#include "cohort/store/stored_json.h"
#include "score/work_survey.h"
#include "support/interrupt.h"

namespace grader {
namespace {

void tie_to_stored_record(DecisionLog& log, const Record& record, const ScoringBasis& basis) {
    const WorkSurvey survey = survey_work(basis, record);
    log.tie(record.id, [&](Decision& adjustment) {
        const std::string part = basis.layout.part_of(adjustment.subject);
        const bool was_handed_in = part.empty() ? !record.parts.empty() : record.parts.contains(part);
        if (!adjustment.seen && was_handed_in && survey.digests.contains(adjustment.subject))
            adjustment.seen = sight_assumed(survey, basis.layout, adjustment.subject);
    });
}

}  // namespace

void tie_to_stored_results(DecisionLog& log, const ResultsFolder& folder, const ClassFile& file) {
    const ScoringBasis basis = scoring_basis(file, log);
    for (const auto& [id, standing] : basis.decisions) {
        throw_if_interrupted();
        if (std::ranges::none_of(standing, &Decision::is_untied)) continue;
        try {
            tie_to_stored_record(log, folder.record(id).record, basis);
        } catch (const Damaged&) {
            continue;  // It is reported, or made again, when its student's turn comes.
        }
    }
}

void tie_to_record(DecisionLog& log, const Record& record, const ScoringBasis& basis) {
    const WorkSurvey survey = survey_work(basis, record);
    log.tie(record.id, [&](Decision& adjustment) {
        if (!survey.digests.contains(adjustment.subject)) return;
        if (adjustment.work.empty()) adjustment.work = survey.digests.at(adjustment.subject);
        if (!adjustment.seen) adjustment.seen = sight_assumed(survey, basis.layout, adjustment.subject);
    });
}

}  // namespace grader
