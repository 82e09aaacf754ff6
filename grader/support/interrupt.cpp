#include "support/interrupt.h"

#include <atomic>
#include <csignal>

namespace grader {
namespace {

std::atomic<int> pending_signal = 0;

void remember_signal(int signal) { pending_signal = signal; }

}  // namespace

void catch_interrupts() {
    struct sigaction action{};
    action.sa_handler = remember_signal;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction before{};
        sigaction(signal, nullptr, &before);
        if (signal != SIGHUP || before.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);  // nohup
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);  // Inherited as ignored, it would hide how children ended.
}

void throw_if_interrupted() {
    if (const int signal = pending_signal; signal != 0) throw Interrupted{signal};
}

}  // namespace grader
