#include "run/worker/callers.h"

#include <link.h>
#include <unwind.h>

namespace grader {
namespace {

constexpr std::size_t most_frames_told = 48;

struct LoadedCode {
    std::uintptr_t base = 0;  ///< Of its file.
    std::uintptr_t begin = 0;
    std::uintptr_t end = 0;
};

LoadedCode built_code;

int find_code(dl_phdr_info* file, std::size_t /*size*/, void* function) {
    const auto address = reinterpret_cast<std::uintptr_t>(function);
    for (int index = 0; index < file->dlpi_phnum; ++index) {
        const auto& segment = file->dlpi_phdr[index];
        const std::uintptr_t begin = file->dlpi_addr + segment.p_vaddr;
        if (segment.p_type == PT_LOAD && begin <= address && address < begin + segment.p_memsz)
            built_code = {.base = file->dlpi_addr, .begin = begin, .end = begin + segment.p_memsz};
    }
    return 0;
}

_Unwind_Reason_Code add_caller(_Unwind_Context* frame, void* stack) {
    auto& offsets = *static_cast<std::vector<std::uint64_t>*>(stack);
    int was_interrupted = 0;
    const std::uintptr_t call = _Unwind_GetIPInfo(frame, &was_interrupted) - 1;
    // The code that a signal stopped did not call its handler.
    if (was_interrupted != 0) return _URC_END_OF_STACK;
    if (built_code.begin <= call && call < built_code.end) offsets.push_back(call - built_code.base);
    return offsets.size() == most_frames_told ? _URC_END_OF_STACK : _URC_NO_REASON;
}

}  // namespace

void set_built_code(const void* function) { dl_iterate_phdr(find_code, const_cast<void*>(function)); }

void find_callers_in_built_code(std::vector<std::uint64_t>& offsets) {
    offsets.clear();
    _Unwind_Backtrace(add_caller, &offsets);
}

}  // namespace grader
