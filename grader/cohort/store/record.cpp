
#include <algorithm>

#include "cohort/store/stored_json.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {
namespace {

/// A part's questions are stored once, in the result at the top.
template <typename Io, typename Whole>
void hand_in_fields(const Io& io, Whole& whole) {
    {
        auto& it = whole.arrival;
        GRADER_FIELDS(platform_id, feedback_prefix, handed_in, history, attempt, attempts, flagged_late,
                      flagged_in_time, team, doubt, unmarked_digest, missing);
    }
    {
        auto& it = whole;
        GRADER_FIELDS(digest, work, fault, superseded, changed_at);
    }
    auto& it = whole.marked.result;
    GRADER_FIELDS(notes, findings, origins, submission_hash, setting);
    io("repeatable", it.is_repeatable);
    io("trouble", whole.marked.trouble);
    io("sources", whole.marked.sources);
    io("reached", whole.marked.reached);
}

template <typename Value>
void add_each_once(std::vector<Value>& all, const std::vector<Value>& more) {
    for (const Value& each : more) {
        if (!contains(all, each)) all.push_back(each);
    }
}

Result whole_result(const Record& record, const GradebookLayout& layout) {
    Result whole{.assignment = layout.assignment, .title = layout.title, .course = layout.course};
    for (const PartLayout& part : layout.parts) {
        const auto found = record.parts.find(part.id);
        if (found == record.parts.end() || !found->second.is_marked()) continue;
        const Result& result = found->second.marked.result;
        const bool same_work = whole.parts.empty() || whole.submission_hash == result.submission_hash;
        whole.submission_hash = same_work
                                    ? result.submission_hash
                                    : Hash().add(whole.submission_hash).add(result.submission_hash).hex();
        whole.parts.push_back(result.parts.front());
        add_each_once(whole.notes, result.notes);
        add_each_once(whole.findings, result.findings);
        whole.origins.insert(result.origins.begin(), result.origins.end());
        whole.hidden_tests_ran = result.hidden_tests_ran;
        whole.setting = result.setting;
        if (result.entry) whole.entry = result.entry;
    }
    return whole;
}

}  // namespace

std::string record_json(const Record& record, const GradebookLayout& layout) {
    const Result whole = whole_result(record, layout);
    Json json = whole;
    if (whole.parts.empty()) json["marks"] = nullptr;
    json["student"] = {{"id", record.id}, {"name", record.name}};
    json["hand_ins"] = Json::object();
    for (const auto& [part, hand_in] : record.parts) {
        hand_in_fields(JsonWriter{json["hand_ins"][part]}, hand_in);
        if (!hand_in.is_marked()) json["needs_review"] = true;
    }
    return json_text(json);
}

Record parse_record(const std::string& json, const std::string& file) {
    return read_stored_json(json, file, result_schema, [](const Json& stored) {
        Result whole = stored.get<Result>();
        std::vector<PartResult> parts = std::exchange(whole.parts, {});
        Record record{stored.at("student").at("id").get<std::string>(),
                      stored.at("student").value("name", "")};
        for (const auto& each : stored.at("hand_ins").items()) {
            HandIn& hand_in = record.parts[each.key()];
            hand_in.marked.result = whole;
            hand_in_fields(JsonReader{each.value()}, hand_in);
            const auto part = std::ranges::find(parts, each.key(), &PartResult::id);
            if (part != parts.end()) hand_in.marked.result.parts.push_back(std::move(*part));
        }
        return record;
    });
}

}  // namespace grader
