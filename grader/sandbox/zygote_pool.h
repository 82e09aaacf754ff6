#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "sandbox/zygote.h"

namespace grader {

/// Keeps zygotes from one file, submission or save to the next. Safe to use from many threads.
class ZygotePool {
public:
    /// One that was started in this way, from the files that the command names as they are now. Hold it only
    /// while it is needed: another is started when it has too many users.
    std::shared_ptr<Zygote> lease(const Launch& launch);

private:
    struct Kept {
        std::vector<std::string> command;
        std::vector<std::string> environment;
        std::string files;
        std::shared_ptr<Zygote> zygote;
    };

    std::mutex mutex_;
    std::vector<Kept> kept_;
};

}  // namespace grader
