#include "harness/relay.h"

#include <unistd.h>

#include <cerrno>

#include "harness/direct_io.h"
#include "harness/wire.h"

namespace harness {
namespace {

bool fill(int descriptor, std::string& bytes) {
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t count = read_directly(descriptor, bytes.data() + done, bytes.size() - done);
        if (count == 0 || (count < 0 && errno != EINTR)) return false;
        if (count > 0) done += static_cast<std::size_t>(count);
    }
    return true;
}

}  // namespace

std::string framed(std::string_view message) {
    Writer out;
    out.text(message);
    return out.bytes();
}

std::optional<std::string> take_frame(std::string& bytes, std::size_t largest) {
    constexpr std::size_t header = sizeof(std::int64_t);
    if (bytes.size() < header) return std::nullopt;
    const auto length = static_cast<std::size_t>(Reader(bytes).number());
    if (length > largest) throw Garbled();
    if (bytes.size() - header < length) return std::nullopt;
    std::string message = bytes.substr(header, length);
    bytes.erase(0, header + length);
    return message;
}

bool send_frame(int descriptor, std::string_view message) { return send_framed(descriptor, framed(message)); }

bool send_framed(int descriptor, std::string_view frame) {
    for (std::size_t done = 0; done < frame.size();) {
        const ssize_t count = write_directly(descriptor, frame.data() + done, frame.size() - done);
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) done += static_cast<std::size_t>(count);
    }
    return true;
}

std::optional<std::string> receive_frame(int descriptor) {
    std::string length(sizeof(std::int64_t), '\0');
    if (!fill(descriptor, length)) return std::nullopt;
    std::string message(static_cast<std::size_t>(Reader(length).number()), '\0');
    if (!fill(descriptor, message)) return std::nullopt;
    return message;
}

}  // namespace harness
