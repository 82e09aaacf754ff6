#include "run/watcher/memory.h"

#include <link.h>
#include <pthread.h>
#include <sanitizer/allocator_interface.h>
#include <sanitizer/asan_interface.h>

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include "sandbox/process.h"

namespace grader {
namespace {

struct Extent {
    std::uintptr_t begin = 0;
    std::uintptr_t end = 0;
};

int add_segments(dl_phdr_info* module, std::size_t /*size*/, void* extents) {
    for (const ElfW(Phdr) & segment : std::span(module->dlpi_phdr, module->dlpi_phnum)) {
        const std::uintptr_t start = module->dlpi_addr + segment.p_vaddr;
        if (segment.p_type == PT_LOAD)
            static_cast<std::vector<Extent>*>(extents)->push_back({start, start + segment.p_memsz});
    }
    return 0;
}

/// A thread's own record lies at the top of its stack.
const std::vector<Extent>& stack_and_globals() {
    static const auto* const extents = [] {
        constexpr std::uintptr_t margin = 1 << 20;
        const auto top = static_cast<std::uintptr_t>(pthread_self());
        auto* all = new std::vector<Extent>{{top - stack_bytes + margin, top}};
        dl_iterate_phdr(add_segments, all);
        return all;
    }();
    return *extents;
}

/// How many bytes from there are mapped, as far as is known.
std::int64_t mapped_bytes(Bytes at) {
    const auto address = reinterpret_cast<std::uintptr_t>(at);
    void* begin = nullptr;
    void* end = nullptr;
    if (__asan_addr_is_in_fake_stack(__asan_get_current_fake_stack(), const_cast<char*>(at), &begin, &end) !=
        nullptr)
        return static_cast<Bytes>(end) - at;
    for (const Extent& extent : stack_and_globals()) {
        if (extent.begin <= address && address < extent.end)
            return static_cast<std::int64_t>(extent.end - address);
    }
    const HeapBlock block = block_around(at);
    return block.start == nullptr ? 0 : block.start + block.size - at;
}

}  // namespace

std::int64_t readable_bytes(Bytes at, std::int64_t size) {
    size = std::min(size, mapped_bytes(at));
    if (size <= 0) return 0;
    const auto* poisoned = static_cast<Bytes>(__asan_region_is_poisoned(const_cast<char*>(at), size));
    return poisoned == nullptr ? size : poisoned - at;
}

HeapBlock block_around(Bytes at) {
    const auto* start = static_cast<Bytes>(
        reinterpret_cast<std::uintptr_t>(at) >> 32 == 0 ? nullptr : __sanitizer_get_allocated_begin(at));
    if (start == nullptr || at < start) return {};
    return {start, static_cast<std::int64_t>(__sanitizer_get_allocated_size(start))};
}

bool is_freed(Bytes at) {
    if (block_around(at).start != nullptr || mapped_bytes(at) > 0) return false;
    void* start = nullptr;
    std::size_t size = 0;
    const std::string_view region = __asan_locate_address(const_cast<char*>(at), nullptr, 0, &start, &size);
    return region == "heap" && start <= at && at < static_cast<Bytes>(start) + size;
}

bool holds_fill(Bytes at, std::int64_t size, bool is_real) {
    const bool starts_so = at[0] == '\xbe' || at[0] == (is_real ? '\xff' : '\xaa');
    return starts_so && std::all_of(at, at + size, [&](char byte) { return byte == at[0]; });
}

}  // namespace grader
