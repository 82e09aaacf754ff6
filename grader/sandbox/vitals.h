#pragma once

#include <sys/types.h>

#include <map>

namespace grader {

struct Vitals {
    double cpu_seconds = 0;
    long threads = 0;
    long resident_mb = 0;
    bool has_ended = false;
    /// A thread that waits for a processor or a disk is not asleep, and nor is one that waits for that
    /// thread.
    bool is_asleep = true;
};

/// Reads from /proc what a process has used. For a keeper, that is the sum over all that it keeps.
class VitalsReader {
public:
    VitalsReader(pid_t process, bool is_keeper) : process_(process), is_keeper_(is_keeper) {}

    Vitals read();

private:
    pid_t process_;
    bool is_keeper_;
    /// The latest of each process. The kernel forgets that of one whose parent does not wait for it.
    std::map<pid_t, long> ticks_;
};

}  // namespace grader
