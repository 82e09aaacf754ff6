#include "cohort/refresh.h"

#include "cohort/class_update.h"
#include "cohort/store/decision_files.h"

namespace grader {

std::vector<std::string> refresh_class(const ResultsFolder& folder) {
    ClassChange change{.before = {folder.finished_class_file(), load_decisions(folder)},
                       .follows_desks = true};
    change.after = change.before;
    // It may be writing out several markers' work. Each decision has its own line in the history, with a
    // name.
    change.stamp = {.at = stamp_after(change.after.log, "").at};
    ClassUpdate update(folder, change);
    for (const std::string& id : folder.everyone(change.before.file)) {
        if (!change.before.file.shard.holds(id)) continue;
        StoredRecord stored = update.record(id);
        update.complete(stored, /*changed=*/false);
    }
    return update.finish({}, [](const ClassSummary&) {}).warnings;
}

}  // namespace grader
