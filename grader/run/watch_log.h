#pragma once

#include "model/watch.h"
#include "support/descriptor.h"

namespace grader {

/// The memory that the grader shares with the watcher, for one run.
class WatchLog {
public:
    explicit WatchLog(const WatchOrders& orders);
    WatchLog(const WatchLog&) = delete;
    WatchLog& operator=(const WatchLog&) = delete;
    ~WatchLog();

    /// To be the worker's `watch_descriptor`.
    int descriptor() const { return file_.get(); }
    /// Between two calls.
    void pause(bool is_paused) { memory_->orders.is_paused = is_paused; }
    /// Once the worker has gone. It ends at the first entry that makes no sense.
    Watched read() const;

private:
    Descriptor file_;
    WatchMemory* memory_ = nullptr;
};

}  // namespace grader
