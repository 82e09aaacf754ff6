#include "run/worker/leaks.h"

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>
#include <sanitizer/allocator_interface.h>
#include <sanitizer/asan_interface.h>
#include <sys/auxv.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <climits>
#include <mutex>
#include <set>
#include <span>
#include <string_view>
#include <unordered_set>

namespace grader {
namespace {

using Address = const void*;

constexpr std::size_t most_blocks = 1 << 27;
constexpr std::size_t most_stacks_told = 8;

// It is mapped, and not allocated, so that it is neither tracked nor searched for pointers.
Address* tracked = nullptr;
std::size_t tracked_count = 0;
std::size_t weed_at = 1 << 16;
std::atomic<bool> is_tracking = false;
std::mutex tracking;

/// Forgets the blocks that have been freed.
void weed() {
    Address* end = std::remove_if(tracked, tracked + tracked_count,
                                  [](Address block) { return __sanitizer_get_ownership(block) == 0; });
    std::sort(tracked, end);
    tracked_count = std::unique(tracked, end) - tracked;
    weed_at = std::min(std::max(weed_at, 2 * tracked_count), most_blocks);
}

void on_allocation(const volatile void* block, std::size_t /*size*/) {
    if (!is_tracking) return;
    const std::scoped_lock lock(tracking);
    if (tracked_count == weed_at) weed();
    if (tracked_count < most_blocks) tracked[tracked_count++] = const_cast<Address>(block);
}

struct Range {
    std::uintptr_t begin = 0;
    std::uintptr_t end = 0;

    bool holds(Address address) const {
        return reinterpret_cast<std::uintptr_t>(address) - begin < end - begin;
    }
};

struct Memory {
    const std::string& library;
    Range students_code;
    Range loader_code;
    std::vector<Range> roots;
};

/// A worker's own variables lie on both sides of megabytes of tables, the sanitizers' and the tripwires'.
void add_root(Range range, bool is_of_program, std::vector<Range>& roots) {
    const bool is_workers = is_of_program || range.holds(&tracked_count);
    constexpr std::uintptr_t rim = 1 << 18;
    if (!is_workers || range.end - range.begin <= 2 * rim) return roots.push_back(range);
    roots.push_back({range.begin, range.begin + rim});
    roots.push_back({range.end - rim, range.end});
}

int add_module(dl_phdr_info* module, std::size_t /*size*/, void* found) {
    Memory& memory = *static_cast<Memory*>(found);
    for (const ElfW(Phdr) & segment : std::span(module->dlpi_phdr, module->dlpi_phnum)) {
        const std::uintptr_t start = module->dlpi_addr + segment.p_vaddr;
        const auto own_copy = reinterpret_cast<std::uintptr_t>(module->dlpi_tls_data);
        if (segment.p_type == PT_TLS && own_copy != 0)
            memory.roots.push_back({own_copy, own_copy + segment.p_memsz});
        if (segment.p_type != PT_LOAD) continue;
        if ((segment.p_flags & PF_W) != 0)
            add_root({start, start + segment.p_memsz}, module->dlpi_name[0] == '\0', memory.roots);
        if (module->dlpi_name == memory.library)
            memory.students_code = {module->dlpi_addr, start + segment.p_memsz};
        if (module->dlpi_addr == getauxval(AT_BASE))
            memory.loader_code = {module->dlpi_addr, start + segment.p_memsz};
    }
    return 0;
}

std::unordered_set<Address> reachable_from(std::vector<Range> waiting) {
    std::unordered_set<Address> reached;
    const auto follow = [&](Address pointer) {
        const Address block = reinterpret_cast<std::uintptr_t>(pointer) >> 32 == 0
                                  ? nullptr
                                  : __sanitizer_get_allocated_begin(pointer);
        // The end of one block can be the allocator's header of the next, which keeps nothing alive.
        if (block == nullptr || pointer < block || !reached.insert(block).second) return;
        const auto start = reinterpret_cast<std::uintptr_t>(block);
        waiting.push_back({start, start + __sanitizer_get_allocated_size(block)});
    };
    for (pthread_key_t key = 0; key < PTHREAD_KEYS_MAX; ++key) follow(pthread_getspecific(key));
    while (!waiting.empty()) {
        const Range range = waiting.back();
        waiting.pop_back();
        for (std::uintptr_t at = (range.begin + 7) & ~std::uintptr_t{7}; at + sizeof(Address) <= range.end;
             at += sizeof(Address))
            follow(*reinterpret_cast<const Address*>(at));
    }
    return reached;
}

/// The part of this thread's stack that is in use. The sanitizer keeps most local variables in frames of its
/// own, to which that points.
std::vector<Range> local_variables(Address outer_frame) {
    const Range stack{reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)),
                      reinterpret_cast<std::uintptr_t>(outer_frame)};
    std::vector<Range> ranges = {stack};
    void* const other_stack = __asan_get_current_fake_stack();
    for (std::uintptr_t at = stack.begin; at < stack.end; at += sizeof(Address)) {
        void* begin = nullptr;
        void* end = nullptr;
        if (__asan_addr_is_in_fake_stack(other_stack, *reinterpret_cast<void**>(at), &begin, &end) != nullptr)
            ranges.push_back(
                {reinterpret_cast<std::uintptr_t>(begin), reinterpret_cast<std::uintptr_t>(end)});
    }
    return ranges;
}

