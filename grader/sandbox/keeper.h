#pragma once

#include <sys/types.h>

#include <csignal>

// A test that may start processes runs under a keeper, which traces it and all that it starts. So each new
// process is counted before it can run, a signal reaches only the test's own processes, and the kernel kills
// them all when the keeper ends, however that happens.
//
//     grader or zygote --- keeper --- test --- its children
//                          (trusted)  (confined, as they are)
//
// The keeper stands for the test: it is what the grader supervises and kills, and it ends as the test did.

namespace grader {

/// At once, with the test's own.
inline constexpr int most_processes = 32;
/// The keeper ends by this signal if there were more.
inline constexpr int too_many_processes = SIGPWR;

/// The caller becomes a keeper, and only its child returns. False, with errno set, if that cannot be traced.
/// It makes only plain system calls.
bool fork_under_keeper();

/// Whether or not a sanitizer has claimed the signal.
void restore_default_action(int signal);

/// The sanitizers' fork handlers dirty megabytes, to guard against threads that are at work. Call this if
/// none is.
pid_t fork_without_handlers();

}  // namespace grader
