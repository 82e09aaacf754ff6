#include <chrono>
#include <cstdio>
#include <thread>

#include "cli/commands.h"
#include "cli/one_submission.h"
#include "cli/shared_options.h"
#include "desk/server.h"
#include "sandbox/browser.h"
#include "support/errors.h"
#include "support/interrupt.h"
#include "support/text.h"

namespace grader {
namespace {

struct ReviewOptions {
    std::string results;
    Viewer viewer;
    std::vector<std::string> earlier;
    int port = 0;
    bool no_open = false;
};

int run_review(const ReviewOptions& options) {
    if (options.port > 65535) throw InputError("--port {} should be at most 65535", options.port);
    for (const std::string& earlier : options.earlier) {
        if (!fs::exists(earlier)) throw InputError("--earlier: {} does not exist", earlier);
    }
    Desk desk(LiveClass::open(options.results, tell_user), options.viewer, options.earlier);
    const DeskServer server = DeskServer::start(desk, options.port);
    print_report(server.address() + "\n");
    std::fflush(stdout);
    const bool has_opened = !options.no_open && open_in_browser(server.ticket());
    tell_user(fmt::format("{} Each action is saved at once. Press Ctrl-C to close the desk.",
                          has_opened ? "The desk is opening in your browser."
                                     : "Open that address in a browser on this machine."));
    try {
        while (true) {
            throw_if_interrupted();
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        }
    } catch (const Interrupted&) {
        // That is how a desk is closed.
        tell_user("Closing, as soon as the gradebook and the pages are up to date.");
        for (const std::string& warning : desk.finish()) tell_user("Take note: " + printable_line(warning));
        return exit_code::done;
    }
}

}  // namespace

void add_review(Command& root) {
    const auto options = std::make_shared<ReviewOptions>();
    Command command =
        root.subcommand("review", "Settle reviews, apply rubrics and comment on code, in the browser",
                        "grader review marks/ --marker Ann");
    command.option("results", "DIR", options->results, "The results folder of grader mark")
        .required()
        .option("--marker", "NAME", options->viewer.marker,
                "Who is deciding, for the history (default: your user name)")
        .flag("--anonymous", options->viewer.anonymous, "Hide the students' names and ids")
        .option("--earlier", "DIR", options->earlier, "Past or public work, for the page of similar work")
        .option("--port", "N", options->port, "The port on 127.0.0.1 (default: any that is free)")
        .flag("--no-open", options->no_open, "Only print the address");
    command.runs([options] { return run_review(*options); });
}

}  // namespace grader
