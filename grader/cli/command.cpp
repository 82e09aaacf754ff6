#include "cli/command.h"

#include <CLI/CLI.hpp>

#include "support/installation.h"
#include "support/text.h"

namespace grader {

Command Command::subcommand(const std::string& name, const std::string& summary, const std::string& example) {
    return {*app_.add_subcommand(name, summary)->footer("Example:\n  " + replaced(example, "\n", "\n  ")),
            exit_status_};
}

Command& Command::flag(const std::string& name, bool& target, const std::string& help) {
    app_.add_flag(name, target, help);
    return *this;
}

Command& Command::toggle(const std::string& name, std::optional<bool>& target, const std::string& help) {
    app_.add_flag_callback("--" + name, [&target] { target = true; }, help + ", from now on");
    app_.add_flag_callback("--no-" + name, [&target] { target = false; }, "Stop doing so");
    return *this;
}

Command& Command::option(const std::string& name, const std::string& value_name, std::string& target,
                         const std::string& help) {
    app_.add_option(name, target, help)->type_name(value_name);
    return *this;
}

Command& Command::option(const std::string& name, const std::string& value_name,
                         std::vector<std::string>& target, const std::string& help) {
    app_.add_option(name, target, help)->type_name(value_name)->allow_extra_args(!name.starts_with('-'));
    return *this;
}

Command& Command::option(const std::string& name, const std::string& value_name, int& target,
                         const std::string& help) {
    app_.add_option(name, target, help)
        ->type_name(value_name)
        ->check(CLI::Range(1, 1'000'000).description(""));
    return *this;
}

Command& Command::choice(const std::string& name, const std::vector<std::string>& choices,
                         std::string& target, const std::string& help) {
    app_.add_option(name, target, help)
        ->type_name(joined(choices, "|"))
        ->check(CLI::IsMember(choices).description(""));
    return *this;
}

Command& Command::required() {
    app_.get_options().back()->required();
    return *this;
}

void Command::runs(std::function<int()> action) {
    app_.callback([&status = exit_status_, action = std::move(action)] { status = action(); });
}

int run_command_line(int argc, char** argv, const std::function<void(Command&)>& add_commands) {
    CLI::App app("Marks C++ coursework: tests, style rules and marks by part.", "grader");
    app.set_version_flag("--version", [] { return "grader " + grader_build(); });
    app.require_subcommand(0, 1);
    app.footer(
        "Example:\n  grader check my-work/\n  grader mark download.zip --out marks/\n\n"
        "Exit codes: 0 done or full marks; 1 marks lost; 2 wrong command or input; 3 the grader failed.\n"
        "Each command has its own --help.");
    int status = exit_code::done;
    Command root(app, status);
    add_commands(root);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exit_code::done : exit_code::bad_input;
    }
    if (!app.get_subcommands().empty()) return status;
    std::cerr << app.help();
    return exit_code::bad_input;
}

}  // namespace grader
