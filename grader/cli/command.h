#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace grader {

namespace exit_code {
inline constexpr int done = 0;
inline constexpr int marks_lost = 1;
inline constexpr int bad_input = 2;
inline constexpr int fault = 3;
}  // namespace exit_code

/// One subcommand's arguments and action. It keeps CLI11, which is slow to compile, in one file.
/// A name without dashes is positional. Each target must outlive the run.
class Command {
public:
    Command(CLI::App& app, int& exit_status) : app_(app), exit_status_(exit_status) {}

    /// Starts a subcommand. The example ends its --help.
    Command subcommand(const std::string& name, const std::string& summary, const std::string& example);

    Command& flag(const std::string& name, bool& target, const std::string& help);
    /// The flags --NAME and --no-NAME, for a choice that is remembered when neither is given.
    Command& toggle(const std::string& name, std::optional<bool>& target, const std::string& help);
    Command& option(const std::string& name, const std::string& value_name, std::string& target,
                    const std::string& help);
    Command& option(const std::string& name, const std::string& value_name, std::vector<std::string>& target,
                    const std::string& help);
    /// A number from 1 up.
    Command& option(const std::string& name, const std::string& value_name, int& target,
                    const std::string& help);
    Command& choice(const std::string& name, const std::vector<std::string>& choices, std::string& target,
                    const std::string& help);
    /// Applies to the option added last.
    Command& required();

    /// What the command does; it returns the exit code.
    void runs(std::function<int()> action);

private:
    CLI::App& app_;
    int& exit_status_;
};

/// Parses the arguments and runs the command that `add_commands` declared for them.
int run_command_line(int argc, char** argv, const std::function<void(Command&)>& add_commands);

}  // namespace grader
