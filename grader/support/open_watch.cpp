#include "support/open_watch.h"

#include <sys/inotify.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "support/errors.h"

namespace grader {
namespace {

Fault cannot_watch(std::string_view why) {
    return Fault("cannot watch which files the visible tests open: {}", why);
}

}  // namespace

OpenWatch::OpenWatch() : events_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
    if (!events_.is_open()) throw cannot_watch(std::strerror(errno));
}

void OpenWatch::add(const fs::path& folder) {
    read_events();  // The kernel's queue is short.
    for (const fs::path& file : files_below(folder)) {
        const int watch = inotify_add_watch(events_.get(), file.c_str(), IN_OPEN | IN_ONESHOT);
        if (watch < 0) throw cannot_watch(std::strerror(errno));
        files_[watch] = file.lexically_relative(folder);
    }
}

const std::set<fs::path>& OpenWatch::opened() {
    read_events();
    return opened_;
}

void OpenWatch::read_events() {
    std::array<char, 4096> bytes{};
    for (ssize_t size = 0; (size = read(events_.get(), bytes.data(), bytes.size())) > 0;) {
        for (const char* next = bytes.data(); next < bytes.data() + size;) {
            inotify_event event{};
            std::memcpy(&event, next, sizeof event);
            if ((event.mask & IN_Q_OVERFLOW) != 0) throw cannot_watch("a test has too many");
            if (event.mask == IN_OPEN) opened_.insert(files_.at(event.wd));
            next += sizeof event + event.len;
        }
    }
}

}  // namespace grader
