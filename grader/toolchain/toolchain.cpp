#include "toolchain/toolchain.h"

#include <gnu/libc-version.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>

#include "support/errors.h"
#include "support/hash.h"
#include "support/installation.h"
#include "support/room.h"
#include "support/text.h"

namespace grader {
namespace {

/// Read from the library's size and name, since starting the compiler to ask would slow every check.
std::string describe(const Toolchain& tools) {
    std::error_code absent;
    const std::string library = tools.clang_library.filename();
    return fmt::format(
        "clang {} (build {}), libstdc++ {}, glibc {}, {}",
        library.substr(std::min(library.size(), std::string_view("libclang-cpp.so.").size())),
        Hash().add(std::to_string(fs::file_size(tools.clang_library, absent))).hex().substr(0, 6),
        tools.gcc_folder.filename().string(), gnu_get_libc_version(),
        tools.gcc_folder.parent_path().filename().string());
}

}  // namespace

std::vector<ToolPart> tool_parts() {
    const ToolLayout& layout = tool_layout();
    const auto part = [&](const char* name, const fs::path& path, const char* package,
                          const char* needed_for = "") {
        return ToolPart{name, path, layout.remedy(name, package), needed_for};
    };
    const auto own = [&](const char* name, const fs::path& path) {
        return ToolPart{name, path,
                        layout.origin == ToolLayout::Origin::bundle ? layout.remedy(name, "")
                                                                    : "build or install the grader again"};
    };
    return {
        part("Clang", layout.compiler, "clang-VERSION"),
        part("the linker mold", layout.linker, "mold"),
        part("addr2line", layout.symbolizer, "binutils"),
        part("GCC's C++ library", layout.gcc_folder, "g++"),
        own("the rules", library_folder() / "plugin.so"),
        own("the worker", library_folder() / "worker"),
        own("the plain build's library", library_folder() / "plain.so"),
        own("the watcher", library_folder() / "watcher.so"),
        own("the harness", share_folder() / "include"),
        own("the prelude", share_folder() / "build" / "prelude.h"),
        part("Clang's sanitizers", layout.sanitizers, "libclang-rt-VERSION-dev", "linked suites"),
        part("GoogleTest", layout.header("gtest/gtest.h"), "libgtest-dev", "CALLs, and suites that use it"),
        part("gMock", layout.header("gmock/gmock.h"), "libgmock-dev", "suites that use it"),
        part("RapidCheck", layout.header("rapidcheck.h"), "librapidcheck-dev", "hidden properties"),
        part("Catch2", layout.header("catch2"), "catch2", "suites that use it and have no copy"),
        part("doctest", layout.header("doctest/doctest.h"), "doctest-dev",
             "suites that use it and have no copy"),
        part("clang-tidy", layout.tidy, "clang-tidy-VERSION", "criteria by clang-tidy"),
        part("GCC's compiler", layout.gcc, "g++", "noticing code that only Clang refuses"),
        part("Perl", layout.perl, "perl", "Perl entries")};
}

Toolchain Toolchain::find() {
    for (const ToolPart& part : tool_parts()) {
        if (part.needed_for.empty() && !fs::exists(part.path))
            throw Fault("{} is missing; {}", part.path.string(), part.remedy);
    }
    Toolchain tools{tool_layout(),
                    library_folder() / "plugin.so",
                    library_folder() / "worker",
                    share_folder() / "include",
                    share_folder() / "build" / "prelude.h",
                    library_folder() / "plain.so",
                    library_folder() / "watcher.so"};
    tools.description = describe(tools);

    Hash stamp;
    for (const fs::path& file : {tools.compiler, tools.clang_library, tools.gcc_folder / "libgcc.a",
                                 tools.gcc_folder / "libstdc++.a", tools.header("features.h"),
                                 tools.header("gtest/gtest.h"), tools.header("rapidcheck.h")}) {
        stamp.add(identity_of(file));
    }
    for (const fs::path& file : files_below(tools.harness_root)) stamp.add(read_file(file));
    tools.stamp = stamp.hex();
    for (const fs::path& file :
         {tools.plugin, tools.worker, fs::path(tools.worker.string() + ".so"), tools.plain_library,
          tools.watcher, tools.linker, tools.perl, tools.gcc, own_program()})
        stamp.add(identity_of(file));
    tools.grader_stamp = stamp.add(grader_build()).hex();
    return tools;
}

Words Toolchain::plain_compile() const {
    const Words command = {
        compiler, "--gcc-install-dir=" + gcc_folder.string(), "-std=c++20", "-fPIC", "-fsigned-char", "-w"};
    if (sysroot.empty()) return command;
    return command +
           Words{"--no-default-config", "--sysroot=" + sysroot.string(), "-isystem", root / "include"};
}

Words Toolchain::program_link_flags() const {
    const Words flags = {"--ld-path=" + linker.string()};
    if (sysroot.empty()) return flags;
    // The bundle's C library is from before threads and dlsym were a part of it.
    return flags +
           Words{"-L", root / "lib", "-Xlinker", "-rpath", "-Xlinker", root / "lib", "-pthread", "-ldl"};
}

/// These are what g++ would pass on. It cannot be run itself, since nothing confined may start a process.
Words Toolchain::gcc_compile(bool is_c) const {
    const Words program = is_c ? Words{gcc.parent_path() / "cc1"} : Words{gcc, "-D_GNU_SOURCE"};
    const Words command = program + Words{"-quiet", "-w", "-Wfatal-errors"};
    if (sysroot.empty()) return command + Words{"-imultiarch", gcc_folder.parent_path().filename()};
    return command + Words{"-iprefix", gcc_folder / "", "-isysroot", sysroot, "-isystem", root / "include"};
}

Words Toolchain::sanitized_compile() const {
    return plain_compile() +
           Words{"-O0", "-gdwarf-4", "-gline-tables-only", "-fsanitize=address,undefined",

                 // Copying no bytes from a null pointer is harmless, and any real use of one still crashes.
                 "-fno-sanitize=vptr,function,nonnull-attribute", "-fno-sanitize-recover=all",
                 "-ftrivial-auto-var-init=pattern", "-D_GLIBCXX_ASSERTIONS",
                 // Warnings cost nothing, not even those that only Clang makes errors of, such as narrowing.
                 "-Wno-everything", "-iquote", harness_root};
}

Words Toolchain::link_library(const Words& objects, const fs::path& output, bool with_libgcc) const {
    // A function in a header need not be inline, however many units include it.
    // -Bsymbolic keeps a student's `index` or `time` their own, although the C library has one too.
    return Words{linker,
                 "-shared",
                 "-Bsymbolic",
                 "--eh-frame-hdr",
                 "-z",
                 "noexecstack",
                 "--no-fork",
                 "--no-threads",
                 "--allow-multiple-definition",
                 "-o",
                 output,
                 gcc_folder / "crtbeginS.o"} +
           objects + (with_libgcc ? Words{gcc_folder / "libgcc.a"} : Words()) +
           Words{library("c_nonshared"), gcc_folder / "crtendS.o"};
}

void require_fit_machine(const fs::path& folder) {
    constexpr std::uintmax_t room_for_a_tool = 64 << 20;
    require_room(folder, room_for_a_tool);
    for (const int resource : {RLIMIT_AS, RLIMIT_DATA}) {
        rlimit limit{};
        getrlimit(resource, &limit);
        if (limit.rlim_max != RLIM_INFINITY)
            throw Fault(
                "a tool failed, perhaps for want of memory; run where ulimit -Hv and ulimit -Hd say "
                "unlimited");
    }
}

const SandboxFound& sandbox_found() {
    static const SandboxFound found =
        find_sandbox(tool_layout().bubblewrap, tool_layout().remedy("bubblewrap", "bubblewrap"));
    return found;
}

void build_trusted(const Words& command, const fs::path& folder, const fs::path& source) {
    const Finished finished = run({.command = command, .folder = folder}, ample_budget);
    if (finished.succeeded()) return;
    if (const auto flag = std::ranges::find(command, "-o"); flag != command.end())
        require_fit_machine((folder / *std::next(flag)).parent_path());
    const std::string messages = clipped(finished.errors, 3000);
    for (const auto& [header, package] :
         {std::pair{"gtest/gtest.h", "libgtest-dev"}, std::pair{"gmock/gmock.h", "libgmock-dev"},
          std::pair{"rapidcheck.h", "librapidcheck-dev"}, std::pair{"catch2/catch.hpp", "catch2"},
          std::pair{"catch2/catch_all.hpp", "catch2"}, std::pair{"doctest/doctest.h", "doctest-dev"}}) {
        if (messages.find(fmt::format("'{}' file not found", header)) != std::string::npos)
            throw Fault("{} is missing; {}", header, tool_layout().remedy("its library", package));
    }
    if (source.empty())
        throw Fault("{} failed with {}:\n{}", command.front(), finished.exit.text(), messages);
    // The messages may quote a solution or a hidden test, so a fault leaves them out.
    if (finished.exit.code != 1)
        throw Fault("{} failed on {} with {}", command.front(), source.string(), finished.exit.text());
    throw BrokenCourse(source.string() + " does not build", messages);
}

Policy tool_policy(const Isolation& isolation, std::vector<fs::path> readable, const fs::path& output) {
    std::ranges::copy(tool_layout().readable, std::back_inserter(readable));
    return {isolation, Role::tool, std::move(readable), {output}};
}

Finished run_confined(const Words& command, const Isolation& isolation, std::vector<fs::path> readable,
                      const fs::path& output, Budget budget) {
    readable.emplace_back(command.front());
    return run(
        {.command = command, .folder = output, .policy = tool_policy(isolation, std::move(readable), output)},
        budget);
}

std::string stopped_at_limit(std::string_view tool, Overrun overrun, const Budget& budget) {
    return fmt::format("{} was stopped at its limit of {}, which {} sets", tool, limit_met(overrun, budget),
                       overrun == Overrun::memory ? "compile_memory_mb" : "compile_cpu_seconds");
}

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace grader
