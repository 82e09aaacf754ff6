#include "authoring/survey/recording_sandbox.h"

#include "authoring/recorder/record.h"
#include "support/errors.h"
#include "support/installation.h"
#include "support/text.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

/// Laid out in another way than its author's, a Makefile may start itself, and would fill the machine.
constexpr const char* bound_on_nested_makes =
    R"(--eval=$$(if\ $$(filter\ 8,$$(MAKELEVEL)),$$(error\ make\ starts\ itself\ without\ end)))";

fs::path recorder_program() { return library_folder() / "recorder"; }

void add_stand_ins(const fs::path& folder) {
    const fs::path recorder = recorder_program();
    if (!fs::exists(recorder))
        throw Fault("{} is missing; build or install the grader again", recorder.string());
    fs::create_directories(folder);
    for (const char* name : {"cc", "c++", "c89", "c99", "valgrind", "diff", "cmp", "timeout"})
        fs::create_symlink(recorder, folder / name);
    for (const std::string name : {"gcc", "g++", "clang", "clang++"}) {
        fs::create_symlink(recorder, folder / name);
        for (int version = 3; version < 40; ++version)
            fs::create_symlink(recorder, folder / fmt::format("{}-{}", name, version));
    }
}

}  // namespace

RecordingSandbox::RecordingSandbox(const fs::path& scratch, Isolation isolation, Words failing)
    : root_(fs::canonical(scratch)), isolation_(std::move(isolation)), failing_(std::move(failing)) {
    // Another user could not read the tools that the course's author has installed.
    if (isolation_.mode == Isolation::Mode::user) isolation_.mode = Isolation::Mode::none;
    fs::create_directories(temporary());
    add_stand_ins(root_ / "stand-ins");
}

Finished RecordingSandbox::run(const Words& command, const fs::path& folder, int exit_code) const {
    constexpr Budget budget{.cpu_seconds = 120, .memory_mb = 4096};
    const Toolchain tools = Toolchain::find();
    Words compiler = tools.plain_compile() + tools.program_link_flags();
    std::erase(compiler, "-std=c++20");
    const auto variable = [](const char* name, const std::string& value) {
        return fmt::format("{}={}", name, value);
    };
    const fs::path stand_ins = root_ / "stand-ins";
    const Words environment = {variable(exit_variable, std::to_string(exit_code)),
                               variable(failing_variable, joined(failing_, "\n")),
                               variable("PATH", stand_ins.string() + ":" + users_path()),
                               variable("HOME", root_),
                               variable("GNUMAKEFLAGS", bound_on_nested_makes),
                               variable("TMPDIR", temporary()),
                               variable("CMAKE_TOOLCHAIN_FILE", share_folder() / "adopt" / "recorded.cmake"),
                               variable("GRADER_STAND_INS", stand_ins),
                               variable(log_variable, root_ / "log"),
                               variable(project_variable, course() / ""),
                               variable(recorder_variable, recorder_program()),
                               variable(compiler_variable, joined(compiler, "\n"))};
    write_file(root_ / "log", "");
    return grader::run({.command = Words{"/usr/bin/env"} + environment + command,
                        .folder = folder,
                        .policy = Policy{isolation_, Role::course_build, {"/"}, {root_}}},
                       budget);
}

}  // namespace grader
