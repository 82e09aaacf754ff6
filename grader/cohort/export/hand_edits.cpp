#include "cohort/export/hand_edits.h"

#include <algorithm>

#include "cohort/import/decide.h"
#include "cohort/import/sheets/adjustments.h"
#include "support/errors.h"
#include "support/hash.h"

namespace grader {

HandEdits unapplied_edits(const ResultsFolder& folder, const ClassFile& file, const DecisionLog& log,
                          const std::set<std::string>& students) {
    const auto differs = [&](const fs::path& path, const std::string& digest) {
        return !digest.empty() && fs::is_regular_file(path) &&
               digest.find(Hash().add(read_input(path)).hex()) == std::string::npos;
    };
    // A copy is older than the decisions that stand, so only a row that was never applied counts.
    const auto would_decide = [&](const fs::path& path, bool is_copy) {
        const auto is_new = [&](const Decision& change) {
            return !is_copy || std::ranges::none_of(log.history_of(change.id), [&](const Decision& each) {
                return each.wording() == change.wording() && each.withdrawn == change.withdrawn;
            });
        };
        try {
            const std::vector<Decision> rows = read_adjustments({path.string()}, file.layout, students, log);
            return std::ranges::any_of(adjustments_to_record(rows, log), is_new);
        } catch (const InputError&) {
            return true;
        }
    };
    HandEdits edits;
    if (const fs::path path = folder.path() / "reviews.csv";
        differs(path, file.reviews_digest) && would_decide(path, /*is_copy=*/false))
        edits.of_reviews = fmt::format(
            "{0} has been edited, and the edits were not applied. Mark again with --adjustments {0}",
            path.string());
    for (const auto& each : fs::directory_iterator(folder.path())) {
        if (!each.path().filename().string().starts_with("reviews-edited-") ||
            !would_decide(each.path(), /*is_copy=*/true))
            continue;
        edits.of_copies.push_back(
            fmt::format("{} holds edits of reviews.csv that were never applied. Copy them into reviews.csv "
                        "and mark again "
                        "with --adjustments, or delete that file",
                        each.path().string()));
    }
    if (differs(folder.path() / "gradebook.csv", file.gradebook_digest))
        edits.of_gradebook =
            "gradebook.csv has been edited, and no such edit is exported. To change a mark, put it in "
            "reviews.csv";
    return edits;
}

}  // namespace grader
