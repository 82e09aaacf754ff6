#include "pipeline/needed_data.h"

#include <algorithm>
#include <span>

#include "course/files.h"
#include "pipeline/observe.h"
#include "support/open_watch.h"

namespace grader {
namespace {

using DataNames = std::span<const fs::path>;

/// Runs the solution's tests with less and less data. Nothing of these runs is cached.
class DataSearch {
public:
    DataSearch(const Marking& marking, const Questions& questions)
        : marking_(marking), questions_(questions), solution_(solution_of(marking.context.assignment())) {
        marking_.excuses_skips = false;
    }

    NeededData among(DataNames names) {
        OpenWatch watch;
        with_all_ = statuses([&](const fs::path& folder) { watch.add(folder); });
        std::vector<fs::path> unopened;
        for (const fs::path& name : names) {
            if (!watch.opened().contains(name)) unopened.push_back(name);
        }
        drop_needless(unopened);

        NeededData needed{.names = {names.begin(), names.end()}};
        for (const fs::path& name : needless_) needed.names.erase(name);
        needed.is_complete = std::ranges::all_of(
            with_all_, [](Status status) { return status == Status::passed || status == Status::skipped; });
        return needed;
    }

private:
    std::vector<Status> statuses(std::function<void(const fs::path&)> on_test_folder) {
        marking_.on_test_folder = std::move(on_test_folder);
        std::vector<Status> found;
        for (const Question* question : questions_) {
            const Observations seen = observe(
                marking_, solution_, group_with(*question, marking_.context.assignment()), Reuse::never);
            const QuestionFacts& facts = *seen.first_try(question->id);
            if (facts.refusal) found.push_back(Status::compile_error);
            for (const TestFacts& test : facts.tests) found.push_back(test.result.status);
        }
        return found;
    }

    /// Tries without all of them at once, and if a test notices, without each half.
    void drop_needless(DataNames names) {
        if (names.empty()) return;
        const auto remove_them = [&](const fs::path& folder) {
            for (const fs::path& name : needless_) fs::remove(folder / name);
            for (const fs::path& name : names) fs::remove(folder / name);
        };
        if (statuses(remove_them) == with_all_) {
            needless_.insert(needless_.end(), names.begin(), names.end());
        } else if (names.size() > 1) {
            drop_needless(names.first(names.size() / 2));
            drop_needless(names.subspan(names.size() / 2));
        }
    }

    Marking marking_;
    const Questions& questions_;
    const Submission solution_;
    std::vector<Status> with_all_;
    std::vector<fs::path> needless_;
};

}  // namespace

std::vector<fs::path> visible_data(const Assignment& assignment) {
    const fs::path folder = assignment.tests_folder() / "visible";
    std::vector<fs::path> names;
    for (const fs::path& file : course_files_below(folder)) {
        if (!is_code_file(file) && fs::exists(file)) names.push_back(file.lexically_relative(folder));
    }
    return names;
}

NeededData data_needed_among(const std::vector<fs::path>& names, const Marking& marking,
                             const Questions& questions) {
    return DataSearch(marking, questions).among(names);
}

}  // namespace grader
