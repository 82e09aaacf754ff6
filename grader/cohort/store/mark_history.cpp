#include "cohort/store/mark_history.h"

#include "cohort/store/stored_json.h"

namespace grader {
namespace {

constexpr int history_schema = 1;

}  // namespace

GRADER_DEFINE_JSON(MarksThen, io("at", it.stamp.at); io("by", it.stamp.by); GRADER_FIELDS(marks, why))
GRADER_DEFINE_JSON(StudentHistory, GRADER_FIELDS(changes, causes))

bool has_history(const ResultsFolder& folder) { return fs::exists(folder.path() / "history.json"); }

std::optional<MarkHistory> load_history(const ResultsFolder& folder) {
    if (!has_history(folder)) return std::nullopt;
    const fs::path file = folder.path() / "history.json";
    return read_stored_json(read_input(file), file.string(), history_schema, [](const Json& stored) {
        MarkHistory history;
        for (const Json& student : stored.at("students"))
            student.get_to(history[student.at("id").get<std::string>()]);
        return history;
    });
}

void save_history(const ResultsFolder& folder, const MarkHistory& history) {
    // A line at a time, so that a large class is never held as one tree.
    std::string lines;
    for (const auto& [id, student] : history) {
        Json line = {{"id", id}};
        line.update(Json(student));
        lines += (lines.empty() ? "\n" : ",\n") + line.dump();
    }
    folder.update("history.json",
                  fmt::format("{{\"schema\": {}, \"students\": [{}\n]}}\n", history_schema, lines));
}

}  // namespace grader
