#include "sandbox/vitals.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <optional>
#include <vector>

#include "support/errors.h"
#include "support/files.h"
#include "support/text.h"

namespace grader {
namespace {

struct ProcessStat {
    char state = 0;
    long ticks = 0;
    long childrens_ticks = 0;  ///< Of those that it has waited for.
    long threads = 0;
    long pages = 0;
};

/// Nothing if the process or thread has gone.
std::optional<ProcessStat> stat_in(const fs::path& folder) {
    std::string line;
    std::getline(std::ifstream(folder / "stat"), line, '\0');
    ProcessStat stat;
    long system_ticks = 0;
    long childrens_system_ticks = 0;
    // Fields 3, 14 to 17, 20 and 24 of proc_pid_stat(5). They follow the name, which may hold anything.
    const int found =
        std::sscanf(line.c_str() + (line.rfind(')') + 1),
                    " %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %ld %ld %*s %*s %ld %*s %*s %*s %ld",
                    &stat.state, &stat.ticks, &system_ticks, &stat.childrens_ticks, &childrens_system_ticks,
                    &stat.threads, &stat.pages);
    if (found != 7) return std::nullopt;
    stat.ticks += system_ticks;
    stat.childrens_ticks += childrens_system_ticks;
    return stat;
}

bool waits_by_choice(const ProcessStat& stat) { return contains(std::string_view("SZt"), stat.state); }

fs::path folder_of_process(pid_t process) { return fs::path("/proc") / std::to_string(process); }

std::vector<fs::path> threads_of(pid_t process) {
    std::vector<fs::path> folders;
    std::error_code gone;
    for (fs::directory_iterator each(folder_of_process(process) / "task", gone), end; !gone && each != end;
         each.increment(gone))
        folders.push_back(each->path());
    return folders;
}

bool are_all_asleep(pid_t process, const ProcessStat& stat) {
    if (!waits_by_choice(stat)) return false;
    return stat.threads <= 1 || std::ranges::all_of(threads_of(process), [](const fs::path& thread) {
               const std::optional<ProcessStat> own = stat_in(thread);
               return !own || waits_by_choice(*own);
           });
}

void add_children(pid_t process, std::vector<pid_t>& family) {
    for (const fs::path& thread : threads_of(process)) {
        std::ifstream list(thread / "children");
        for (pid_t child = 0; list >> child;) family.push_back(child);
    }
}

}  // namespace

Vitals VitalsReader::read() {
    Vitals vitals;
    long ticks = 0;
    long pages = 0;
    std::vector<pid_t> family = {process_};
    for (std::size_t next = 0; next < family.size(); ++next) {
        const pid_t process = family[next];
        const std::optional<ProcessStat> stat = stat_in(folder_of_process(process));
        if (!stat && next == 0) throw Fault("cannot understand /proc/{}/stat", process);
        if (!stat) continue;
        if (next == 0) vitals.has_ended = stat->state == 'Z' && stat->threads <= 1;
        if (next > 0 || !is_keeper_) pages += stat->pages;
        ticks_[process] = stat->ticks;
        ticks += stat->ticks + (is_keeper_ ? stat->childrens_ticks : 0);
        vitals.threads += stat->threads;
        vitals.is_asleep = vitals.is_asleep && are_all_asleep(process, *stat);
        if (is_keeper_) add_children(process, family);
    }
    long ticks_seen = 0;
    for (const auto& [process, own] : ticks_) ticks_seen += own;
    vitals.cpu_seconds =
        static_cast<double>(std::max(ticks, ticks_seen)) / static_cast<double>(sysconf(_SC_CLK_TCK));
    vitals.resident_mb = pages * sysconf(_SC_PAGESIZE) >> 20;
    return vitals;
}

}  // namespace grader
