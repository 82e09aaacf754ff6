#include <fmt/format.h>

#include <csignal>
#include <cstdio>
#include <exception>

#include "cli/commands.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/interrupt.h"
#include "support/text.h"

namespace grader {
namespace {

void add_commands(Command& root) {
    add_check(root);
    add_trace(root);
    add_lint(root);
    add_new(root);
    add_expect(root);
    add_bugs(root);
    add_verify(root);
    add_mark(root);
    add_review(root);
    add_similar(root);
    add_merge(root);
    add_export(root);
    add_history(root);
    add_kit(root);
    add_doctor(root);
}

int run_and_report(int argc, char** argv) {
    try {
        const int status = run_command_line(argc, argv, add_commands);
        if (std::fflush(stdout) != 0) throw Fault("cannot write to standard output: {}", last_error());
        return status;
    } catch (const BrokenCourse& broken) {
        std::fputs(printable(fmt::format("grader: {}\n{}\n", broken.what(), trimmed(broken.detail))).c_str(),
                   stderr);
        return exit_code::bad_input;
    } catch (const InputError& error) {
        std::fputs(fmt::format("grader: {}\n", printable(error.what())).c_str(), stderr);
        return exit_code::bad_input;
    } catch (const std::exception& error) {
        const std::string message = fmt::format(
            "grader: {}\nThe grader or this machine failed, not the submission. No mark was given for it.\n",
            printable(error.what()));
        std::fputs(message.c_str(), stderr);
        return exit_code::fault;
    } catch (const Interrupted& interrupted) {
        std::signal(interrupted.signal, SIG_DFL);
        std::raise(interrupted.signal);
        return exit_code::fault;
    }
}

}  // namespace
}  // namespace grader

int main(int argc, char** argv) {
    grader::catch_interrupts();
    return grader::run_and_report(argc, argv);
}
