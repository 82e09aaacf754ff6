#include "model/compilation_json.h"

#include "model/json.h"

namespace grader {

GRADER_DEFINE_JSON(Stretch, GRADER_FIELD(where), GRADER_FIELD(length), GRADER_FIELD(last_line))
GRADER_DEFINE_JSON(Facts, GRADER_FIELD(texts), GRADER_FIELD(places))
GRADER_DEFINE_JSON(Sighting, GRADER_FIELD(key), GRADER_FIELD(facts), GRADER_FIELD(owner))
GRADER_DEFINE_JSON(ClueSearch, GRADER_FIELD(warnings), GRADER_FIELD(patterns))
GRADER_DEFINE_JSON(RuleSetting, GRADER_FIELD(rule), GRADER_FIELD(effect), GRADER_FIELD(allow),
                   GRADER_FIELD(functions), GRADER_FIELD(recursion), GRADER_FIELD(types),
                   GRADER_FIELD(headers))
GRADER_DEFINE_JSON(QuestionRules, GRADER_FIELD(id), GRADER_FIELD(function), GRADER_FIELD(file),
                   GRADER_FIELD(builds_on), GRADER_FIELD(entries), GRADER_FIELD(rules), GRADER_FIELD(start))
GRADER_DEFINE_JSON(AnalysisRequest, GRADER_FIELD(student_folder), GRADER_FIELD(given_files),
                   GRADER_FIELD(file), GRADER_FIELD(questions), GRADER_FIELD(rules),
                   GRADER_FIELD(has_other_units), GRADER_FIELD(is_whole_files), GRADER_FIELD(is_for_suite),
                   GRADER_FIELD(first_tripwire), GRADER_FIELD(explains), GRADER_FIELD(lists_definitions),
                   GRADER_FIELD(clue_search), GRADER_FIELD(ends_with_report))
GRADER_DEFINE_JSON(Tripwire, GRADER_FIELD(number), GRADER_FIELD(findings))
GRADER_DEFINE_JSON(Usage, GRADER_FIELD(used), GRADER_FIELD(recurses), GRADER_FIELD(calls_unseen))
GRADER_DEFINE_JSON(Export, GRADER_FIELD(usr), GRADER_FIELD(usage), GRADER_FIELD(findings),
                   GRADER_FIELD(needs), GRADER_FIELD(definitions))
GRADER_DEFINE_JSON(QuestionAnalysis, GRADER_FIELD(needs), GRADER_FIELD(exports), GRADER_FIELD(declarations),
                   GRADER_FIELD(findings), GRADER_FIELD(tripwires), GRADER_FIELD(definitions),
                   GRADER_FIELD(usage))
GRADER_DEFINE_JSON(UndefinedUse, GRADER_FIELD(name), GRADER_FIELD(declared), GRADER_FIELD(used),
                   GRADER_FIELD(entry), GRADER_FIELD(is_from_library))
GRADER_DEFINE_JSON(StartupCode, GRADER_FIELD(variable), GRADER_FIELD(reaches))
GRADER_DEFINE_JSON(Analysis, GRADER_FIELD(questions), GRADER_FIELD(reaches), GRADER_FIELD(startup),
                   GRADER_FIELD(undefined), GRADER_FIELD(unreached), GRADER_FIELD(startup_tripwires),
                   GRADER_FIELD(is_stateless))
GRADER_DEFINE_JSON(Span, GRADER_FIELD(file), GRADER_FIELD(begin), GRADER_FIELD(end))
GRADER_DECLARE_JSON(Piece);
GRADER_DEFINE_JSON(Piece, GRADER_FIELD(name), GRADER_FIELD(where), GRADER_FIELD(whole), GRADER_FIELD(body),
                   GRADER_FIELD(is_stub), GRADER_FIELD(is_balanced), GRADER_FIELD(members))
GRADER_DEFINE_JSON(Diagnostic, GRADER_FIELD(message), GRADER_FIELD(kind), GRADER_FIELD(trail),
                   GRADER_FIELD(note_place), GRADER_FIELD(note), GRADER_FIELD(missing_header),
                   GRADER_FIELD(is_beyond_dispute), GRADER_FIELD(id), GRADER_FIELD(facts),
                   GRADER_FIELD(library_note), GRADER_FIELD(is_in_library))
GRADER_DEFINE_JSON(Compilation, GRADER_FIELD(errors), GRADER_FIELD(outline), GRADER_FIELD(files_read),
                   GRADER_FIELD(meddling), GRADER_FIELD(may_be_clash), GRADER_FIELD(analysis),
                   GRADER_FIELD(sightings))

std::string request_text(const AnalysisRequest& request) { return json_text(request); }

AnalysisRequest parse_request(const std::string& text) { return Json::parse(text); }

std::string compilation_text(const Compilation& compilation) { return json_text(compilation); }

std::optional<Compilation> parse_compilation(const std::string& text) {
    const Json json = Json::parse(text, nullptr, false);
    if (json.is_discarded()) return std::nullopt;
    return json.get<Compilation>();
}

}  // namespace grader
