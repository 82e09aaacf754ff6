#include "toolchain/layout/layout.h"

#include <sys/utsname.h>

#include <algorithm>
#include <cstdlib>

#include "support/errors.h"
#include "support/installation.h"
#include "support/text.h"

namespace grader {
namespace {

using Paths = std::vector<fs::path>;

bool is_there(const fs::path& path) {
    std::error_code absent;
    return fs::exists(path, absent);
}

/// If none is there, the last.
fs::path first_there(const Paths& paths) {
    const auto found = std::ranges::find_if(paths, is_there);
    return found == paths.end() ? paths.back() : *found;
}

Paths each_with(Paths folders, const std::string& name) {
    for (fs::path& folder : folders) folder /= name;
    return folders;
}

/// What the folders hold whose names start so, sorted.
Paths named_like(const Paths& folders, const std::string& start) {
    Paths found;
    for (const fs::path& folder : folders) {
        std::error_code absent;
        for (const auto& each : fs::directory_iterator(folder, absent)) {
            if (each.path().filename().string().starts_with(start)) found.push_back(each.path());
        }
    }
    std::ranges::sort(found);
    return found;
}

std::string machine_name() {
    utsname names{};
    uname(&names);
    return names.machine;
}

/// The newest PREFIX/lib/gcc/TARGET/VERSION that has a C++ library or compiler.
fs::path newest_gcc_folder(const fs::path& prefix) {
    const auto number = [](const fs::path& folder) { return std::atoi(folder.filename().c_str()); };
    fs::path newest = prefix / "lib/gcc/TARGET/VERSION";
    for (const fs::path& version :
         named_like(named_like({prefix / "lib/gcc", prefix / "lib64/gcc"}, machine_name()), "")) {
        if ((is_there(version / "libstdc++.so") || is_there(version / "cc1plus")) &&
            number(version) > number(newest))
            newest = version;
    }
    return newest;
}

fs::path variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace

ToolLayout layout_of_tools(const fs::path& root, const fs::path& system) {
    const fs::path usr = system / "usr";
    const Paths sysroots = each_with(named_like({root}, machine_name() + "-"), "sysroot");
    const bool is_whole = !sysroots.empty() && is_there(sysroots.front());
    const fs::path prefix = is_whole ? root : usr;
    const Paths programs =
        is_whole ? Paths{root / "bin"} : Paths{root / "bin", usr / "local/bin", usr / "bin"};
    ToolLayout layout{
        .origin = is_whole ? ToolLayout::Origin::environment : ToolLayout::Origin::system,
        .root = root,
        .compiler = root / "bin/clang++",
        .tidy = root / "bin/clang-tidy",
        .linker = first_there(each_with(programs, "mold")),
        .symbolizer = first_there(each_with(programs, "addr2line")),
        .perl = first_there({usr / "bin/perl", root / "bin/perl", usr / "local/bin/perl", usr / "bin/perl"}),
        .bubblewrap = first_there({root / "bin/bwrap", usr / "local/bin/bwrap", usr / "bin/bwrap"}),
        .gcc_folder = newest_gcc_folder(prefix),
        .has_apt = is_there(usr / "bin/apt-get")};
    const fs::path target = layout.gcc_folder.parent_path().filename();
    layout.gcc = first_there({layout.gcc_folder / "cc1plus",
                              prefix / "libexec/gcc" / target / layout.gcc_folder.filename() / "cc1plus"});
    layout.standard_headers = first_there(
        {layout.gcc_folder / "include/c++", prefix / "include/c++" / layout.gcc_folder.filename()});
    const Paths llvm_libraries = {root / "lib64", root / "lib"};
    const Paths clang_libraries = named_like(llvm_libraries, "libclang-cpp.so.");
    layout.clang_library = clang_libraries.empty() ? root / "lib/libclang-cpp.so" : clang_libraries.back();
    layout.sanitizers =
        first_there(each_with(llvm_libraries, fmt::format("clang/{}/lib", GRADER_LLVM_VERSION)));

    // Every program that is confined still loads the machine's own C library.
    layout.readable = {usr / "lib",      usr / "lib64", system / "lib",
                       system / "lib64", root / "lib",  root / "lib64"};
    const fs::path multiarch = machine_name() + "-linux-gnu";
    layout.machines_headers = {usr / "local/include", usr / "include" / multiarch, usr / "include"};
    layout.machines_libraries = {usr / "local/lib", usr / "local/lib64", usr / "lib" / multiarch,
                                 usr / "lib64", usr / "lib"};
    layout.readable.insert(layout.readable.end(), {usr / "local/lib", usr / "local/lib64"});
    if (is_whole) {
        layout.readable.insert(layout.readable.end(), {usr / "local/include", usr / "include"});
        layout.sysroot = sysroots.front();
        layout.time_zones = root / "share/zoneinfo";
        layout.header_folders = {layout.sysroot / "usr/include", root / "include"};
        layout.library_folders = {layout.sysroot / "usr/lib64", root / "lib"};
        layout.readable.push_back(layout.sysroot);
    } else {
        layout.header_folders = {usr / "local/include", usr / "include"};
        layout.library_folders = {usr / "lib" / target, usr / "local/lib", usr / "local/lib64", usr / "lib64",
                                  usr / "lib"};
    }
    layout.readable.insert(layout.readable.end(), layout.header_folders.begin(), layout.header_folders.end());
    return layout;
}

const ToolLayout& tool_layout() {
    static const ToolLayout layout = [] {
        const fs::path chosen = variable("GRADER_LLVM_ROOT");
        const bool is_bundle = chosen.empty() && is_there(bundled_tools_folder());
        const fs::path installed = is_bundle ? bundled_tools_folder() : GRADER_LLVM_ROOT;
        ToolLayout found = layout_of_tools(chosen.empty() ? installed : chosen);
        if (is_bundle) found.origin = ToolLayout::Origin::bundle;
        if (const fs::path bubblewrap = variable("GRADER_BUBBLEWRAP"); !bubblewrap.empty())
            found.bubblewrap = bubblewrap;
        return found;
    }();
    return layout;
}

fs::path ToolLayout::header(const std::string& name) const {
    return first_there(each_with(header_folders, name));
}

bool ToolLayout::has_header(const std::string& name) const { return is_there(header(name)); }

fs::path ToolLayout::library(const std::string& name) const {
    const fs::path archive = first_there(each_with(library_folders, "lib" + name + ".a"));
    return is_there(archive) ? archive : first_there(each_with(library_folders, "lib" + name + ".so"));
}

fs::path ToolLayout::linked_library(const std::string& name) const {
    Paths candidates;
    for (const Paths& folders : {library_folders, machines_libraries}) {
        for (const fs::path& folder : folders) {
            // Debian gives the second name to an archive that can be part of a shared library.
            for (const char* ending : {".so", "_pic.a", ".a"})
                candidates.push_back(folder / ("lib" + name + ending));
        }
    }
    return first_there(candidates);
}

std::string_view ToolLayout::origin_name() const {
    if (origin == Origin::bundle) return "the bundle";
    return origin == Origin::environment ? "a conda environment" : "the system's packages";
}

std::string ToolLayout::remedy(std::string_view what, std::string_view package) const {
    const bool is_systems = origin == Origin::system || package == "perl";
    if (is_systems && has_apt)
        return "install the package " +
               replaced(std::string(package), "VERSION", std::to_string(GRADER_LLVM_VERSION));
    if (is_systems)
        return fmt::format("install {} with this system's package manager{}", what,
                           package == "perl" ? "" : ", or use the grader's bundle");
    if (origin == Origin::bundle) return "the bundle is incomplete, so download and unpack it again";
    return fmt::format("add {} to the conda environment in {}", what, root.string());
}

}  // namespace grader
