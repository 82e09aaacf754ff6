#pragma once

#include <string>

#include "cohort/store/damaged.h"
#include "model/json.h"

namespace grader {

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

}  // namespace grader
