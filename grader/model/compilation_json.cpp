#include "model/compilation_json.h"

#include "model/json.h"

namespace grader {

GRADER_DEFINE_JSON(Stretch, GRADER_FIELDS(where, length, last_line))
GRADER_DEFINE_JSON(Facts, GRADER_FIELDS(texts, places))
GRADER_DEFINE_JSON(Sighting, GRADER_FIELDS(key, facts, owner))
GRADER_DEFINE_JSON(ClueSearch, GRADER_FIELDS(warnings, patterns))
GRADER_DEFINE_JSON(RuleSetting, GRADER_FIELDS(rule, effect, allow, functions, recursion, types, headers))
GRADER_DEFINE_JSON(QuestionRules, GRADER_FIELDS(id, function, file, builds_on, entries, rules, start))
GRADER_DEFINE_JSON(AnalysisRequest,
                   GRADER_FIELDS(student_folder, given_files, file, questions, rules, has_other_units,
                                 is_whole_files, is_for_suite, has_libraries, first_tripwire, explains,
                                 lists_definitions, clue_search, ends_with_report, asked_names,
                                 can_fill_with_zeros, tells_failed_reads, is_watched, screens_warnings))
GRADER_DEFINE_JSON(Tripwire, GRADER_FIELDS(number, findings))
GRADER_DEFINE_JSON(Usage, GRADER_FIELDS(used, recurses, calls_unseen))
GRADER_DEFINE_JSON(Export, GRADER_FIELDS(usr, usage, findings, needs, definitions))
GRADER_DEFINE_JSON(QuestionAnalysis,
                   GRADER_FIELDS(needs, exports, declarations, findings, tripwires, definitions, usage))
GRADER_DEFINE_JSON(UndefinedUse, GRADER_FIELDS(name, declared, used, entry, is_from_library))
GRADER_DEFINE_JSON(StartupCode, GRADER_FIELDS(variable, reaches))
GRADER_DEFINE_JSON(Analysis,
                   GRADER_FIELDS(questions, reaches, startup, undefined, unreached, startup_tripwires,
                                 is_stateless, sets_every_value, may_vary_by_compiler))
GRADER_DEFINE_JSON(Span, GRADER_FIELDS(file, begin, end))
GRADER_DECLARE_JSON(Piece);
GRADER_DEFINE_JSON(Piece, GRADER_FIELDS(name, scope, where, whole, body, is_stub, is_balanced, members))
GRADER_DEFINE_JSON(Diagnostic,
                   GRADER_FIELDS(message, kind, trail, note_place, note, missing_header, missing_name,
                                 is_beyond_dispute, id, facts, library_note, is_in_library))
GRADER_DEFINE_JSON(Compilation,
                   GRADER_FIELDS(errors, outline, files_read, meddling, may_be_clash, is_shadowed,
                                 is_free_of_warnings, suites_symbols, analysis, sightings))

std::string request_text(const AnalysisRequest& request) { return json_text(request); }

AnalysisRequest parse_request(const std::string& text) { return Json::parse(text); }

std::string compilation_text(const Compilation& compilation) { return json_text(compilation); }

std::optional<Compilation> parse_compilation(const std::string& text) {
    const Json json = Json::parse(text, nullptr, false);
    if (json.is_discarded()) return std::nullopt;
    return json.get<Compilation>();
}

}  // namespace grader
