#include "run/whose_code.h"

#include <algorithm>

#include "model/owner.h"
#include "run/failures.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// By offset into the built code, the owners of the functions that are there, with those that were inlined.
using Owners = std::map<std::uint64_t, std::set<Owner>>;

Owners owners_at(const std::set<std::uint64_t>& offsets, const Runner& runner) {
    std::string asked;
    for (const std::uint64_t offset : offsets) asked += fmt::format("{:#x}\n", offset);
    const fs::path& code = runner.built.libraries.back();
    const Words command = {runner.tools.symbolizer, "--addresses", "--inlines", "-e", code};
    const Finished told =
        run({.command = command,
             .folder = code.parent_path(),
             .policy = tool_policy(runner.isolation, {command.front()}, code.parent_path())},
            ample_budget, asked);
    if (!told.succeeded()) throw Fault("{} failed with {}", command.front(), told.exit.text());
    Owners owners;
    std::uint64_t offset = 0;
    for (const std::string& line : lines_of(told.output)) {
        if (line.starts_with("0x")) offset = std::strtoull(line.c_str(), nullptr, 16);
        if (const auto place = place_on_workbench(line.substr(0, line.rfind(':')), 1))
            owners[offset].insert(owner_of(place->file, runner.assignment.given));
    }
    return owners;
}

bool is_of_course(const std::vector<std::uint64_t>& stack, Owners& owners, const Built& built) {
    std::set<Owner> on_stack;
    if (built.has_objects && !stack.empty()) on_stack.insert(Owner::given);
    for (const std::uint64_t offset : stack) on_stack.insert(owners[offset].begin(), owners[offset].end());
    return !on_stack.empty() && !on_stack.contains(Owner::student);
}

}  // namespace

bool was_ended_by_course(const WorkerRun& ran, const Runner& runner) {
    const auto call = std::ranges::find(ran.events, TestEvent::Kind::exit_called, &TestEvent::kind);
    if (call == ran.events.end() || call->trace.thrown_from.empty()) return false;
    const std::vector<std::uint64_t>& stack = call->trace.thrown_from;
    Owners owners = owners_at({stack.begin(), stack.end()}, runner);
    // A template of the library may be calling what the student gave it.
    return is_of_course(stack, owners, runner.built) &&
           (runner.built.has_objects || !owners[stack.front()].empty());
}

std::string printed_by_course(const WorkerRun& ran, const Runner& runner) {
    std::set<std::uint64_t> offsets;
    for (const TestEvent& event : ran.events) {
        if (event.kind == TestEvent::Kind::printed)
            offsets.insert(event.trace.thrown_from.begin(), event.trace.thrown_from.end());
    }
    if (offsets.empty()) return "";
    Owners owners = owners_at(offsets, runner);
    std::string text;
    for (const TestEvent& event : ran.events) {
        if (event.kind == TestEvent::Kind::printed &&
            is_of_course(event.trace.thrown_from, owners, runner.built))
            text += event.text;
    }
    return text;
}

}  // namespace grader
