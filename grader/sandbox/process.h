#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sandbox/policy.h"
#include "sandbox/supervisor.h"

namespace grader {

struct Launch {
    std::vector<std::string> command;      ///< It starts with the program's whole path. No shell reads it.
    std::vector<std::string> environment;  ///< NAME=value. Only PATH, LC_ALL and TMPDIR are there besides.
    fs::path folder = "/";
    std::optional<Policy> policy;  ///< None only for what builds and runs nothing of a student's.
    /// Lays out its memory the same way in every run, so that code which depends on an address does the same.
    bool fixed_addresses = false;
    /// For a program that many threads use, and that ends by itself when the grader has gone.
    bool outlives_thread = false;
    std::string name;  ///< What it finds in argv[0], if not its path.
};

/// The PATH that the grader was started with, for a course's own scripts and builds.
std::string users_path();
/// The first program of that name there. Empty if there is none.
fs::path on_users_path(const std::string& name);

struct Exit {
    int code = 0;
    int signal = 0;
    long peak_memory_mb = 0;
    double cpu_seconds = 0;

    bool succeeded() const { return code == 0 && signal == 0; }
    /// By a signal that no confined process can send to itself.
    bool killed_from_outside() const;
    /// "exit code 1" or "signal SIGSEGV".
    std::string text() const;
};

/// A child in a session of its own. It dies with its owner, and with the thread that started it.
class Process {
public:
    /// The child's descriptors 0, 1, 2... are copies of `descriptors`, and it has no others.
    /// Throws Fault if it cannot be confined or started.
    Process(const Launch& launch, const std::vector<int>& descriptors);
    /// Takes charge of one that another process has started, and that `stopper` kills and reaps.
    Process(pid_t id, std::function<Exit(pid_t)> stopper) : id_(id), stopper_(std::move(stopper)) {}
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    pid_t id() const { return id_; }
    /// Kills it, unless it has already ended, and says how it ended. Call it once.
    Exit stop();

private:
    pid_t id_ = -1;
    std::function<Exit(pid_t)> stopper_;
};

struct Finished {
    Exit exit;
    Overrun overrun = Overrun::none;
    std::string output;  ///< The middle of anything over 2 MB is left out.
    std::string errors;

    bool succeeded() const { return exit.succeeded() && overrun == Overrun::none; }
};

/// For the course's own code, which is trusted but may still hang.
inline constexpr Budget ample_budget{.cpu_seconds = 600, .memory_mb = 1 << 14};

/// How often a process that the machine starves is tried before that is a Fault.
inline constexpr int tries_when_starved = 3;

/// Runs a command to its end or its limit. Throws Fault if it is killed from outside, or starved each time.
Finished run(const Launch& launch, Budget budget, std::string_view input = "");
/// The same for a process that is started in some other way, from its descriptors.
Finished run(const std::string& name, const std::function<Process(const std::vector<int>&)>& start,
             Budget budget, std::string_view input = "");

/// The stack of students' code and of the tools. Sanitized frames are a few times larger than plain ones,
/// which usually get 8 MB.
inline constexpr std::size_t stack_bytes = std::size_t{32} << 20;

/// Kills and reaps a child of this process, and any of its own.
Exit kill_and_reap(pid_t child);

enum class WhenToClose : std::uint8_t { now, on_exec };
void close_every_descriptor(WhenToClose when);

/// In a new child: makes its descriptors 0, 1, 2... copies of these, whatever their present numbers.
bool install_descriptors(std::vector<int>& descriptors);

}  // namespace grader
