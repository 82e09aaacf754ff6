#include "toolchain/toolchain.h"

#include <gnu/libc-version.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>

#include "support/errors.h"
#include "support/hash.h"
#include "support/installation.h"
#include "support/text.h"

namespace grader {
namespace {

fs::path required(const fs::path& file, std::string_view remedy) {
    if (fs::exists(file)) return file;
    throw Fault("{} is missing; {}", file.string(), remedy);
}

fs::path llvm_root() {
    const char* chosen = std::getenv("GRADER_LLVM_ROOT");
    return chosen != nullptr && *chosen != '\0' ? chosen : GRADER_LLVM_ROOT;
}

/// The newest /usr/lib/gcc/TARGET/VERSION that has a C++ library.
fs::path newest_gcc_folder() {
    fs::path newest;
    std::error_code absent;
    for (const auto& target : fs::directory_iterator("/usr/lib/gcc", absent)) {
        for (const auto& version : fs::directory_iterator(target, absent)) {
            const auto number = [](const fs::path& folder) { return std::atoi(folder.filename().c_str()); };
            if (fs::exists(version.path() / "libstdc++.so") && number(version) > number(newest))
                newest = version;
        }
    }
    if (newest.empty()) throw Fault("the C++ library's headers are missing; install the package g++");
    return newest;
}

/// Read from the library's size and name, since starting the compiler to ask would slow every check.
std::string describe(const Toolchain& tools) {
    std::error_code absent;
    const fs::path library = fs::canonical(llvm_root() / "lib" / "libclang-cpp.so.19.1", absent);
    return fmt::format("clang {} (build {}), libstdc++ {}, glibc {}, {}",
                       library.filename().string().substr(library.empty() ? 0 : 16),
                       Hash().add(std::to_string(fs::file_size(library, absent))).hex().substr(0, 6),
                       tools.gcc_folder.filename().string(), gnu_get_libc_version(),
                       tools.gcc_folder.parent_path().filename().string());
}

}  // namespace

Toolchain Toolchain::find() {
    constexpr std::string_view reinstall = "build or install the grader again";
    Toolchain tools{.compiler = required(llvm_root() / "bin" / "clang++", "install the package clang-19"),
                    .linker = required("/usr/bin/mold", "install the package mold"),
                    .symbolizer = required("/usr/bin/addr2line", "install the package binutils"),
                    .perl = "/usr/bin/perl",
                    .plugin = required(library_folder() / "plugin.so", reinstall),
                    .worker = required(library_folder() / "worker", reinstall),
                    .harness_root = required(share_folder() / "include", reinstall),
                    .prelude = required(share_folder() / "build" / "prelude.h", reinstall),
                    .gcc_folder = newest_gcc_folder()};
    tools.gcc = tools.gcc_folder / "cc1plus";
    if (!fs::exists(tools.gcc)) tools.gcc = replaced(tools.gcc, "/usr/lib/", "/usr/libexec/");
    tools.description = describe(tools);

    Hash stamp;
    for (const fs::path& file :
         {tools.compiler, tools.gcc_folder / "libstdc++.a", fs::path("/usr/include/features.h"),
          fs::path("/usr/include/gtest/gtest.h"), fs::path("/usr/include/rapidcheck.h")}) {
        stamp.add(identity_of(file));
    }
    for (const fs::path& file : files_below(tools.harness_root)) stamp.add(read_file(file));
    tools.stamp = stamp.hex();
    for (const fs::path& file : {tools.plugin, tools.worker, fs::path(tools.worker.string() + ".so"),
                                 tools.linker, tools.perl, tools.gcc, own_program()})
        stamp.add(identity_of(file));
    tools.grader_stamp = stamp.add(grader_build()).hex();
    return tools;
}

const std::vector<fs::path>& Toolchain::system_folders() {
    static const std::vector<fs::path> folders = {
        "/usr/lib", "/usr/lib64", "/usr/include", "/usr/local/include", "/lib", "/lib64", llvm_root()};
    return folders;
}

fs::path Toolchain::system_library(const std::string& name) const {
    const fs::path local = fs::path("/usr/local/lib") / name;
    const fs::path usual = "/usr/lib" / gcc_folder.parent_path().filename() / name;
    const fs::path plain = fs::path("/usr/lib") / name;
    return fs::exists(usual) ? usual : fs::exists(local) ? local : plain;
}

Words Toolchain::plain_compile() const {
    return {compiler, "--gcc-install-dir=" + gcc_folder.string(), "-std=c++20", "-fPIC", "-fsigned-char",
            "-w"};
}

Words Toolchain::sanitized_compile() const {
    return plain_compile() +
           Words{"-O0", "-gdwarf-4", "-gline-tables-only", "-fsanitize=address,undefined",
                 "-fno-sanitize=vptr,function", "-fno-sanitize-recover=all",
                 "-ftrivial-auto-var-init=pattern", "-D_GLIBCXX_ASSERTIONS",
                 // Warnings cost nothing, not even those that only Clang makes errors of, such as narrowing.
                 "-Wno-everything", "-iquote", harness_root};
}

Words Toolchain::link_library(const Words& objects, const fs::path& output) const {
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
           objects +
           Words{gcc_folder / "libgcc.a", system_library("libc_nonshared.a"), gcc_folder / "crtendS.o"};
}

std::string machine_fault_in(const std::string& messages) {
    for (const char* sign :
         {"No space left", "Disk quota", "Disk full", "IO failure", "Input/output error", "File too large",
          "Read-only file system", "Too many open files", "Cannot allocate memory", "out of memory"}) {
        if (messages.find(sign) != std::string::npos) return sign;
    }
    return "";
}

void build_trusted(const Words& command, const fs::path& folder, const fs::path& source) {
    const Finished finished = run({.command = command, .folder = folder}, ample_budget);
    if (finished.succeeded()) return;
    const std::string messages = clipped(finished.errors, 3000);
    for (const auto& [header, package] :
         {std::pair{"gtest/gtest.h", "libgtest-dev"}, std::pair{"gmock/gmock.h", "libgmock-dev"},
          std::pair{"rapidcheck.h", "librapidcheck-dev"}, std::pair{"catch2/catch.hpp", "catch2"},
          std::pair{"catch2/catch_all.hpp", "catch2"}, std::pair{"doctest/doctest.h", "doctest-dev"}}) {
        if (messages.find(fmt::format("'{}' file not found", header)) != std::string::npos) {
            throw Fault("{} is missing; install the package {}", header, package);
        }
    }
    if (source.empty())
        throw Fault("{} failed with {}:\n{}", command.front(), finished.exit.text(), messages);
    // The messages may quote a solution or a hidden test, so a fault gives only the sign of it.
    if (finished.exit.code != 1 || shows_machine_fault(finished.errors))
        throw Fault("{} failed on {} with {}. {}", command.front(), source.string(), finished.exit.text(),
                    machine_fault_in(finished.errors));
    throw BrokenCourse(source.string() + " does not build", messages);
}

Finished run_confined(const Words& command, const Isolation& isolation, std::vector<fs::path> readable,
                      const fs::path& output, Budget budget) {
    readable.emplace_back(command.front());
    std::ranges::copy(Toolchain::system_folders(), std::back_inserter(readable));
    // A heap in huge pages saves a compile some thousands of page faults.
    return run({.command = command,
                .environment = {"GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=4194304"},
                .folder = output,
                .policy = Policy{isolation, Role::tool, readable, {output}}},
               budget);
}

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace grader
