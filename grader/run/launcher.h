#pragma once

#include <memory>

#include "run/runner.h"

namespace grader {

/// What the search for leaks may take, once a test that had this budget is over.
Budget budget_for_leak_search(Budget of_test);

/// Starts the workers for one build. They are forked from a zygote, unless the build is a plain one.
class Launcher {
public:
    Launcher(const Runner& runner, const Host& host);

    /// The descriptors are those of worker/protocol.h, and the steward's last.
    Process start(const WorkerJob& job, const std::vector<int>& descriptors);
    /// The same for a task that needs no answers, and to its end.
    WorkerRun run(const WorkerJob& job);
    /// Returns once all that the host preloads has been loaded.
    void wait_until_ready();

private:
    Process start_plain(const WorkerJob& job, const std::vector<int>& descriptors) const;

    const Runner& runner_;
    std::shared_ptr<Zygote> zygote_;
};

}  // namespace grader
