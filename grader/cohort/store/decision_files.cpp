#include "cohort/store/decision_files.h"

#include <absl/time/time.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <random>

#include "cohort/store/stored_json.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr int decisions_schema = 3;
constexpr std::array<std::string_view, 8> kind_names = {"adjustment",    "extension",  "platform_extension",
                                                        "due_date",      "new_id",     "comment",
                                                        "staff_comment", "rubric_item"};

struct StoredBatch {
    int schema = decisions_schema;
    std::vector<Decision> decisions;
};

StoredBatch batch_in(const fs::path& file) {
    try {
        return read_stored_json(read_input(file), file.string(), decisions_schema, [](const Json& stored) {
            return StoredBatch{.schema = stored.at("schema").get<int>(),
                               .decisions = stored.at("decisions").get<std::vector<Decision>>()};
        });
    } catch (const Damaged&) {
        throw InputError(
            "{} is damaged. It holds decisions, which cannot be worked out again, so mend it or restore it "
            "from a backup",
            file.string());
    }
}

std::string batch_json(const std::vector<Decision>& batch) {
    return json_text({{"schema", decisions_schema}, {"decisions", batch}});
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

GRADER_DEFINE_JSON(Decision,
                   GRADER_FIELDS(kind, id, subject, marks, out_of, value, reason, work, seen, withdrawn);
                   io("at", it.stamp.at); io("by", it.stamp.by);
                   GRADER_FIELDS(source, where, at_desk, replaces, undoes, restores))

std::vector<fs::path> decision_files(const ResultsFolder& folder) {
    std::vector<fs::path> files;
    if (!fs::is_directory(folder.path() / "decisions")) return files;
    for (const auto& each : fs::recursive_directory_iterator(folder.path() / "decisions")) {
        const std::string& path = each.path().native();
        if (path.ends_with(".json") && path[path.rfind('/') + 1] != '.') files.push_back(each.path());
    }
    return files;
}

std::vector<Decision> decisions_in(const fs::path& file) { return batch_in(file).decisions; }

bool has_older_decisions(const ResultsFolder& folder) {
    return std::ranges::any_of(decision_files(folder),
                               [](const fs::path& file) { return batch_in(file).schema < decisions_schema; });
}

DecisionLog load_decisions(const ResultsFolder& folder) {
    std::multimap<std::int64_t, std::vector<Decision>> batches;
    std::set<std::int64_t> older;
    for (const fs::path& file : decision_files(folder)) {
        StoredBatch batch = batch_in(file);
        if (batch.decisions.empty()) continue;
        const std::int64_t at = batch.decisions.front().stamp.at;
        if (batch.schema < decisions_schema) older.insert(at);
        batches.emplace(at, std::move(batch.decisions));
    }
    DecisionLog log;
    for (const auto& batch : batches) log.add(batch.second);
    log.name_replaced_sheets(older);
    if (const fs::path file = folder.path() / "class.json"; batches.empty() && fs::exists(file))
        log.add(decisions_in_class_file(read_input(file), file.string(), time_written(file)));
    return log;
}

void save_batch(const ResultsFolder& folder, const std::vector<Decision>& batch) {
    const Decision& first = batch.front();
    const std::string json = batch_json(batch);
    const std::string time =
        absl::FormatTime("%Y-%m-%d-%H%M%E6S", absl::FromUnixMicros(first.stamp.at), absl::UTCTimeZone());
    const std::string name = fmt::format("{}-{}.json", time, Hash().add(json).hex().substr(0, 16));
    folder.update(fs::path(first.at_desk ? "decisions/desk" : "decisions") / name, json);
}

void save_decisions(const ResultsFolder& folder, const DecisionLog& log) {
    using Identity = decltype(Decision().identity());
    std::multimap<Identity, const Decision*> entries;
    for (const Decision& each : log.entries()) entries.emplace(each.identity(), &each);
    std::set<Identity> saved;
    for (const fs::path& file : decision_files(folder)) {
        const StoredBatch stored = batch_in(file);
        std::vector<Decision> batch = stored.decisions;
        for (Decision& each : batch) {
            saved.insert(each.identity());
            const auto [first, last] = entries.equal_range(each.identity());
            const auto entry = std::find_if(first, last, [&](const auto& candidate) {
                return each.work.empty() || candidate.second->work == each.work;
            });
            if (entry != last) each = *entry->second;
        }
        if (stored.schema < decisions_schema || batch != stored.decisions)
            write_atomically(file, batch_json(batch));
    }
    std::map<std::pair<std::int64_t, bool>, std::vector<Decision>> batches;
    for (const Decision& each : log.entries()) {
        if (!saved.contains(each.identity())) batches[{each.stamp.at, each.at_desk}].push_back(each);
    }
    for (const auto& batch : batches) save_batch(folder, batch.second);
}

Stamp stamp_after(const DecisionLog& log, const std::string& by) {
    const auto now = std::chrono::floor<std::chrono::microseconds>(std::chrono::system_clock::now());
    Stamp stamp{.at = now.time_since_epoch().count(), .by = printable_line(by.empty() ? user_name() : by)};
    if (log.entries().empty() || log.entries().back().stamp.at < stamp.at) return stamp;
    // Decisions name one another by their times, so all who follow a fast clock must not take the same step.
    constexpr std::int64_t longest_step = 1'000'000;
    stamp.at = log.entries().back().stamp.at + 1 + std::random_device()() % longest_step;
    return stamp;
}

}  // namespace grader
