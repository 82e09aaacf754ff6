#include "run/watcher/log.h"

#include <sys/mman.h>

namespace grader {
namespace {

unsigned kinds_logged = 0;

}  // namespace

WatchMemory* shared_memory() {
    static void* const memory =
        mmap(nullptr, sizeof(WatchMemory), PROT_READ | PROT_WRITE, MAP_SHARED, watch_descriptor, 0);
    return memory == MAP_FAILED ? nullptr : static_cast<WatchMemory*>(memory);
}

void append_to_log(const std::string& bytes) {
    static bool is_full = false;
    WatchMemory& memory = *shared_memory();
    is_full = is_full || memory.log_size + bytes.size() > memory.log.size();
    if (!is_full) memory.log_size += bytes.copy(memory.log.data() + memory.log_size, bytes.size());
}

bool has_logged(Sign::Kind kind) { return (kinds_logged >> static_cast<unsigned>(kind) & 1U) != 0; }

void log_sign(Sign sign) {
    const WatchTally& tally = shared_memory()->tally;
    if (sign.site == no_site) sign.site = tally.running;
    if (has_logged(sign.kind) || sign.site == no_site) return;
    kinds_logged |= 1U << static_cast<unsigned>(sign.kind);
    sign.step = tally.steps + 1;
    log_entry(WatchEntry::sign, sign);
}

}  // namespace grader
