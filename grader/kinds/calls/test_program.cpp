#include "kinds/calls/test_program.h"

#include <sys/socket.h>

#include "course/files.h"
#include "harness/codec.h"
#include "harness/relay.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t largest_suite_message = std::size_t{1} << 28;
constexpr Budget suite_budget{.cpu_seconds = 120, .memory_mb = 4096};

}  // namespace

TestProgram::TestProgram(const std::vector<std::string>& command, const Assignment& assignment)
    : assignment_(assignment),
      socket_(connected_sockets(SOCK_STREAM)),
      process_({.command = command},
               {input_of("").get(), output_.theirs().get(), output_.theirs().get(), socket_.theirs.get()}),
      supervisor_(process_.id(), suite_budget, {&output_}),
      link_(std::move(socket_.ours)) {
    output_.theirs().close();
    socket_.theirs.close();
}

void TestProgram::check_file(const fs::path& file) const {
    const fs::path tests = assignment_.tests_folder();
    if (is_named_within(file, tests) || is_within(file, tests)) return;
    for (const char* system : {"/etc", "/proc", "/sys", "/usr"}) {
        if (is_within(file, system)) return;
    }
    throw InputError(
        "a test of {} reads {}, so a correction of that file would go unnoticed; move it into {}",
        assignment_.id, file.string(), tests.string());
}

std::optional<std::string> TestProgram::receive() {
    while (auto message = link_.receive(supervisor_, largest_suite_message)) {
        harness::Reader in(*message);
        if (harness::decode<harness::SuiteMessage>(in) != harness::SuiteMessage::opened) return message;
        check_file(fs::path("/") / in.text());
    }
    supervisor_.wait_for_end();
    const Exit exit = process_.stop();
    if (exit.succeeded()) return std::nullopt;
    if (supervisor_.overrun() != Overrun::none)
        throw Fault("the assignment's test program was stopped at its limit of {}",
                    limit_met(supervisor_.overrun(), suite_budget));
    // What it printed is left out, since it may quote a hidden test.
    throw Fault("the assignment's test program failed, with {}", exit.text());
}

std::vector<std::vector<std::string>> in_running_order(const std::vector<PlannedTest>& tests) {
    std::vector<std::vector<std::string>> lists(2);
    for (const PlannedTest& test : tests) lists[test.hidden ? 1 : 0].push_back(test.name);
    std::erase_if(lists, [](const auto& names) { return names.empty(); });
    return lists;
}

std::vector<std::string> command_to_run(const fs::path& test_program, const std::vector<std::string>& names) {
    return {test_program, "--gtest_also_run_disabled_tests", "--gtest_filter=" + joined(names, ":")};
}

}  // namespace grader
