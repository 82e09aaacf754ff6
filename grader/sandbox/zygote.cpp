#include "sandbox/zygote.h"

#include <dlfcn.h>
#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <span>
#include <utility>

#include "sandbox/confinement.h"
#include "sandbox/filter.h"
#include "sandbox/keeper.h"
#include "support/errors.h"
#include "support/interrupt.h"
#include "support/text.h"

//     grader ---- requests, with descriptors ---> zygote     started once, and never confined
//        |   <--- a child's id, or its Exit -----  |  |
//        |                                    fork |  | fork
//        '---- the job's own descriptors ----> child  child  each confined, for one job
//
// A child confines itself, prepares, and writes one byte to the zygote. Only then does the grader learn its
// id, so a failure up to there is never the student's. The zygote is the parent, so it also kills and reaps
// each child.
//
// A request is words that each end in a null byte: "stop" and a child's id; or the isolation's mode and user,
// the role, the writable folder if any, the number of readable paths, those paths, and the child's arguments.
// Under bubblewrap, its last two descriptors are the file view.

namespace grader {
namespace {

constexpr int zygote_socket = 0;
constexpr std::size_t most_descriptors = 10;
constexpr std::string_view stop_word = "stop";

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

/// A request as it came. The zygote allocates nothing for it, or each child would find the heap changed.
struct RawRequest {
    std::array<char, 1 << 16> text;
    std::string_view words;
    std::array<int, most_descriptors> numbers;
    std::span<const int> descriptors;
};

/// False once the grader has gone.
bool receive(RawRequest& request) {
    // The next child may be another student's.
    std::fill_n(request.text.begin(), request.words.size(), '\0');
    iovec body{request.text.data(), request.text.size()};
    ControlSpace control;
    msghdr message{.msg_iov = &body,
                   .msg_iovlen = 1,
                   .msg_control = control.bytes.data(),
                   .msg_controllen = control.bytes.size()};
    const ssize_t size = recvmsg(zygote_socket, &message, 0);
    if (size <= 0) return false;
    request.words = {request.text.data(), static_cast<std::size_t>(size)};
    const cmsghdr* header = CMSG_FIRSTHDR(&message);
    const std::size_t bytes = header == nullptr ? 0 : header->cmsg_len - CMSG_LEN(0);
    if (header != nullptr) std::memcpy(request.numbers.data(), CMSG_DATA(header), bytes);
    request.descriptors = std::span(request.numbers).first(bytes / sizeof(int));
    return true;
}

/// Confines the new child and prepares it. Returns its arguments.
std::vector<std::string> get_ready(std::string_view text, std::span<const int>& descriptors, pid_t zygote,
                                   const Preparation& prepare) {
    std::vector<std::string> words;
    for (; !text.empty(); text.remove_prefix(words.back().size() + 1)) words.emplace_back(text.data());
    const auto readable_end = words.begin() + 5 + std::stoi(words.at(4));
    Policy policy{{static_cast<Isolation::Mode>(std::stoi(words[0])), words[1]},
                  static_cast<Role>(std::stoi(words[2])),
                  {words.begin() + 5, readable_end}};
    if (!words[3].empty() && chdir(policy.writable.emplace_back(words[3]).c_str()) != 0)
        throw Fault("cannot enter {}: {}", words[3], last_error());
    FileView view;
    if (policy.isolation.mode == Isolation::Mode::bubblewrap) {
        view = {Descriptor(descriptors.last(2)[0]), Descriptor(descriptors.back())};
        descriptors = descriptors.first(descriptors.size() - 2);
    }
    Confinement confinement(policy, std::move(view));
    if (const char* step = confinement.enter(zygote)) throw Fault("failed to {}: {}", step, last_error());
    words.erase(words.begin(), readable_end);
    prepare(words);
    return words;
}

std::vector<std::string> become_child(const RawRequest& request, pid_t zygote, Ends ready,
                                      const Preparation& prepare) {
    std::vector<std::string> arguments;
    std::span<const int> given = request.descriptors;
    try {
        arguments = get_ready(request.words, given, zygote, prepare);
    } catch (const std::exception& failure) {
        std::fputs(failure.what(), stderr);
        _exit(EXIT_FAILURE);
    }
    const Descriptor answer(spare_copy(ready.theirs.get()));
    ready = {};
    std::vector<int> descriptors(given.begin(), given.end());
    if (!install_descriptors(descriptors)) _exit(EXIT_FAILURE);
    for (const int received : given) {
        if (received >= std::ssize(descriptors)) close(received);
    }
    if (write(answer.get(), "y", 1) != 1) _exit(EXIT_FAILURE);
    return arguments;
}

/// Waits until the child is ready, so that a failure before that is never taken for the student's. Negative
/// if it never was.
pid_t once_ready(pid_t child, const RawRequest& request, Ends ready) {
    ready.theirs.close();
    for (const int descriptor : request.descriptors) close(descriptor);
    char answer = 0;
    if (child > 0 && read(ready.ours.get(), &answer, 1) == 1) return child;
    kill_and_reap(child);
    return -1;
}

Launch for_all_threads(Launch launch) {
    launch.outlives_thread = true;
    return launch;
}

}  // namespace

// Its output is an empty file, not a pipe, since a compiler notes at its start whether it can seek there.
Zygote::Zygote(Launch launch)
    : name_(launch.command.front()),
      socket_(connected_sockets(SOCK_SEQPACKET)),
      process_(for_all_threads(std::move(launch)),
               {socket_.theirs.get(), input_of("").get(), errors_.theirs().get()}) {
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
    throw Fault("{} has ended unexpectedly. {}", name_, clipped(trimmed(errors_.take()), 2000));
}

Process Zygote::start_child(const Policy& policy, const std::vector<std::string>& arguments,
                            const std::vector<int>& descriptors) {
    std::vector<std::string> words = {std::to_string(static_cast<int>(policy.isolation.mode)),
                                      policy.isolation.user, std::to_string(static_cast<int>(policy.role)),
                                      policy.writable.empty() ? "" : policy.writable.front(),
                                      std::to_string(policy.readable.size())};
    words.insert(words.end(), policy.readable.begin(), policy.readable.end());
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<int> sent = descriptors;

    const std::scoped_lock lock(asking_);
    if (policy.isolation.mode == Isolation::Mode::bubblewrap) {
        // Children often follow one another with one policy, and a view costs as much as a child.
        if (!view_.user.is_open() || viewed_ != policy.readable || !policy.writable.empty()) {
            view_ = file_view_for(policy);
            viewed_ = policy.writable.empty() ? policy.readable : std::vector<fs::path>();
        }
        sent.insert(sent.end(), {view_.user.get(), view_.mounts.get()});
    }
    const auto child = ask<pid_t>(words, sent);
    if (child < 0) throw Fault("cannot start {} in the sandbox. {}", name_, trimmed(errors_.take()));
    return {child, [this](pid_t id) { return stop_child(id); }};
}

Exit Zygote::stop_child(pid_t child) {
    const std::scoped_lock lock(asking_);
    return ask<Exit>({std::string(stop_word), std::to_string(child)}, {});
}

bool Zygote::has_gone() const {
    pollfd hung_up{socket_.ours.get(), 0, 0};
    return poll(&hung_up, 1, 0) > 0;
}

std::vector<std::string> serve_as_zygote(Role likeliest, const Preparation& prepare) {
    system_call_filter(likeliest);
    const auto answer = [](const auto& value) { return write(zygote_socket, &value, sizeof value) > 0; };
    const pid_t zygote = getpid();
    static RawRequest request;
    for (bool connected = true; connected && receive(request);) {
        if (request.words.starts_with(stop_word)) {
            connected = answer(kill_and_reap(std::atoi(&request.text.at(stop_word.size() + 1))));
            continue;
        }
        Ends ready = connected_sockets(SOCK_SEQPACKET);
        const pid_t child = fork_without_handlers();
        if (child == 0) return become_child(request, zygote, std::move(ready), prepare);
        connected = answer(once_ready(child, request, std::move(ready)));
    }
    _exit(EXIT_SUCCESS);
}

}  // namespace grader
