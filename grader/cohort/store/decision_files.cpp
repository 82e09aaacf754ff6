#include "cohort/store/decision_files.h"

#include <absl/time/time.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>

#include "cohort/store/stored_json.h"
#include "support/text.h"

namespace grader {
namespace {

/// Schema 1 has nothing from a desk. A batch is written in the oldest schema that can hold it.
constexpr int decisions_schema = 2;
constexpr std::array<std::string_view, 8> kind_names = {"adjustment",    "extension",  "platform_extension",
                                                        "due_date",      "new_id",     "comment",
                                                        "staff_comment", "rubric_item"};

bool needs_schema_2(const Decision& decision) { return decision.at_desk || !decision.replaces.empty(); }

template <typename Io, typename Entry>
void decision_fields(const Io& io, Entry& it, bool with_schema_2) {
    GRADER_FIELD(kind), GRADER_FIELD(id), GRADER_FIELD(subject), GRADER_FIELD(marks), GRADER_FIELD(out_of);
    GRADER_FIELD(value), GRADER_FIELD(reason), GRADER_FIELD(work), GRADER_FIELD(withdrawn);
    io("at", it.stamp.at), io("by", it.stamp.by), GRADER_FIELD(source);
    if (with_schema_2)
        GRADER_FIELD(where), GRADER_FIELD(at_desk), GRADER_FIELD(replaces), GRADER_FIELD(undoes);
}

std::string user_name() {
    const passwd* user = getpwuid(getuid());
    return user != nullptr ? user->pw_name : fmt::format("user {}", getuid());
}

}  // namespace

void to_json(Json& json, DecisionKind kind) { json = kind_names.at(static_cast<std::size_t>(kind)); }

void from_json(const Json& json, DecisionKind& kind) {
    const auto* const found = std::ranges::find(kind_names, json.get<std::string>());
    if (found == kind_names.end()) throw Damaged("there is no such kind of decision");
    kind = static_cast<DecisionKind>(found - kind_names.begin());
}

void to_json(Json& json, const Decision& value) {
    decision_fields(JsonWriter{json}, value, needs_schema_2(value));
}

void from_json(const Json& json, Decision& value) { decision_fields(JsonReader{json}, value, true); }

std::vector<fs::path> decision_files(const ResultsFolder& folder) {
    std::vector<fs::path> files;
    if (!fs::is_directory(folder.path() / "decisions")) return files;
    for (const auto& each : fs::recursive_directory_iterator(folder.path() / "decisions")) {
        const std::string& path = each.path().native();
        if (path.ends_with(".json") && path[path.rfind('/') + 1] != '.') files.push_back(each.path());
    }
    return files;
}

std::vector<Decision> decisions_in(const fs::path& file) {
    try {
        return read_stored_json(read_input(file), file.string(), decisions_schema, [](const Json& stored) {
            return stored.at("decisions").get<std::vector<Decision>>();
        });
    } catch (const Damaged&) {
        throw InputError(
            "{} is damaged. It holds decisions, which cannot be worked out again, so mend it or restore it "
            "from a backup",
            file.string());
    }
}

DecisionLog load_decisions(const ResultsFolder& folder) {
    std::vector<Decision> all;
    for (const fs::path& file : decision_files(folder))
        std::ranges::move(decisions_in(file), std::back_inserter(all));
    if (const fs::path file = folder.path() / "class.json"; all.empty() && fs::exists(file))
        all = decisions_in_class_file(read_input(file), file.string(), time_written(file));
    DecisionLog log;
    log.add(all);
    return log;
}

void save_batch(const ResultsFolder& folder, const std::vector<Decision>& batch) {
    const Decision& first = batch.front();
    const std::string name =
        absl::FormatTime("%Y-%m-%d-%H%M%E6S.json", absl::FromUnixMicros(first.stamp.at), absl::UTCTimeZone());
    folder.update(fs::path(first.at_desk ? "decisions/desk" : "decisions") / name,
                  json_text({{"schema", std::ranges::any_of(batch, needs_schema_2) ? decisions_schema : 1},
                             {"decisions", batch}}));
}

void save_decisions(const ResultsFolder& folder, const DecisionLog& log) {
    std::map<std::int64_t, std::vector<Decision>> batches;
    for (const Decision& each : log.entries()) batches[each.stamp.at].push_back(each);
    for (const auto& batch : batches) save_batch(folder, batch.second);
}

Stamp stamp_after(const DecisionLog& log, const std::string& by) {
    const auto now = std::chrono::floor<std::chrono::microseconds>(std::chrono::system_clock::now());
    const std::int64_t last = log.entries().empty() ? 0 : log.entries().back().stamp.at;
    return {std::max<std::int64_t>(now.time_since_epoch().count(), last + 1),
            printable_line(by.empty() ? user_name() : by)};
}

}  // namespace grader
