#include "model/json.h"

#include "model/names.h"

namespace grader {
namespace {

template <typename Io, typename Place>
void location_fields(const Io& io, Place& it) {
    GRADER_FIELD(file), GRADER_FIELD(line), GRADER_FIELD(column), GRADER_FIELD(source_line);
}

template <typename Io, typename Entry>
void entry_fields(const Io& io, Entry& it) {
    GRADER_FIELD(size), GRADER_FIELD(language), io("language_version", it.version);
}

template <typename Io, typename Whole>
void result_fields(const Io& io, Whole& it) {
    GRADER_FIELD(assignment), GRADER_FIELD(title), GRADER_FIELD(course), GRADER_FIELD(hidden_tests_ran);
    GRADER_FIELD(notes), GRADER_FIELD(findings), GRADER_FIELD(parts);
    GRADER_FIELD(origins), GRADER_FIELD(submission_hash), GRADER_FIELD(setting);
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
GRADER_DEFINE_JSON(Finding, GRADER_FIELD(rule), GRADER_FIELD(effect), location_fields(io, it.where),
                   GRADER_FIELD(message), GRADER_FIELD(chain), GRADER_FIELD(hint), GRADER_FIELD(hidden),
                   GRADER_FIELD(doubt))
GRADER_DEFINE_JSON(Note, GRADER_FIELD(kind), GRADER_FIELD(message), GRADER_FIELD(review), GRADER_FIELD(file),
                   GRADER_FIELD(hidden), GRADER_FIELD(where))
GRADER_DEFINE_JSON(Board, GRADER_FIELD(caption), GRADER_FIELD(rows), GRADER_FIELD(marked))
GRADER_DEFINE_JSON(Explanation, GRADER_FIELD(id), location_fields(io, it.where), GRADER_FIELD(length),
                   GRADER_FIELD(problem), GRADER_FIELD(remedy))
GRADER_DEFINE_JSON(Repeat, GRADER_FIELD(question), GRADER_FIELD(criterion))
GRADER_DEFINE_JSON(Failure, GRADER_FIELD(call), GRADER_FIELD(got), GRADER_FIELD(expected),
                   GRADER_FIELD(detail), GRADER_FIELD(hint), GRADER_FIELD(output), GRADER_FIELD(where),
                   GRADER_FIELD(boards), GRADER_FIELD(explanation))
GRADER_DEFINE_JSON(TestResult, GRADER_FIELD(name), GRADER_FIELD(hidden), GRADER_FIELD(status),
                   GRADER_FIELD(failure), GRADER_FIELD(is_bug))
GRADER_DEFINE_JSON(CompileError, location_fields(io, it.where), GRADER_FIELD(message), GRADER_FIELD(detail),
                   GRADER_FIELD(explanation), GRADER_FIELD(hidden))
GRADER_DEFINE_JSON(CriterionResult, GRADER_FIELD(id), GRADER_FIELD(title), GRADER_FIELD(marks),
                   GRADER_FIELD(out_of), GRADER_FIELD(status), GRADER_FIELD(hint), GRADER_FIELD(unmet_need),
                   GRADER_FIELD(compile_error), GRADER_FIELD(repeats), GRADER_FIELD(tests),
                   GRADER_FIELD(checks), GRADER_FIELD(findings))
GRADER_DEFINE_JSON(QuestionResult, GRADER_FIELD(id), GRADER_FIELD(file), GRADER_FIELD(line),
                   GRADER_FIELD(marks), GRADER_FIELD(out_of), GRADER_FIELD(test_marks), GRADER_FIELD(status),
                   GRADER_FIELD(findings), GRADER_FIELD(followed_through), GRADER_FIELD(remarks),
                   GRADER_FIELD(shares_process), GRADER_FIELD(clues), GRADER_FIELD(failed_foundations),
                   GRADER_FIELD(markers_share), GRADER_FIELD(criteria))
GRADER_DEFINE_JSON(Setting, GRADER_FIELD(assignment_hash), GRADER_FIELD(toolchain), GRADER_FIELD(grader),
                   GRADER_FIELD(sandbox))

void to_json(Json& json, const PartResult& value) {
    json = {{"id", value.id}, {"title", value.title}, {"marks", value.marks()}, {"out_of", value.out_of()}};
    json["questions"] = value.questions;
}
void from_json(const Json& json, PartResult& value) {
    const JsonReader io{json};
    io("id", value.id), io("title", value.title), io("questions", value.questions);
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
