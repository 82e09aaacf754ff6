#include "run/launcher.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/codec.h"
#include "harness/relay.h"
#include "run/watch_log.h"
#include "sandbox/keeper.h"
#include "sandbox/steward.h"
#include "support/room.h"

namespace grader {
namespace {

constexpr std::size_t most_event_bytes = 32 << 20;
/// What `setlocale(LC_ALL, "")` finds, as it does on most students' machines.
constexpr const char* locale_of_tests = "LC_ALL=C.UTF-8";

/// Recording where each block was allocated takes time, so it is done only to explain a leak.
/// The watcher's own allocations would soon push a freed block out of a small quarantine.
/// A framework's own signal handlers, such as those of Catch2 3, would hide what a crash was.
Words environment_for(const Runner& runner) {
    Words variables = {
        fmt::format(
            "ASAN_OPTIONS=detect_leaks=0:symbolize=0:malloc_context_size={}:handle_abort=1:handle_sigill=1:"
            "handle_sigtrap=1:allow_user_segv_handler=0:malloc_fill_byte={}:"
            "alloc_dealloc_mismatch={}:new_delete_type_mismatch=0:detect_odr_violation=0:quarantine_size_mb={"
            "}:"
            "max_uar_stack_size_log=16:"
            "thread_local_quarantine_size_kb=64:print_legend=0:color=never:stack_trace_format='frame %o %m'",
            runner.checks_leaks ? 30 : 0, runner.fills_with_zeros ? 0 : 0xbe, !runner.built.has_own_allocator,
            runner.watch != nullptr ? 32 : 2),
        "UBSAN_OPTIONS=print_stacktrace=1:symbolize=0", locale_of_tests};
    if (runner.fills_with_zeros) variables.push_back(fmt::format("{}=1", zero_fill_variable));
    return variables;
}

Words arguments_for(const WorkerJob& job) {
    std::string command;
    for (const std::string& argument : job.command) command += argument + argument_end;
    return {std::string(job.task), job.test, command, job.working_folder};
}

/// A test that starts processes may run the system's programs, and those of the work.
void allow_processes(Policy& policy, const Toolchain& tools) {
    policy.role = Role::parent;
    policy.readable.insert(policy.readable.end(), tools.readable.begin(), tools.readable.end());
    policy.readable.insert(policy.readable.end(), {"/bin", "/usr/bin", tools.plain_library});
}

std::vector<TestEvent> events_in(std::string_view frames) {
    constexpr std::size_t block = 1 << 12;  // Taking a frame moves all that waits behind it.
    std::vector<TestEvent> events;
    std::string waiting;
    try {
        for (std::size_t at = 0; at < frames.size(); at += block) {
            waiting += frames.substr(at, block);
            while (const auto frame = harness::take_frame(waiting, harness::largest_frame)) {
                harness::Reader in(*frame);
                events.push_back(harness::decode<TestEvent>(in));
            }
        }
    } catch (const harness::Garbled&) {
        return events;
    }
    return events;
}

}  // namespace

Budget budget_for_leak_search(Budget of_test) {
    return {.cpu_seconds = 20 + 5 * of_test.cpu_seconds,
            .memory_mb = 3 * of_test.memory_mb,
            .threads = of_test.threads,
            .has_keeper = of_test.has_keeper};
}

Launcher::Launcher(const Runner& runner, const Host& host) : runner_(runner) {
    if (runner.built.is_plain) return;
    const Launch launch{.command = Words{host.worker} + host.preloaded,
                        .environment = environment_for(runner),
                        .fixed_addresses = true};
    zygote_ = runner.zygotes != nullptr ? runner.zygotes->lease(launch) : std::make_shared<Zygote>(launch);
}

void Launcher::wait_until_ready() {
    if (zygote_) zygote_->wait_until_ready();
}

Process Launcher::start(const WorkerJob& job, const std::vector<int>& descriptors) {
    if (!zygote_) return start_plain(job, descriptors);
    const std::vector<fs::path>& libraries = runner_.built.libraries;
    Policy policy{runner_.isolation, Role::worker, libraries};
    if (!job.folder.empty()) policy = {runner_.isolation, Role::test, libraries, {job.folder}};
    if (job.budget.has_keeper) allow_processes(policy, runner_.tools);
    const Words leaks = {std::string(runner_.checks_leaks ? look_for_leaks : "")};
    std::vector<int> given = descriptors;
    if (runner_.watch != nullptr) given.push_back(runner_.watch->descriptor());
    return zygote_->start_child(
        policy, arguments_for(job) + leaks + Words(libraries.begin(), libraries.end()), given);
}

Process Launcher::start_plain(const WorkerJob& job, const std::vector<int>& descriptors) const {
    const std::vector<fs::path>& libraries = runner_.built.libraries;
    Policy policy{runner_.isolation, Role::program, runner_.tools.readable};
    policy.readable.insert(policy.readable.end(), libraries.begin(), libraries.end());
    policy.readable.push_back(runner_.tools.plain_library);
    // The program sets these. To add them would leave freed memory in what should be a fresh heap.
    Launch launch{.command = {libraries.back()},
                  .environment = {"HOME=", "TEST_TMPDIR=", locale_of_tests},
                  .fixed_addresses = true};
    if (job.task == task_run_program) {
        launch.name = job.command.front();
        launch.command.insert(launch.command.end(), job.command.begin() + 1, job.command.end());
    } else {
        launch.command = launch.command + arguments_for(job);
    }
    if (!job.folder.empty()) {
        policy.role = Role::plain;
        policy.writable = {job.folder};
        launch.folder = job.folder;
    }
    if (job.budget.has_keeper) allow_processes(policy, runner_.tools);
    launch.policy = policy;
    return {launch, descriptors};
}

WorkerRun Launcher::run(const WorkerJob& job) {
    Capture output(job.kept_output);
    Capture errors;
    Capture frames(most_event_bytes);
    Capture report;
    Steward steward(job.folder);
    const std::uintmax_t most_bytes = bytes_below(job.folder) + largest_test_output;
    const Descriptor input = input_of(job.input);
    const auto [reads, writes] = job.pipes.value_or(std::pair(input.get(), output.theirs().get()));
    const int complains = job.merges_errors ? writes : errors.theirs().get();
    Process worker = start(job, {reads, writes, complains, frames.theirs().get(), report.theirs().get(),
                                 steward.theirs().get()});
    for (Capture* capture : {&output, &errors, &frames, &report}) capture->theirs().close();
    Supervisor supervisor(worker.id(), job.budget, {&output, &errors, &frames, &report, &steward});
    if (!job.folder.empty()) supervisor.limit_folder(job.folder, most_bytes);

    // The code could claim to be over before it is, so nothing that it does after that counts as its answer.
    WorkerRun ran;
    std::optional<long> memory_mb;
    const auto take_answer = [&](long peak_memory_mb) {
        ran.output = output.take();
        if (job.lists_files) ran.left = files_left_in(job.folder);
        memory_mb = peak_memory_mb;
    };
    steward.attend([&] {
        if (memory_mb) return;  // The worker was stopped at a limit just as it said so, and has gone.
        take_answer(supervisor.peak_memory_mb());
        if (runner_.checks_leaks) supervisor.renew(budget_for_leak_search(job.budget));
    });
    supervisor.wait_for_end();
    const Exit exit = worker.stop();
    if (!memory_mb) take_answer(exit.peak_memory_mb);

    ran.remains = {exit, supervisor.overrun(), job.budget, report.take(), errors.take() + output.take()};
    // A keeper's own peak is that of the process which it was forked from.
    if (*memory_mb > job.budget.memory_mb && !job.budget.has_keeper) ran.remains.overrun = Overrun::memory;
    if (job.budget.has_keeper && exit.signal == too_many_processes) ran.remains.overrun = Overrun::processes;
    // While its files are still there, a disk that refused one of its writes is still full.
    if (!job.folder.empty()) require_room(job.folder.parent_path(), a_little_room);
    const std::string told = frames.take();
    ran.events = events_in(std::string_view(told).substr(0, most_event_bytes));
    ran.has_lost_events = told.size() > most_event_bytes;
    ran.remains.is_loaded =
        !zygote_ || std::ranges::count(ran.events, TestEvent::Kind::loaded, &TestEvent::kind) > 0;
    ran.asleep_seconds = supervisor.asleep_seconds();
    ran.refusals = steward.take_refusals();
    return ran;
}

}  // namespace grader
