#include "support/parallel.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <fstream>
#include <mutex>
#include <thread>
#include <vector>

#include "support/interrupt.h"

namespace grader {

int available_cores() {
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

int jobs_for_memory(int megabytes_a_job) {
    long long bytes = static_cast<long long>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
    for (const char* file : {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
        if (long long limit = 0; std::ifstream(file) >> limit) bytes = std::min(bytes, limit);
    }
    return static_cast<int>(
        std::clamp<long long>((bytes >> 20) / std::max(megabytes_a_job, 1), 1, available_cores()));
}

namespace {

/// Raises the limit on open files as far as it goes, and says how many jobs that has room for.
std::size_t jobs_for_descriptors() {
    constexpr rlim_t descriptors_a_job = 32;
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    if (const rlimit raised{limit.rlim_max, limit.rlim_max}; setrlimit(RLIMIT_NOFILE, &raised) == 0)
        limit = raised;
    return limit.rlim_cur / descriptors_a_job;
}

}  // namespace

void in_parallel(std::size_t count, int jobs, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::exception_ptr first_failure;
    std::once_flag failed;
    const auto take_work = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                throw_if_interrupted();
                work(index);
            }
        } catch (...) {
            next = count;
            std::call_once(failed, [&] { first_failure = std::current_exception(); });
        }
    };
    {
        std::vector<std::jthread> others;
        const std::size_t threads =
            std::min({count, static_cast<std::size_t>(std::max(jobs, 1)), jobs_for_descriptors()});
        while (others.size() + 1 < threads) others.emplace_back(take_work);
        take_work();
    }
    if (first_failure) std::rethrow_exception(first_failure);
}

}  // namespace grader
