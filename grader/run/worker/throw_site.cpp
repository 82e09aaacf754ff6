#include "run/worker/throw_site.h"

#include <dlfcn.h>
#include <unwind.h>

#include <array>
#include <span>
#include <utility>

namespace grader {
namespace {

/// Walking the stack doubles the cost of a throw, so code that throws all the time is soon left alone.
constexpr int most_throws_traced = 100;

struct ThrowSite {
    std::array<std::uintptr_t, 24> frames;
    std::size_t depth;
    int throws;
};

thread_local ThrowSite latest_throw;

_Unwind_Reason_Code add_frame(_Unwind_Context* frame, void* /*nothing*/) {
    // One back from where the call returns to, which may be on the next line.
    latest_throw.frames[latest_throw.depth++] = _Unwind_GetIP(frame) - 1;
    return latest_throw.depth == latest_throw.frames.size() ? _URC_END_OF_STACK : _URC_NO_REASON;
}

}  // namespace

std::vector<std::uint64_t> take_throw_site(const std::string& library) {
    const ThrowSite site = std::exchange(latest_throw, {});
    std::vector<std::uint64_t> offsets;
    for (const std::uintptr_t frame : std::span(site.frames).first(site.depth)) {
        Dl_info module{};
        if (dladdr(reinterpret_cast<void*>(frame), &module) != 0 &&
            module.dli_fname == library)  // NOLINT(performance-no-int-to-ptr)
            offsets.push_back(frame - reinterpret_cast<std::uintptr_t>(module.dli_fbase));
    }
    return offsets;
}

/// Every throw starts here, the library's own too. AddressSanitizer already stands in front of __cxa_throw.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void* __cxa_allocate_exception(std::size_t size) noexcept {
    static const auto allocate =
        reinterpret_cast<void* (*)(std::size_t)>(dlsym(RTLD_NEXT, "__cxa_allocate_exception"));
    latest_throw.depth = 0;
    if (latest_throw.throws < most_throws_traced) {
        ++latest_throw.throws;
        _Unwind_Backtrace(add_frame, nullptr);
    }
    return allocate(size);
}

}  // namespace grader
