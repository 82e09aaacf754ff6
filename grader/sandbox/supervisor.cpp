#include "sandbox/supervisor.h"

#include <poll.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <utility>

#include "support/errors.h"
#include "support/files.h"
#include "support/interrupt.h"

namespace grader {
namespace {

using namespace std::chrono_literals;

constexpr auto look_interval = 20ms;

}  // namespace

std::string limit_met(Overrun overrun, const Budget& budget) {
    if (overrun == Overrun::memory) return fmt::format("{} MB", budget.memory_mb);
    if (overrun == Overrun::threads) return fmt::format("{} threads", budget.threads);
    return fmt::format("{} s", budget.cpu_seconds);
}

std::uintmax_t bytes_below(const fs::path& folder) {
    constexpr std::uintmax_t block = 4096;
    std::uintmax_t bytes = 0;
    std::error_code gone;
    for (fs::recursive_directory_iterator each(folder, gone), end; !gone && each != end;
         each.increment(gone)) {
        std::error_code no_size;
        const std::uintmax_t size = each->file_size(no_size);
        bytes += block + (no_size ? 0 : size);
    }
    return bytes;
}

Supervisor::Supervisor(pid_t process, Budget budget, std::vector<Channel*> channels)
    : process_(process), budget_(budget), channels_(std::move(channels)) {}

void Supervisor::limit_folder(const fs::path& folder, std::uintmax_t most_bytes) {
    folder_ = folder;
    most_bytes_ = most_bytes;
}

void Supervisor::renew(Budget budget) {
    budget_ = budget;
    cpu_seconds_ = vitals_.read().cpu_seconds;
    earlier_cpu_seconds_ = cpu_seconds_;
    asleep_seconds_ = 0;
    wall_seconds_ = 0;
    waited_since_look_ = {};
}

long Supervisor::peak_memory_mb() const {
    constexpr std::string_view label = "\nVmHWM:";
    const std::string status = read_file(fmt::format("/proc/{}/status", process_));
    const std::size_t found = status.find(label);
    if (found == std::string::npos) return 0;
    return std::stol(status.substr(found + label.size())) >> 10;
}

bool Supervisor::may_go_on(pollfd awaited) {
    // Time in which the grader itself was held up says nothing about the process.
    const auto waited =
        std::min<std::chrono::nanoseconds>(std::exchange(waited_since_look_, {}), 2 * look_interval);
    const double seconds = std::chrono::duration<double>(waited).count();

    const Vitals vitals = vitals_.read();
    if (!folder_.empty() && bytes_below(folder_) > most_bytes_) overrun_ = Overrun::disk;
    if (overrun_ == Overrun::disk || vitals.has_ended) return false;
    // In this order: a process that answered and then went to sleep is only waiting for the grader.
    if (vitals.cpu_seconds <= cpu_seconds_ && vitals.is_asleep && poll(&awaited, 1, 0) == 0)
        asleep_seconds_ += seconds;
    cpu_seconds_ = vitals.cpu_seconds;
    wall_seconds_ += seconds;

    if (vitals.resident_mb > budget_.memory_mb) {
        overrun_ = Overrun::memory;
    } else if (vitals.threads > budget_.threads) {
        overrun_ = Overrun::threads;
    } else if (cpu_seconds_ - earlier_cpu_seconds_ > budget_.cpu_seconds) {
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
        for (const Channel* channel : channels_) watched.push_back({channel->descriptor(), POLLIN, 0});
        // A process that has closed everything is nearly always a moment from its end.
        const bool all_closed = std::ranges::all_of(watched, [](const pollfd& each) { return each.fd < 0; });
        if (all_closed)
            pause_before_exit = std::min<std::chrono::nanoseconds>(2 * pause_before_exit, look_interval);
        const timespec timeout{0,
                               (all_closed ? pause_before_exit : look_interval - waited_since_look_).count()};
        const auto start = std::chrono::steady_clock::now();
        ppoll(watched.data(), watched.size(), &timeout, nullptr);
        waited_since_look_ += std::chrono::steady_clock::now() - start;

        for (std::size_t index = 0; index < channels_.size(); ++index) {
            if (watched[index + 1].revents != 0) channels_[index]->drain();
        }
        const bool ready = watched.front().revents != 0;
        const bool due = all_closed || waited_since_look_ >= look_interval;
        if (due && !may_go_on(watched.front())) return ready && overrun_ == Overrun::none;
        if (ready) return true;
    }
    return false;
}

}  // namespace grader
