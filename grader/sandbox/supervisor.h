#pragma once

#include <poll.h>
#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <vector>

#include "sandbox/channels.h"
#include "sandbox/vitals.h"
#include "support/files.h"

// Memory is looked at every 20 ms, so a process can pass its limit by what it can touch in that time.

namespace grader {

struct Budget {
    double cpu_seconds = 0;  ///< A process may sleep for as long again.
    int memory_mb = 0;       ///< Resident. Sanitizers reserve terabytes, so address space cannot be limited.
    long threads = 128;
    bool has_keeper = false;  ///< It may start processes, and the budget is for all of them together.
};

enum class Overrun : std::uint8_t {
    none,
    cpu,
    sleep,
    memory,
    threads,
    processes,
    disk,
    starved,  ///< The wall-clock backstop: the machine kept it from running. That is not its fault.
};

/// "2 s" or "512 MB": the part of the budget that was overrun.
std::string limit_met(Overrun overrun, const Budget& budget);

/// What the files below a folder take up. Each counts for a block more than its size, so their number is
/// bounded too.
std::uintmax_t bytes_below(const fs::path& folder);

/// Holds one process to a budget, and empties its pipes, while the grader waits for it. Only time in which
/// the grader waits can count as sleep, so a process that is waiting to be spoken to is never charged.
class Supervisor {
public:
    Supervisor(pid_t process, Budget budget, std::vector<Channel*> channels);

    /// From now on, it overruns if bytes_below that folder is more than this.
    void limit_folder(const fs::path& folder, std::uintmax_t most_bytes);
    /// Gives it a new budget, against which none of the time that it has already taken counts.
    void renew(Budget budget);
    /// True once `descriptor` is ready for the poll `events`; false if the process ends or overruns first.
    bool wait_until_ready(int descriptor, short events);
    /// Until the process ends or overruns. It is neither killed nor reaped.
    void wait_for_end() { wait_until_ready(-1, 0); }

    Overrun overrun() const { return overrun_; }
    /// The most that has been resident. It is 0 once the process has ended.
    long peak_memory_mb() const;
    double asleep_seconds() const { return asleep_seconds_; }

private:
    /// Looks at the process; false if it has ended or overrun. `awaited` is what the grader is waiting for.
    bool may_go_on(pollfd awaited);

    pid_t process_;
    Budget budget_;
    VitalsReader vitals_{process_, budget_.has_keeper};
    std::vector<Channel*> channels_;
    fs::path folder_;
    std::uintmax_t most_bytes_ = 0;
    Overrun overrun_ = Overrun::none;
    std::chrono::nanoseconds waited_since_look_{};
    double earlier_cpu_seconds_ = 0;  ///< Under earlier budgets.
    double cpu_seconds_ = 0;
    double asleep_seconds_ = 0;
    double wall_seconds_ = 0;
};

}  // namespace grader
