#include "model/observations_json.h"

namespace grader {

GRADER_DEFINE_JSON(ContestEntry, GRADER_FIELDS(size, language, version))
GRADER_DEFINE_JSON(Refusal, GRADER_FIELDS(status, error, is_total))
GRADER_DEFINE_JSON(Aside, GRADER_FIELDS(error, if_costly, note))
GRADER_DEFINE_JSON(Dispute, GRADER_FIELDS(cause, opinion, refusals, is_caught_plainly))
GRADER_DEFINE_JSON(PlainRun, GRADER_FIELDS(status, account))
GRADER_DEFINE_JSON(TestFacts, GRADER_FIELDS(criterion, result, compile_error, leak, skips_for_this_work,
                                            credit, doubt, is_leak_in_doubt, dispute, plain_run))
GRADER_DEFINE_JSON(CheckFacts, GRADER_FIELDS(criterion, findings, refusal, is_in_doubt))
GRADER_DEFINE_JSON(QuestionFacts, GRADER_FIELDS(id, file, line, refusal, tests, findings, remarks, stand_ins,
                                                clues, reached, checks, walk))
GRADER_DEFINE_JSON(Observations,
                   GRADER_FIELDS(questions, notes, findings, asides, refused_calls, entry, is_repeatable))

}  // namespace grader
