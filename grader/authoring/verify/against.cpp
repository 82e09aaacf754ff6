#include "authoring/verify/against.h"

#include <algorithm>
#include <mutex>

#include "intake/intake.h"
#include "support/parallel.h"
#include "support/text.h"

namespace grader {

bool ComparedClass::has_silent_difference() const {
    return std::ranges::any_of(all, [](const ComparedWork& work) {
        return std::ranges::count(work.comparison.differences, TestDifference::Effect::silent,
                                  &TestDifference::effect) > 0;
    });
}

ComparedClass compare_class(const Download& download, const Assignment& assignment, GradingOptions options,
                            int jobs, const ShowProgress& show_progress) {
    options.runs_both_ways = true;
    Grader grader(assignment, unwatched(std::move(options)));
    grader.check_health(jobs);
    ComparedClass compared{assignment.id};
    for (const auto& [id, upload] : download.uploads) {
        if (!upload.attempts.empty()) compared.all.push_back({id});
    }
    std::mutex counting;
    std::size_t done = 0;
    show_progress(done, compared.all.size());
    in_parallel(compared.all.size(), jobs, [&](std::size_t index) {
        ComparedWork& work = compared.all[index];
        try {
            work.comparison = grader.compare(
                take_in(download.uploads.at(work.student).attempts.back().entries(), assignment));
        } catch (const Unreadable& error) {
            work.trouble = error.what();
        }
        work.student = printable_line(work.student);
        const std::scoped_lock lock(counting);
        show_progress(++done, compared.all.size());
    });
    return compared;
}

}  // namespace grader
