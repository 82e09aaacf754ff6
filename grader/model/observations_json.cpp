#include "model/observations_json.h"

namespace grader {

GRADER_DEFINE_JSON(ContestEntry, GRADER_FIELD(size), GRADER_FIELD(language), GRADER_FIELD(version))
GRADER_DEFINE_JSON(Refusal, GRADER_FIELD(status), GRADER_FIELD(error), GRADER_FIELD(is_total))
GRADER_DEFINE_JSON(Aside, GRADER_FIELD(error), GRADER_FIELD(if_costly), GRADER_FIELD(note))
GRADER_DEFINE_JSON(TestFacts, GRADER_FIELD(criterion), GRADER_FIELD(result), GRADER_FIELD(compile_error),
                   GRADER_FIELD(leak), GRADER_FIELD(skips_for_this_work), GRADER_FIELD(credit),
                   GRADER_FIELD(doubt), GRADER_FIELD(is_leak_in_doubt))
GRADER_DEFINE_JSON(CheckFacts, GRADER_FIELD(criterion), GRADER_FIELD(findings), GRADER_FIELD(refusal),
                   GRADER_FIELD(is_in_doubt))
GRADER_DEFINE_JSON(QuestionFacts, GRADER_FIELD(id), GRADER_FIELD(file), GRADER_FIELD(line),
                   GRADER_FIELD(refusal), GRADER_FIELD(tests), GRADER_FIELD(findings), GRADER_FIELD(remarks),
                   GRADER_FIELD(stand_ins), GRADER_FIELD(clues), GRADER_FIELD(reached), GRADER_FIELD(checks))
GRADER_DEFINE_JSON(Observations, GRADER_FIELD(questions), GRADER_FIELD(notes), GRADER_FIELD(findings),
                   GRADER_FIELD(asides), GRADER_FIELD(refused_calls), GRADER_FIELD(entry),
                   GRADER_FIELD(is_repeatable))

}  // namespace grader
