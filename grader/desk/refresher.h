#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "support/files.h"

namespace grader {

/// Makes a class's sheets and pages follow its decisions, in the background, so that no action waits for
/// them.
class Refresher {
public:
    explicit Refresher(fs::path folder) : folder_(std::move(folder)) {}
    Refresher(const Refresher&) = delete;
    Refresher& operator=(const Refresher&) = delete;
    /// It first finishes what was asked for.
    ~Refresher();

    void ask();
    /// Until all that was asked for is done, or for a few seconds if a run of marking holds the folder.
    void wait();
    /// What the user should know: each warning so far, and why the last try failed, if it did.
    std::vector<std::string> warnings();

private:
    void work();

    fs::path folder_;
    std::mutex mutex_;
    std::condition_variable changed_;
    long asked_ = 0;
    long done_ = 0;
    bool stopping_ = false;
    std::vector<std::string> warnings_;
    std::string failure_;
    std::thread thread_;
};

}  // namespace grader
