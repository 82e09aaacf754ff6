#include "sandbox/supervisor.h"

#include <poll.h>

#include <algorithm>
#include <cstdio>

#include "support/errors.h"
#include "support/files.h"
#include "support/interrupt.h"

namespace grader {
namespace {

using namespace std::chrono_literals;

constexpr auto look_interval = 20ms;
constexpr long most_threads = 128;

struct Vitals {
    char state = 0;
    double cpu_seconds = 0;
    long threads = 0;
    long resident_mb = 0;
};

Vitals vitals_of(pid_t process) {
    const std::string line = read_file(fmt::format("/proc/{}/stat", process));
    Vitals vitals;
    long user_ticks = 0;
    long system_ticks = 0;
    long pages = 0;
    // Fields 3, 14, 15, 20 and 24 of proc_pid_stat(5). They follow the name, which may hold anything.
    const int found =
        std::sscanf(line.c_str() + line.rfind(')') + 1,
                    " %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %*s %*s %*s %*s %ld %*s %*s %*s %ld",
                    &vitals.state, &user_ticks, &system_ticks, &vitals.threads, &pages);
    if (found != 5) throw Fault("cannot understand /proc/{}/stat", process);
    vitals.cpu_seconds =
        static_cast<double>(user_ticks + system_ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
    vitals.resident_mb = pages * sysconf(_SC_PAGESIZE) >> 20;
    return vitals;
}

}  // namespace

Supervisor::Supervisor(pid_t process, Budget budget, std::vector<Capture*> captures)
    : process_(process), budget_(budget), captures_(std::move(captures)) {}

bool Supervisor::may_go_on() {
    // Time in which the grader itself was held up says nothing about the process.
    const auto now = Clock::now();
    const double seconds =
        std::chrono::duration<double>(std::min<Clock::duration>(now - last_look_, 2 * look_interval)).count();
    last_look_ = now;

    const Vitals vitals = vitals_of(process_);
    if (vitals.state == 'Z' && vitals.threads <= 1) return false;
    const bool waiting_by_choice = vitals.state == 'S' || vitals.state == 'Z';
    if (waiting_by_choice && vitals.cpu_seconds <= cpu_seconds_) asleep_seconds_ += seconds;
    cpu_seconds_ = vitals.cpu_seconds;
    wall_seconds_ += seconds;

    if (vitals.resident_mb > budget_.memory_mb) {
        overrun_ = Overrun::memory;
    } else if (vitals.threads > most_threads) {
        overrun_ = Overrun::threads;
    } else if (cpu_seconds_ > budget_.cpu_seconds) {
        overrun_ = Overrun::cpu;
    } else if (asleep_seconds_ > budget_.cpu_seconds) {
        overrun_ = Overrun::sleep;
    } else if (wall_seconds_ > 60 + 30 * budget_.cpu_seconds) {
        overrun_ = Overrun::starved;
    }
    return overrun_ == Overrun::none;
}

bool Supervisor::wait_until_ready(int descriptor, short events) {
    std::chrono::nanoseconds pause_before_exit = 50us;
    std::vector<pollfd> watched;
    while (overrun_ == Overrun::none) {
        throw_if_interrupted();
        watched = {{descriptor, events, 0}};
        for (const Capture* capture : captures_) watched.push_back({capture->descriptor(), POLLIN, 0});
        // A process that has closed everything is nearly always a moment from its end.
        const bool all_closed = std::ranges::all_of(watched, [](const pollfd& each) { return each.fd < 0; });
        if (all_closed)
            pause_before_exit = std::min<std::chrono::nanoseconds>(2 * pause_before_exit, look_interval);
        const timespec timeout{0, (all_closed ? pause_before_exit : look_interval).count()};
        ppoll(watched.data(), watched.size(), &timeout, nullptr);

        for (std::size_t index = 0; index < captures_.size(); ++index) {
            if (watched[index + 1].revents != 0) captures_[index]->drain();
        }
        const bool ready = watched.front().revents != 0;
        const bool due = all_closed || Clock::now() - last_look_ >= look_interval;
        if (due && !may_go_on()) return ready && overrun_ == Overrun::none;
        if (ready) return true;
    }
    return false;
}

}  // namespace grader
