#include "model/walk.h"

#include <fmt/format.h>

#include "model/json.h"
#include "support/text.h"

namespace grader {

GRADER_DEFINE_JSON(HeldPart, io("n", it.name); io("t", it.text); io("to", it.target))
GRADER_DEFINE_JSON(Held, GRADER_FIELDS(shape, parts, count))
GRADER_DEFINE_JSON(HeldVariable, GRADER_FIELDS(name, caller, value, node, is_lost))
GRADER_DEFINE_JSON(WalkStep, GRADER_FIELDS(kind, number, file, line, function, depth, round, loop_line,
                                           returned, read, printed, variables))
GRADER_DEFINE_JSON(Walk, GRADER_FIELDS(test, steps, variables, ending))

namespace {

/// A field that is missing reads as its default.
void drop_defaults(Json& json) {
    if (!json.is_structured()) return;
    for (auto each = json.begin(); each != json.end();) {
        drop_defaults(*each);
        const bool is_blank = each->is_string() && each->get_ref<const std::string&>().empty();
        const bool is_default = json.is_object() && (is_blank || *each == 0 || *each == false);
        each = is_default ? json.erase(each) : std::next(each);
    }
}

}  // namespace

std::string packed_walk(const Walk& walk) {
    Json json = walk;
    drop_defaults(json);
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Walk unpacked_walk(const std::string& text) {
    if (text.empty()) return {};
    try {
        Walk walk = Json::parse(text);
        for (WalkStep& step : walk.steps)
            std::erase_if(step.variables,
                          [&](int place) { return place < 0 || place >= std::ssize(walk.variables); });
        return walk;
    } catch (const Json::exception&) {
        return {};
    }
}

std::string text_of(const Held& value) {
    std::vector<std::string> parts;
    for (const HeldPart& part : value.parts) {
        const std::string text = part.target == 0 ? part.text : fmt::format("#{}{}", part.target, part.text);
        parts.push_back(part.name.empty() ? text : part.name + ": " + text);
    }
    if (value.shape == Held::Shape::single) return joined(parts, "");
    if (value.count > std::ssize(parts)) parts.push_back(fmt::format("… {} in all", value.count));
    return "{" + joined(parts, ", ") + "}";
}

}  // namespace grader
