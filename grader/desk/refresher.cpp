#include "desk/refresher.h"

#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>

#include "cohort/refresh.h"
#include "support/interrupt.h"
#include "support/text.h"

namespace grader {

Refresher::~Refresher() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_all();
    if (thread_.joinable()) thread_.join();
}

void Refresher::ask() {
    const std::scoped_lock lock(mutex_);
    ++asked_;
    if (!thread_.joinable()) thread_ = std::thread([this] { work(); });
    changed_.notify_all();
}

void Refresher::wait() {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, std::chrono::seconds(10), [this, wanted = asked_] { return done_ >= wanted; });
}

std::vector<std::string> Refresher::warnings() {
    const std::scoped_lock lock(mutex_);
    std::vector<std::string> all = warnings_;
    if (!failure_.empty())
        all.push_back(
            "your decisions are saved, but the gradebook and pages stay behind until the next action or "
            "run: " +
            failure_);
    return all;
}

void Refresher::work() {
    setpriority(PRIO_PROCESS, syscall(SYS_gettid), 10);  // A marker's next key comes first.
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return stopping_ || done_ < asked_; });
        if (done_ == asked_) return;
        // The pause lets a run or an export have the folder, and gathers a quick marker's actions into one
        // pass.
        changed_.wait_for(lock, std::chrono::milliseconds(200), [this] { return stopping_; });
        const long wanted = asked_;
        lock.unlock();
        std::vector<std::string> found;
        std::string failure;
        try {
            found = refresh_class(ResultsFolder::to_write(folder_, [](const std::string&) {}));
        } catch (const std::exception& error) {
            failure = error.what();
        } catch (const Interrupted&) {
            failure = "the desk was stopped";
        }
        lock.lock();
        std::ranges::copy_if(found, std::back_inserter(warnings_),
                             [&](const std::string& each) { return !contains(warnings_, each); });
        failure_ = failure;
        done_ = wanted;
        changed_.notify_all();
    }
}

}  // namespace grader
