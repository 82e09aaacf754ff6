#include "support/room.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "support/descriptor.h"
#include "support/errors.h"

namespace grader {
namespace {

/// The number of the error, or 0.
int try_to_reserve(const fs::path& folder, std::uintmax_t bytes) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    if (limit.rlim_cur < bytes) return EFBIG;
    std::string name = folder / ".room-XXXXXX";
    const Descriptor file(mkostemp(name.data(), O_CLOEXEC));
    if (!file.is_open()) return errno;
    unlink(name.c_str());
    int error = EINTR;
    while (error == EINTR) error = posix_fallocate(file.get(), 0, static_cast<off_t>(bytes));
    return error;
}

}  // namespace

void require_room(const fs::path& folder, std::uintmax_t bytes) {
    errno = try_to_reserve(folder, bytes);
    if (errno == 0) return;
    const std::string cause = last_error();
    throw Fault(
        "there is too little room in {}: {}. Make room there, or choose other folders with TMPDIR and "
        "XDG_CACHE_HOME",
        folder.string(), cause);
}

}  // namespace grader
