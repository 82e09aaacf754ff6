#pragma once

#include <string>

#include "model/json.h"
#include "model/record.h"
#include "support/errors.h"

namespace grader {

/// A file of a results folder is not as the grader wrote it.
class Damaged : public InputError {
public:
    using InputError::InputError;
};

/// Reads a stored file of at most the given schema. Throws Damaged, or InputError if it is from a later
/// version.
template <typename Read>
auto read_stored_json(const std::string& text, const std::string& file, int schema, Read read) {
    try {
        const Json json = Json::parse(text);
        if (const int found = json.at("schema").get<int>(); found > schema) {
            throw InputError("{} has schema {}, from a later version of the grader; this one reads up to {}",
                             file, found, schema);
        }
        return read(json);
    } catch (const Json::exception& error) {
        throw Damaged("{} is damaged ({}); restore it, or delete it and mark each download again", file,
                      error.what());
    }
}

GRADER_DECLARE_JSON(Decision);

/// A result as `check` prints it, over the parts that were marked, with the student and the hand-ins added.
std::string record_json(const Record& record, const GradebookLayout& layout);

/// Throws Damaged, or InputError for a record from a later version.
Record parse_record(const std::string& json, const std::string& file);

}  // namespace grader
