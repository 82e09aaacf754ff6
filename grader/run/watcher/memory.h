#pragma once

#include <cstdint>
#include <cstring>

// What the watcher may know of any address, however wild, without touching it.

namespace grader {

using Bytes = const char*;

/// How many of the `size` bytes from there belong to something that exists now.
std::int64_t readable_bytes(Bytes at, std::int64_t size);

inline bool is_readable(Bytes at, std::int64_t size) { return size > 0 && readable_bytes(at, size) == size; }

struct HeapBlock {
    Bytes start = nullptr;  ///< Null if there is no such block.
    std::int64_t size = 0;
};

/// The block that holds the address, if it has not been freed.
HeapBlock block_around(Bytes at);

bool is_freed(Bytes at);

/// Whether readable bytes are what the compiler or the allocator fills new memory with.
bool holds_fill(Bytes at, std::int64_t size, bool is_real);

template <typename T>
T read_as(Bytes at) {
    T value;
    std::memcpy(static_cast<void*>(&value), at, sizeof value);
    return value;
}

}  // namespace grader
