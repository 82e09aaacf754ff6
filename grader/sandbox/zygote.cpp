#include "sandbox/zygote.h"

#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#include "sandbox/confinement.h"
#include "support/errors.h"
#include "support/interrupt.h"
#include "support/text.h"

// A request is words that each end in a null byte: "stop"; or the isolation's mode and user, the number of
// readable paths, those paths, and the child's arguments.

namespace grader {
namespace {

constexpr int zygote_socket = 0;
constexpr std::size_t most_descriptors = 8;

struct Request {
    std::vector<std::string> words;
    std::vector<int> descriptors;
};

struct alignas(cmsghdr) ControlSpace {
    std::array<char, CMSG_SPACE(most_descriptors * sizeof(int))> bytes{};
};

bool send_request(int socket, const Request& request) {
    std::string text = joined(request.words, std::string_view("\0", 1)) + '\0';
    iovec body{text.data(), text.size()};
    ControlSpace control;
    msghdr message{.msg_iov = &body, .msg_iovlen = 1};
    if (const std::size_t size = request.descriptors.size() * sizeof(int); size > 0) {
        message.msg_control = control.bytes.data();
        message.msg_controllen = CMSG_SPACE(size);
        cmsghdr* header = CMSG_FIRSTHDR(&message);
        *header = {.cmsg_len = CMSG_LEN(size), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
        std::memcpy(CMSG_DATA(header), request.descriptors.data(), size);
    }
    return sendmsg(socket, &message, MSG_NOSIGNAL) >= 0;
}

/// It has no words once the grader has gone.
Request receive_request() {
    static std::array<char, 1 << 16> text;
    iovec body{text.data(), text.size()};
    ControlSpace control;
    msghdr message{.msg_iov = &body,
                   .msg_iovlen = 1,
                   .msg_control = control.bytes.data(),
                   .msg_controllen = control.bytes.size()};
    const ssize_t size = recvmsg(zygote_socket, &message, 0);
    Request request;
    if (size <= 0) return request;
    for (const char* word = text.data(); word < text.data() + size; word += request.words.back().size() + 1) {
        request.words.emplace_back(word);
    }
    if (const cmsghdr* header = CMSG_FIRSTHDR(&message)) {
        request.descriptors.resize((header->cmsg_len - CMSG_LEN(0)) / sizeof(int));
        std::memcpy(request.descriptors.data(), CMSG_DATA(header), request.descriptors.size() * sizeof(int));
    }
    return request;
}

/// Returns once the child is confined, so that a failure to confine it is never taken for the student's.
pid_t fork_confined(Request request, const std::function<int(const std::vector<std::string>&)>& child_main) {
    const std::vector<std::string>& words = request.words;
    const auto arguments = words.begin() + 3 + std::stoi(words.at(2));
    Confinement confinement({.isolation = {static_cast<Isolation::Mode>(std::stoi(words[0])), words[1]},
                             .role = Role::worker,
                             .readable = {words.begin() + 3, arguments}});
    Ends confined = connected_sockets(SOCK_SEQPACKET);
    const pid_t zygote = getpid();
    const pid_t child =
        _Fork();  // The sanitizers' fork handlers dirty megabytes, to guard threads that we lack.
    if (child == 0) {
        if (const char* step = confinement.enter(zygote)) {
            fmt::print(stderr, "failed to {}: {}\n", step, last_error());
            _exit(EXIT_FAILURE);
        }
        if (write(confined.theirs.get(), "y", 1) != 1) _exit(EXIT_FAILURE);
        confined = {};
        const std::vector<int> received = request.descriptors;
        if (!install_descriptors(request.descriptors)) _exit(EXIT_FAILURE);
        for (const int descriptor : received) {
            if (descriptor >= static_cast<int>(received.size())) close(descriptor);
        }
        std::exit(child_main({arguments, words.end()}));
    }
    confined.theirs.close();
    for (const int descriptor : request.descriptors) close(descriptor);
    char answer = 0;
    if (child < 0 || read(confined.ours.get(), &answer, 1) != 1)
        throw Fault("cannot start a confined worker");
    return child;
}

}  // namespace

Zygote::Zygote(const Launch& launch)
    : socket_(connected_sockets(SOCK_SEQPACKET)),
      process_(launch, {socket_.theirs.get(), errors_.theirs().get(), errors_.theirs().get()}) {
    socket_.theirs.close();
    errors_.theirs().close();
}

template <typename Answer>
Answer Zygote::ask(const std::vector<std::string>& words, const std::vector<int>& descriptors) {
    Answer answer{};
    ssize_t size = -1;
    if (send_request(socket_.ours.get(), {words, descriptors})) {
        while ((size = read(socket_.ours.get(), &answer, sizeof answer)) < 0 && errno == EINTR) continue;
    }
    if (size == sizeof answer) return answer;
    throw_if_interrupted();
    throw Fault("the process that starts workers has gone. {}", trimmed(errors_.take()));
}

pid_t Zygote::start_child(const Isolation& isolation, const std::vector<fs::path>& readable,
                          const std::vector<std::string>& arguments, const std::vector<int>& descriptors) {
    std::vector<std::string> words = {std::to_string(static_cast<int>(isolation.mode)), isolation.user,
                                      std::to_string(readable.size())};
    words.insert(words.end(), readable.begin(), readable.end());
    words.insert(words.end(), arguments.begin(), arguments.end());
    return ask<pid_t>(words, descriptors);
}

Exit Zygote::stop_child() { return ask<Exit>({"stop"}, {}); }

int serve_as_zygote(const std::function<int(const std::vector<std::string>&)>& child_main) {
    const auto answer = [](const auto& value) { return write(zygote_socket, &value, sizeof value) > 0; };
    pid_t child = -1;
    for (Request request = receive_request(); !request.words.empty(); request = receive_request()) {
        const Exit previous = kill_and_reap(std::exchange(child, -1));
        const bool stop = request.words.front() == "stop";
        if (!stop) child = fork_confined(std::move(request), child_main);
        if (!(stop ? answer(previous) : answer(child))) break;
    }
    kill_and_reap(child);
    return EXIT_SUCCESS;
}

}  // namespace grader
