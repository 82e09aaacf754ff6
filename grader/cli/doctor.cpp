#include "pipeline/doctor.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cli/commands.h"
#include "cli/one_submission.h"
#include "support/text.h"

namespace grader {
namespace {

int run_doctor() {
    constexpr std::array signs = {"✓", "!", "✗"};
    std::vector<Checkup> checkups = examine_machine();
    std::ranges::move(examine_libraries(), std::back_inserter(checkups));
    std::string text;
    std::string topic;
    for (const Checkup& each : checkups) {
        if (std::exchange(topic, each.topic) != each.topic) text += topic + "\n";
        text += fmt::format("  {} {}\n", signs.at(static_cast<std::size_t>(each.state)), each.found);
        if (!each.remedy.empty()) text += fmt::format("    To mend it: {}\n", each.remedy);
    }
    const auto any = [&](Checkup::State state) {
        return std::ranges::count(checkups, state, &Checkup::state) > 0;
    };
    if (any(Checkup::State::broken)) {
        text += "The grader cannot work until each ✗ is mended.\n";
    } else if (any(Checkup::State::limited)) {
        text += "The grader can work here, within the limits marked with !.\n";
    } else {
        text += "All is well.\n";
    }
    print_report(printable(text));
    return any(Checkup::State::broken) ? exit_code::fault : exit_code::done;
}

}  // namespace

void add_doctor(Command& root) {
    root.subcommand("doctor", "Say what this machine has for marking, and how to mend what it lacks",
                    "grader doctor")
        .runs(run_doctor);
}

}  // namespace grader
