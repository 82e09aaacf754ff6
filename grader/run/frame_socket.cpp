#include "run/frame_socket.h"

#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>

#include "harness/relay.h"

namespace grader {

bool FrameSocket::send(std::string_view message, Supervisor& supervisor) {
    const std::string frame = harness::framed(message);
    for (std::string_view rest = frame; !rest.empty();) {
        const ssize_t count = ::send(socket_.get(), rest.data(), rest.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        if (count > 0) {
            rest.remove_prefix(count);
        } else if (errno != EAGAIN || !supervisor.wait_until_ready(socket_.get(), POLLOUT)) {
            return false;
        }
    }
    return true;
}

std::optional<std::string> FrameSocket::receive(Supervisor& supervisor, std::size_t largest) {
    std::array<char, 1 << 16> block;
    while (true) {
        if (auto message = harness::take_frame(received_, largest)) return message;
        const bool ready = supervisor.wait_until_ready(socket_.get(), POLLIN);
        // A process that has ended may have left its last words in the socket.
        if (!ready && supervisor.overrun() != Overrun::none) return std::nullopt;
        const ssize_t count = recv(socket_.get(), block.data(), block.size(), MSG_DONTWAIT);
        if (count > 0) {
            received_.append(block.data(), count);
        } else if (count == 0 || errno != EAGAIN || !ready) {
            return std::nullopt;
        }
    }
}

}  // namespace grader
