#include "cli/watch.h"

#include <poll.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cstdio>

#include "pipeline/grader.h"
#include "support/descriptor.h"
#include "support/errors.h"
#include "support/interrupt.h"
#include "support/text.h"

namespace grader {
namespace {

/// Folders shared into a container may send no events, so the work is also read again this often.
constexpr int fallback_milliseconds = 500;
/// An editor's save may be several steps: a backup, a write, a rename.
constexpr int settling_milliseconds = 10;
constexpr int most_settling_waits = 20;

/// It watches folders, not files, so that a save by renaming is seen like any other.
class FolderEvents {
public:
    void add(const fs::path& folder) const {
        inotify_add_watch(events_.get(), folder.c_str(),
                          IN_CLOSE_WRITE | IN_MOVED_TO | IN_DELETE | IN_ONLYDIR);
    }

    void wait() const {
        if (!take_events(fallback_milliseconds)) return;
        for (int waits = 0; waits < most_settling_waits && take_events(settling_milliseconds);) ++waits;
    }

private:
    bool take_events(int milliseconds) const {
        pollfd watched{events_.get(), POLLIN, 0};
        std::array<char, 1 << 14> events;
        return poll(&watched, 1, milliseconds) > 0 && read(events_.get(), events.data(), events.size()) > 0;
    }

    Descriptor events_{inotify_init1(IN_CLOEXEC)};
};

}  // namespace

std::pair<std::size_t, std::size_t> room_while_watching() {
    constexpr int own_rows = 3;  // The line that says how to stop, with one on each side.
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row <= own_rows || size.ws_col == 0)
        size = {24, 80};
    return {size.ws_row - own_rows, size.ws_col};
}

void watch(const fs::path& work, const std::function<Submission()>& take,
           const std::function<void(const Submission&)>& check) {
    const FolderEvents events;
    const fs::path folder = fs::is_directory(work) ? work : fs::absolute(work).parent_path();
    events.add(folder);
    for (std::string seen;; events.wait()) {
        throw_if_interrupted();
        Submission submission;
        try {
            submission = take();
        } catch (const InputError& error) {
            if (std::exchange(seen, error.what()) != error.what())
                fmt::print(stderr, "grader: {}\n", printable(seen));
            continue;
        }
        if (const std::string hash = hash_of(submission); std::exchange(seen, hash) == hash) continue;
        for (const auto& entry : submission.files) events.add((folder / entry.second.origin).parent_path());
        check(submission);
        std::fputs("\nWatching for changes. Ctrl-C stops.\n", stderr);
    }
}

}  // namespace grader
