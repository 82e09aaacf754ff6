#pragma once

#include <sys/uio.h>

// In a plain build, a student's own `read` or `write` takes the place of the C library's. These use neither.

namespace harness {

inline ssize_t write_directly(int descriptor, const void* bytes, size_t size) {
    const iovec piece{const_cast<void*>(bytes), size};
    return writev(descriptor, &piece, 1);
}

inline ssize_t read_directly(int descriptor, void* bytes, size_t size) {
    const iovec piece{bytes, size};
    return readv(descriptor, &piece, 1);
}

}  // namespace harness