/// The first frame is the allocator's, and those past the end are null.
std::array<void*, 32> allocation_stack(Address block) {
    std::array<void*, 32> stack{};
    int thread = 0;
    __asan_get_alloc_stack(const_cast<void*>(block), stack.data(), stack.size(), &thread);
    return stack;
}

/// None if the block is the loader's, which keeps one for each thread that there has been.
std::vector<std::uint64_t> students_frames(Address block, const Memory& memory) {
    const std::array<void*, 32> stack = allocation_stack(block);
    if (memory.loader_code.holds(stack[1])) return {};
    std::vector<std::uint64_t> offsets;
    for (Address frame : stack) {
        if (memory.students_code.holds(frame))
            offsets.push_back(reinterpret_cast<std::uintptr_t>(frame) - memory.students_code.begin);
    }
    return offsets;
}

/// Empty if it has none.
std::string_view symbol_at(Address code) {
    Dl_info found{};
    return dladdr(code, &found) == 0 || found.dli_sname == nullptr ? "" : found.dli_sname;
}

/// The library's templates are compiled into the student's code, so only their names tell them apart.
bool is_students_own(Address code, const Memory& memory) {
    return memory.students_code.holds(code) &&
           std::ranges::none_of(std::array{"_ZSt", "_ZNSt", "_ZNKSt", "_ZN9__gnu_cxx"},
                                [&](const char* start) { return symbol_at(code).starts_with(start); });
}

/// Whether the destructor of whatever holds each block is sure to free it. That of a shared_ptr is not, since
/// shared pointers may form a cycle.
bool would_be_freed(std::span<const Address> blocks, const Memory& memory) {
    std::set<Address> allocators;
    std::set<Address> callers;
    for (const Address block : blocks) {
        const std::array<void*, 32> stack = allocation_stack(block);
        allocators.insert(stack[1]);
        callers.insert(stack.begin(), stack.end());
    }
    const auto shares = [](Address code) {
        return symbol_at(code).find("__shared_count") != std::string::npos;
    };
    return std::ranges::none_of(allocators, [&](Address code) { return is_students_own(code, memory); }) &&
           std::ranges::none_of(callers, shares);
}

/// Moves the blocks that the roots do not lead to to the front, and returns those.
std::span<Address> not_reached(std::span<Address> blocks, const std::vector<Range>& roots) {
    if (blocks.empty()) return blocks;
    const std::unordered_set<Address> reached = reachable_from(roots);
    const auto rest = std::ranges::partition(blocks, [&](Address block) { return !reached.contains(block); });
    const std::span<Address> lost(blocks.begin(), rest.begin());
    std::ranges::sort(lost);
    return lost;
}

Leak account_of(std::span<const Address> lost, const Memory& memory) {
    Leak leak;
    std::set<std::vector<std::uint64_t>> stacks;
    for (const Address block : lost) {
        ++leak.blocks;
        leak.bytes += static_cast<std::int64_t>(__sanitizer_get_allocated_size(block));
        const std::vector<std::uint64_t> stack = students_frames(block, memory);
        if (stacks.size() < most_stacks_told && stacks.insert(stack).second)
            leak.offsets.insert(leak.offsets.end(), stack.begin(), stack.end());
    }
    return leak;
}

/// `outer_frame` is null if no local variable of the student's is left.
Leak search(const std::string& library, Address outer_frame) {
    if (!is_tracking.exchange(false)) return {};
    const std::scoped_lock lock(tracking);
    weed();
    Memory memory{library};
    dl_iterate_phdr(add_module, &memory);
    Address* end = std::remove_if(tracked, tracked + tracked_count,
                                  [&](Address block) { return students_frames(block, memory).empty(); });
    const std::span<Address> beyond_globals = not_reached({tracked, end}, memory.roots);
    if (outer_frame == nullptr) return account_of(beyond_globals, memory);

    Leak leak = account_of(not_reached(beyond_globals, local_variables(outer_frame)), memory);
    leak.is_in_doubt = leak.blocks == 0 && !would_be_freed(beyond_globals, memory);
    return leak;
}

}  // namespace

void track_allocations() {
    tracked = static_cast<Address*>(mmap(nullptr, most_blocks * sizeof(Address), PROT_READ | PROT_WRITE,
                                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
    is_tracking = true;
    __sanitizer_install_malloc_and_free_hooks(on_allocation, [](const volatile void*) {});
}

Leak find_leaks(const std::string& library) { return search(library, nullptr); }

Leak find_leaks_at_exit(const std::string& library, const void* outer_frame) {
    return search(library, outer_frame);
}

}  // namespace grader
