#include "kinds/suite/framework_setup.h"

#include <fmt/format.h>

#include <algorithm>

#include "course/files.h"
#include "support/errors.h"
#include "support/hash.h"
#include "support/installation.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

/// The settings that a suite makes before it includes its framework, which by then would be too late.
void add_settings(const std::string& text, Words& flags) {
    for (const auto& [name, value] : macros_defined_in(text)) {
        if (!name.starts_with("CATCH_CONFIG_") && !name.starts_with("DOCTEST_CONFIG_")) continue;
        if (name.ends_with("_MAIN") || name.ends_with("_RUNNER") ||
            name.find("_IMPLEMENT") != std::string::npos)
            continue;
        const std::string flag = fmt::format("-D{}={}", name, value);
        if (!contains(flags, flag)) flags.push_back(flag);
    }
}

/// The installed header, in angle brackets, and what goes with it.
std::string use_installed(Framework framework, const Words& headers_read, const Toolchain& tools,
                          FrameworkSetup& setup) {
    const auto reads = [&](std::string_view part) {
        return std::ranges::any_of(
            headers_read, [&](const std::string& path) { return path.find(part) != std::string::npos; });
    };
    if (framework == Framework::googletest) {
        setup.libraries = {tools.library("gtest")};
        if (reads("gmock/")) setup.libraries.push_back(tools.library("gmock"));
        return reads("gmock/") ? "<gmock/gmock.h>" : "<gtest/gtest.h>";
    }
    const std::string name = name_of(framework);
    setup.flags = setup.flags + Words{"-idirafter", tools.header(name)};
    if (framework == Framework::doctest) return "<doctest/doctest.h>";
    if (!reads("catch2/catch_") && !reads("catch2/matchers/")) return "<catch2/catch.hpp>";
    setup.libraries = {tools.library("Catch2")};
    if (fs::exists(setup.libraries.front())) return "<catch2/catch_all.hpp>";
    throw Fault(
        "the suite needs Catch2 3, which is not installed; install it, or use its catch_amalgamated.hpp and "
        ".cpp beside the suite");
}

/// The course's own copy of the framework's header, in quotes, and what goes with it.
std::string use_vendored(const fs::path& header, Cache& cache, FrameworkSetup& setup) {
    // A copy, so that students' code may read it, and so that every course with this text shares its builds.
    const std::string text = read_input(header);
    setup.readable.push_back(
        cache.open_file({"framework.hpp", {text}}, [&](const fs::path& draft) { write_file(draft, text); }));
    if (header.stem() == "catch_amalgamated") {
        setup.sources.push_back(fs::path(header).replace_extension(".cpp"));
        setup.flags.emplace_back("-DCATCH_AMALGAMATED_CUSTOM_MAIN");
    }
    return '"' + setup.readable.back().string() + '"';
}

/// A program, since the installed frameworks are not built to be part of a library.
fs::path worker_with(const FrameworkSetup& framework, Context& context) {
    const Toolchain& tools = context.tools();
    const Assignment& assignment = context.assignment();
    const Words compile = tools.plain_compile() + language_flags(assignment, 2014) + framework.flags +
                          Words{"-iquote", tools.harness_root};
    const Words made_from = compile + Words{framework.digest};
    Words objects;
    for (const std::string& source : framework.sources) {
        const CacheKey key{"driver.o", made_from + Words{tools.stamp, fs::path(source).filename()}};
        objects.push_back(context.cache().file(key, [&](const fs::path& draft) {
            if (objects.empty()) context.announce("Compiling the test framework of " + assignment.id);
            build_trusted(compile + Words{"-c", source, "-o", draft}, draft.parent_path(),
                          assignment.tests_folder());
        }));
    }
    return context.cache().file(
        {"worker", made_from + Words{tools.grader_stamp}}, [&](const fs::path& draft) {
            // Only the framework is exported. Its copies of the library's templates have none of our checks.
            build_trusted(
                tools.plain_compile() + objects + Words{"-Wl,--whole-archive"} + framework.libraries +
                    Words{"-Wl,--no-whole-archive", tools.worker.string() + ".so",
                          "-fsanitize=address,undefined", "-Wl,-z,now",
                          "-Wl,--export-dynamic-symbol=*testing*", "-Wl,--export-dynamic-symbol=*Catch*",
                          "-Wl,--export-dynamic-symbol=*doctest*", "-o", draft} +
                    tools.program_link_flags(),
                draft.parent_path(), {});
        });
}

}  // namespace

FrameworkSetup set_up_framework(Framework framework, const std::vector<Inputs>& suites, Context& context) {
    FrameworkSetup setup;
    if (framework == Framework::exit_code) return setup;
    const Toolchain& tools = context.tools();
    Words others;
    fs::path vendored;
    for (const Inputs& read : suites) {
        others.insert(others.end(), read.others.begin(), read.others.end());
        for (const fs::path& file : read.own) {
            if (contains(Words{"catch.hpp", "catch_amalgamated.hpp", "doctest.h"},
                         file.filename().string())) {
                if (vendored.empty()) vendored = file;
            } else if (is_named_within(file, context.assignment().tests_folder())) {
                add_settings(read_input(file), setup.flags);
            }
        }
    }

    const std::string name = name_of(framework);
    const fs::path folder = share_folder() / "kinds" / "suite" / "frameworks";
    setup.header = folder / (name + ".h");
    setup.sources = {folder / (name + ".cpp")};
    const fs::path unchecked = folder / "unchecked.txt";
    setup.readable = {setup.header, unchecked};
    setup.flags.push_back("-fsanitize-ignorelist=" + unchecked.string());
    const std::string header = vendored.empty() ? use_installed(framework, others, tools, setup)
                                                : use_vendored(vendored, context.cache(), setup);
    setup.flags.push_back("-DGRADER_FRAMEWORK_HEADER=" + header);
    Hash digest = Hash().add(joined(setup.flags, " ")).add(read_file(setup.header)).add(read_file(unchecked));
    for (const std::string& source : setup.sources) digest.add(read_input(source));
    for (const std::string& file : setup.libraries + Words{tools.header(header.substr(1, header.size() - 2))})
        digest.add(identity_of(file));
    setup.digest = digest.hex();
    return setup;
}

Host host_with(const FrameworkSetup& framework, Context& context) {
    if (framework.header.empty()) return context.builds().plain_host();
    return {worker_with(framework, context),
            {context.builds().prelude_library({language_flags(context.assignment()), framework})}};
}

}  // namespace grader
