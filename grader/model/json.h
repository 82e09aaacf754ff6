#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "model/result.h"

// The JSON form of the model. A missing field reads as its default and an unknown one is passed over, so
// that results stay readable as fields are added.

namespace grader {

using Json = nlohmann::ordered_json;

inline constexpr int result_schema = 1;

/// Indented, with a final line feed.
std::string json_text(const Json& json);

/// As CBOR, in which text that is not UTF-8 survives.
std::string json_bytes(const Json& json);

/// Writes the fields that a `fields(io, value)` function lists. An empty optional is left out.
struct JsonWriter {
    Json& json;

    template <typename T>
    void operator()(const char* key, const T& value) const {
        json[key] = value;
    }
    template <typename T>
    void operator()(const char* key, const std::optional<T>& value) const {
        if (value) json[key] = *value;
    }
};

/// Reads the fields that a `fields(io, value)` function lists.
struct JsonReader {
    const Json& json;

    template <typename T>
    void operator()(const char* key, T& value) const {
        if (json.contains(key)) json.at(key).get_to(value);
    }
    template <typename T>
    void operator()(const char* key, std::optional<T>& value) const {
        if (json.contains(key)) value = json.at(key).get<T>();
    }
};

#define GRADER_DECLARE_JSON(Type)                \
    void to_json(Json& json, const Type& value); \
    void from_json(const Json& json, Type& value)

/// Defines both directions from statements such as `io("key", it.member)`.
#define GRADER_DEFINE_JSON(Type, ...)            \
    void to_json(Json& json, const Type& it) {   \
        json = Json::object();                   \
        const JsonWriter io{json};               \
        __VA_ARGS__;                             \
    }                                            \
    void from_json(const Json& json, Type& it) { \
        const JsonReader io{json};               \
        __VA_ARGS__;                             \
    }

/// Fields whose keys are their members' names.
#define GRADER_FIELDS(...) NLOHMANN_JSON_PASTE(GRADER_FIELD, __VA_ARGS__)
#define GRADER_FIELD(member) io(#member, it.member);

GRADER_DECLARE_JSON(Marks);
GRADER_DECLARE_JSON(Status);
GRADER_DECLARE_JSON(Effect);
GRADER_DECLARE_JSON(Location);
GRADER_DECLARE_JSON(Finding);
GRADER_DECLARE_JSON(Note);
GRADER_DECLARE_JSON(Board);
GRADER_DECLARE_JSON(OutputPattern);
GRADER_DECLARE_JSON(Explanation);
GRADER_DECLARE_JSON(Repeat);
GRADER_DECLARE_JSON(Failure);
GRADER_DECLARE_JSON(TestResult);
GRADER_DECLARE_JSON(CompileError);
GRADER_DECLARE_JSON(CriterionResult);
GRADER_DECLARE_JSON(QuestionResult);
GRADER_DECLARE_JSON(PartResult);
GRADER_DECLARE_JSON(Setting);
GRADER_DECLARE_JSON(Result);

}  // namespace grader
