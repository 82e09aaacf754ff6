#include "sandbox/channels.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <utility>

#include "support/errors.h"
#include "support/files.h"

namespace grader {

Ends connected_sockets(int type) {
    std::array<int, 2> pair{};
    if (socketpair(AF_UNIX, type | SOCK_CLOEXEC, 0, pair.data()) != 0)
        throw Fault("cannot make a socket: {}", last_error());
    return {Descriptor(pair[0]), Descriptor(pair[1])};
}

Descriptor input_of(std::string_view bytes) {
    Descriptor file(memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING));
    if (!file.is_open() ||
        pwrite(file.get(), bytes.data(), bytes.size(), 0) != static_cast<ssize_t>(bytes.size()) ||
        fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK) != 0) {
        throw Fault("cannot prepare a program's input: {}", last_error());
    }
    return file;
}

int spare_copy(int descriptor) {
    constexpr int first_spare = 16;
    return fcntl(descriptor, F_DUPFD_CLOEXEC, first_spare);
}

Capture::Capture(std::size_t keep) : keep_(keep) {
    std::array<int, 2> pipe{};
    if (pipe2(pipe.data(), O_CLOEXEC) != 0) throw Fault("cannot make a pipe: {}", last_error());
    ends_ = {Descriptor(pipe[0]), Descriptor(pipe[1])};
    fcntl(pipe[0], F_SETFL, O_NONBLOCK);
}

void Capture::drain() {
    if (!ends_.ours.is_open()) return;
    std::array<char, 1 << 16> block;  // As much as a pipe holds, so one read empties it.
    const ssize_t count = read(descriptor(), block.data(), block.size());
    if (count == 0) ends_.ours.close();
    if (count <= 0) return;
    const std::string_view bytes(block.data(), count);
    const std::size_t room = std::min(keep_ - head_.size(), bytes.size());
    head_ += bytes.substr(0, room);
    tail_ += bytes.substr(room);
    // Not at every read, since that moves all that is kept.
    if (tail_.size() > 2 * keep_) shorten_tail();
}

void Capture::shorten_tail() {
    if (tail_.size() <= keep_) return;
    tail_.erase(0, tail_.size() - keep_);
    cut_ = true;
}

std::string Capture::take() {
    drain();
    shorten_tail();
    return std::exchange(head_, {}) + (std::exchange(cut_, false) ? "\n…\n" : "") + std::exchange(tail_, {});
}

}  // namespace grader
