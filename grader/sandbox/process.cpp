#include "sandbox/process.h"

#include <fcntl.h>
#include <sys/personality.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <map>
#include <sstream>
#include <utility>

#include "sandbox/bubblewrap.h"
#include "sandbox/confinement.h"
#include "sandbox/filter.h"
#include "support/errors.h"
#include "support/interrupt.h"

namespace grader {
namespace {

/// Sent on a socket of its own, so that it is never mistaken for the program's failure.
struct SetUpFailure {
    const char* step = nullptr;  // A literal, which lies at the same address in the parent.
    int error = 0;
};

std::vector<char*> c_strings(std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (std::string& text : strings) pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
}

/// Undoes whatever the grader inherited or chose that could make one run differ from another.
void reset_inheritance() {
    setsid();
    for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGXFSZ);  // A write that fails says why; a signal would look like a crash.
    sigprocmask(SIG_SETMASK, &blocked, nullptr);
    for (const int resource :
         {RLIMIT_STACK, RLIMIT_AS, RLIMIT_DATA, RLIMIT_CPU, RLIMIT_NPROC, RLIMIT_NOFILE}) {
        rlimit limit{};
        getrlimit(resource, &limit);
        limit.rlim_cur =
            std::min<rlim_t>(resource == RLIMIT_STACK ? stack_bytes : RLIM_INFINITY, limit.rlim_max);
        setrlimit(resource, &limit);
    }
}

double seconds_in(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

std::string users_path() {
    const char* path = std::getenv("PATH");
    return path != nullptr ? path : "/usr/bin:/bin";
}

fs::path on_users_path(const std::string& name) {
    std::istringstream folders(users_path());
    for (std::string folder; std::getline(folders, folder, ':');) {
        const fs::path program = fs::path(folder) / name;
        if (access(program.c_str(), X_OK) == 0) return fs::absolute(program);
    }
    return {};
}

bool Exit::killed_from_outside() const {
    return signal == SIGKILL || signal == SIGTERM || signal == SIGINT || signal == SIGHUP ||
           signal == SIGQUIT || signal == SIGXCPU;
}

std::string Exit::text() const {
    if (signal == 0) return fmt::format("exit code {}", code);
    static const std::map<int, const char*> names = {
        {SIGABRT, "ABRT"}, {SIGALRM, "ALRM"}, {SIGBUS, "BUS"},   {SIGFPE, "FPE"},   {SIGHUP, "HUP"},
        {SIGILL, "ILL"},   {SIGINT, "INT"},   {SIGKILL, "KILL"}, {SIGPIPE, "PIPE"}, {SIGQUIT, "QUIT"},
        {SIGSEGV, "SEGV"}, {SIGSYS, "SYS"},   {SIGTERM, "TERM"}, {SIGTRAP, "TRAP"}, {SIGUSR1, "USR1"},
        {SIGUSR2, "USR2"}, {SIGXCPU, "XCPU"}, {SIGXFSZ, "XFSZ"}};
    return names.contains(signal) ? fmt::format("signal SIG{}", names.at(signal))
                                  : fmt::format("signal {}", signal);
}

void close_every_descriptor(WhenToClose when) {
    // Newer than the oldest headers that we build with. The number is the same on every architecture.
    constexpr long close_range_call = 436;
    constexpr unsigned only_on_exec = 1U << 2;
    if (syscall(close_range_call, 0, ~0U, when == WhenToClose::on_exec ? only_on_exec : 0) == 0) return;
    for (int descriptor = 0; descriptor < 4096; ++descriptor) {
        if (when == WhenToClose::on_exec) {
            fcntl(descriptor, F_SETFD, FD_CLOEXEC);
        } else {
            close(descriptor);
        }
    }
}

bool install_descriptors(std::vector<int>& descriptors) {
    for (int& descriptor : descriptors) descriptor = spare_copy(descriptor);
    int number = 0;
    for (const int descriptor : descriptors) {
        if (dup2(descriptor, number++) < 0) return false;
        close(descriptor);
    }
    return true;
}

Process::Process(const Launch& launch, const std::vector<int>& descriptors) : stopper_(kill_and_reap) {
    const std::string& program = launch.command.front();
    std::vector<std::string> command = launch.command;
    if (!launch.name.empty()) command.front() = launch.name;
    std::vector<std::string> environment = launch.environment;
    environment.insert(environment.end(), {"PATH=/usr/bin:/bin", "TMPDIR=" + launch.folder.string()});
    const auto sets_locale = [](const std::string& variable) { return variable.starts_with("LC_ALL="); };
    if (std::ranges::none_of(environment, sets_locale)) environment.emplace_back("LC_ALL=C");
    const std::vector<char*> arguments = c_strings(command);
    const std::vector<char*> variables = c_strings(environment);
    std::vector<int> to_install = descriptors;

    // The child's descriptors will be renumbered, so those that it needs until it starts must lie above them.
    Ends failures = connected_sockets(SOCK_SEQPACKET);
    failures.theirs = Descriptor(spare_copy(failures.theirs.get()));
    if (!failures.theirs.is_open()) throw Fault("cannot run {}: {}", program, last_error());
    std::optional<Confinement> confinement;
    if (launch.policy) confinement.emplace(*launch.policy, file_view_for(*launch.policy, program));

    const pid_t parent = getpid();
    const auto become_program = [&]() -> const char* {
        reset_inheritance();
        close_every_descriptor(WhenToClose::on_exec);
        if (chdir(launch.folder.c_str()) != 0) return "enter its folder";
        if (!launch.outlives_thread && !die_with(parent)) return "follow the grader";
        if (launch.fixed_addresses) personality(ADDR_NO_RANDOMIZE);  // Some containers refuse it.
        // Before the limit on descriptors is lowered: the child still has all those of a busy grader.
        if (!install_descriptors(to_install)) return "pass on descriptors";
        if (const char* step = confinement ? confinement->enter(parent) : nullptr) return step;
        const std::span<char> path = program_path_buffer();
        std::strncpy(path.data(), program.c_str(), path.size() - 1);
        execve(path.data(), arguments.data(), variables.data());
        return "start it";
    };
    id_ = fork();
    if (id_ == 0) {
        const SetUpFailure failure{become_program(), errno};
        _exit(write(failures.theirs.get(), &failure, sizeof failure) < 0 ? 126 : 127);
    }
    if (id_ < 0) throw Fault("cannot run {}: {}", program, last_error());

    failures.theirs.close();
    SetUpFailure failure;
    while (read(failures.ours.get(), &failure, sizeof failure) < 0 && errno == EINTR) continue;
    if (failure.step == nullptr) return;
    stop();
    errno = failure.error;
    throw Fault("cannot run {}: failed to {}: {}", program, failure.step, last_error());
}

Process::~Process() {
    try {
        if (id_ > 0) stop();
    } catch (const std::exception&) {
        return;  // Whatever started it has gone, and has taken it along.
    }
}

Exit Process::stop() { return stopper_(std::exchange(id_, -1)); }

Exit kill_and_reap(pid_t child) {
    if (child <= 0) return {.signal = SIGKILL};
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    int status = 0;
    rusage usage{};
    while (wait4(child, &status, 0, &usage) < 0 && errno == EINTR) continue;
    return {.code = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
            .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
            .peak_memory_mb = usage.ru_maxrss >> 10,
            .cpu_seconds = seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime)};
}

Finished run(const Launch& launch, Budget budget, std::string_view input) {
    const auto start = [&](const std::vector<int>& descriptors) { return Process(launch, descriptors); };
    return run(launch.command.front(), start, budget, input);
}

Finished run(const std::string& name, const std::function<Process(const std::vector<int>&)>& start,
             Budget budget, std::string_view input) {
    for (int attempt = 0; attempt < tries_when_starved; ++attempt) {
        Capture output(1 << 20);
        Capture errors(1 << 20);
        Process process = start({input_of(input).get(), output.theirs().get(), errors.theirs().get()});
        output.theirs().close();
        errors.theirs().close();
        Supervisor supervisor(process.id(), budget, {&output, &errors});
        supervisor.wait_for_end();
        const Finished finished{process.stop(), supervisor.overrun(), output.take(), errors.take()};
        throw_if_interrupted();
        if (finished.overrun == Overrun::none && finished.exit.killed_from_outside()) {
            throw Fault("{} was killed from outside, by {}", name, finished.exit.text());
        }
        if (finished.overrun != Overrun::starved) return finished;
    }
    throw Fault("the machine is too busy to run {}", name);
}

}  // namespace grader
