#include "model/json.h"

#include "model/names.h"

namespace grader {
namespace {

template <typename Io, typename Place>
void location_fields(const Io& io, Place& it) {
    GRADER_FIELDS(file, line, column, source_line);
}

template <typename Io, typename Entry>
void entry_fields(const Io& io, Entry& it) {
    GRADER_FIELDS(size, language);
    io("language_version", it.version);
}

template <typename Io, typename Whole>
void result_fields(const Io& io, Whole& it) {
    GRADER_FIELDS(assignment, title, course, hidden_tests_ran, notes, findings, parts, origins,
                  submission_hash, setting);
}

}  // namespace

std::string json_text(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string json_bytes(const Json& json) {
    std::string bytes;
    Json::to_cbor(json, bytes);
    return bytes;
}

void to_json(Json& json, const Marks& value) {
    json = value.is_whole() ? Json(static_cast<std::int64_t>(value.number())) : Json(value.number());
}
void from_json(const Json& json, Marks& value) { value = Marks::nearest(json.get<double>()); }

void to_json(Json& json, const Status& value) { json = name_of(value); }
void from_json(const Json& json, Status& value) {
    value = status_named(json.get<std::string>()).value_or(Status::wrong_answer);
}

void to_json(Json& json, const Effect& value) { json = name_of(value); }
void from_json(const Json& json, Effect& value) {
    value = effect_named(json.get<std::string>()).value_or(Effect::review);
}

GRADER_DEFINE_JSON(Location, location_fields(io, it))
GRADER_DEFINE_JSON(Finding, GRADER_FIELDS(rule, effect); location_fields(io, it.where);
                   GRADER_FIELDS(message, chain, hint, hidden, doubt))
GRADER_DEFINE_JSON(Note, GRADER_FIELDS(kind, message, review, file, hidden, where, unmarked_digest))
GRADER_DEFINE_JSON(Board, GRADER_FIELDS(caption, rows, marked, right, has_stones))
GRADER_DEFINE_JSON(Explanation, GRADER_FIELDS(id); location_fields(io, it.where);
                   GRADER_FIELDS(length, problem, remedy))
GRADER_DEFINE_JSON(Repeat, GRADER_FIELDS(question, criterion))
GRADER_DEFINE_JSON(OutputPattern, GRADER_FIELDS(sentence, is_only_form))
GRADER_DEFINE_JSON(Failure, GRADER_FIELDS(call, got, expected, detail, hint, output, where, boards,
                                          explanation, input, pattern, dialogue, command, seen))
GRADER_DEFINE_JSON(TestResult, GRADER_FIELDS(name, hidden, status, failure, is_bug))
GRADER_DEFINE_JSON(CompileError, location_fields(io, it.where);
                   GRADER_FIELDS(message, detail, explanation, hidden))
GRADER_DEFINE_JSON(CriterionResult, GRADER_FIELDS(id, title, marks, out_of, status, hint, unmet_need,
                                                  compile_error, repeats, tests, checks, findings))
GRADER_DEFINE_JSON(QuestionResult,
                   GRADER_FIELDS(id, file, line, marks, out_of, test_marks, status, findings,
                                 followed_through, remarks, shares_process, clues, failed_foundations,
                                 markers_share, criteria, walk, known_wrong))
GRADER_DEFINE_JSON(Setting, GRADER_FIELDS(assignment_hash, toolchain, grader, sandbox))

void to_json(Json& json, const PartResult& value) {
    json = {{"id", value.id}, {"title", value.title}, {"marks", value.marks()}, {"out_of", value.out_of()}};
    json["questions"] = value.questions;
}
void from_json(const Json& json, PartResult& value) {
    const JsonReader io{json};
    io("id", value.id);
    io("title", value.title);
    io("questions", value.questions);
}

void to_json(Json& json, const Result& value) {
    json = {{"schema", result_schema},
            {"assignment", value.assignment},
            {"marks", value.marks()},
            {"out_of", value.out_of()},
            {"needs_review", value.needs_review()}};
    if (value.entry) entry_fields(JsonWriter{json}, *value.entry);
    result_fields(JsonWriter{json}, value);
}
void from_json(const Json& json, Result& value) {
    if (json.contains("size")) entry_fields(JsonReader{json}, value.entry.emplace());
    result_fields(JsonReader{json}, value);
}

}  // namespace grader
