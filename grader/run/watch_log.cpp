#include "run/watch_log.h"

#include <fcntl.h>
#include <sys/mman.h>

#include <algorithm>

#include "harness/codec.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t longest_watched_text = 500;
constexpr std::size_t most_watched_steps = 400;

void make_safe(std::string& text) { text = printable_line(clipped(text, longest_watched_text)); }

void make_safe(StepSeen& step) {
    make_safe(step.returned);
    for (std::string* text : {&step.read, &step.printed})
        *text = printable(clipped(replaced(*text, "\r\n", "\n"), longest_watched_text));
    for (HeldVariable& variable : step.variables) {
        make_safe(variable.name);
        make_safe(variable.caller);
        for (HeldPart& part : variable.value.parts) {
            make_safe(part.name);
            make_safe(part.text);
        }
    }
}

bool has_site(const Watched& watched, std::int64_t site) {
    return site >= 0 && site < std::ssize(watched.sites);
}

void add_entry(harness::Reader& in, Watched& watched) {
    const auto entry = harness::decode<WatchEntry>(in);
    if (entry == WatchEntry::sites) {
        for (WatchSite& site : harness::decode<std::vector<WatchSite>>(in)) {
            make_safe(site.function);
            watched.sites.push_back(std::move(site));
        }
    } else if (entry == WatchEntry::site_ran) {
        const int site = harness::decode<int>(in);
        if (has_site(watched, site)) watched.sites_run.insert(site);
    } else if (entry == WatchEntry::sign) {
        auto sign = harness::decode<Sign>(in);
        if (!has_site(watched, sign.site) ||
            (sign.kind == Sign::Kind::stale_value && !has_site(watched, sign.number)))
            throw harness::Garbled();
        make_safe(sign.name);
        make_safe(sign.text);
        watched.signs.push_back(std::move(sign));
    } else {
        auto step = harness::decode<StepSeen>(in);
        if (!has_site(watched, step.place.site) || step.kind > StepKind::stopped ||
            watched.steps.size() == most_watched_steps)
            throw harness::Garbled();
        make_safe(step);
        watched.steps.push_back(std::move(step));
    }
}

}  // namespace

WatchLog::WatchLog(const WatchOrders& orders)
    : file_(memfd_create("watch", MFD_CLOEXEC | MFD_ALLOW_SEALING)) {
    const bool is_made = file_.is_open() && ftruncate(file_.get(), sizeof(WatchMemory)) == 0 &&
                         fcntl(file_.get(), F_ADD_SEALS, F_SEAL_GROW | F_SEAL_SHRINK) == 0;
    void* memory =
        is_made ? mmap(nullptr, sizeof(WatchMemory), PROT_READ | PROT_WRITE, MAP_SHARED, file_.get(), 0)
                : MAP_FAILED;
    if (memory == MAP_FAILED) throw Fault("cannot prepare to watch a test: {}", last_error());
    memory_ = static_cast<WatchMemory*>(memory);
    memory_->orders = orders;
    memory_->tally = {};
}

WatchLog::~WatchLog() { munmap(memory_, sizeof(WatchMemory)); }

Watched WatchLog::read() const {
    Watched watched{.tally = memory_->tally};
    if (const std::size_t size = memory_->dialogue_size; size <= memory_->dialogue.size()) {
        const std::string text = replaced({memory_->dialogue.data(), size}, "\r", "");
        watched.dialogue = printable(replaced(replaced(text, {&typed_start, 1}, "«"), {&typed_end, 1}, "»"));
    }
    harness::Reader in({memory_->log.data(), std::min(memory_->log_size, memory_->log.size())});
    try {
        while (!in.at_end()) add_entry(in, watched);
    } catch (const harness::Garbled&) {
        watched.tally = {};
    }
    WatchTally& tally = watched.tally;
    for (int* site : {&tally.running, &tally.last_printed, &tally.met_end_of_input, &tally.last_returned}) {
        if (!has_site(watched, *site)) *site = no_site;
    }
    return watched;
}

}  // namespace grader
