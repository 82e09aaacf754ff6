#include "kinds/suite/framework_setup.h"

#include <fmt/format.h>

#include <algorithm>

#include "compile/plain_build.h"
#include "course/files.h"
#include "support/errors.h"
#include "support/hash.h"
#include "support/includes.h"
#include "support/installation.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

bool asks_for_frameworks_code(std::string_view macro) {
    return macro == "CATCH_CONFIG_MAIN" || macro == "CATCH_CONFIG_RUNNER" ||
           macro.starts_with("DOCTEST_CONFIG_IMPLEMENT");
}

bool is_header_of_framework(const fs::path& file) { return is_framework_copy(file) && !is_source_file(file); }

fs::path assets() { return share_folder() / "kinds" / "suite" / "frameworks"; }

/// The settings that a suite makes before it includes its framework, which by then would be too late.
void add_settings(const std::string& text, Words& flags) {
    for (const auto& [name, value] : macros_defined_in(text)) {
        if (!name.starts_with("CATCH_CONFIG_") && !name.starts_with("DOCTEST_CONFIG_")) continue;
        if (asks_for_frameworks_code(name) || name.ends_with("_NO_POSIX_SIGNALS")) continue;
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
    const bool needs_version_3 = reads("catch2/catch_") || reads("catch2/matchers/") ||
                                 reads("catch2/generators/") || reads("catch2/benchmark/");
    if (needs_version_3 && fs::exists(tools.library("Catch2"))) {
        setup.libraries = {tools.library("Catch2")};
        return "<catch2/catch_all.hpp>";
    }
    setup.needs_carrier = true;
    if (!needs_version_3) return "<catch2/catch.hpp>";
    setup.flags.emplace_back(as_catch_3);
    return '"' + (assets() / "catch2_as_3.h").string() + '"';
}

/// The course's own copy of the framework's header, in quotes, and what goes with it.
std::string use_vendored(const fs::path& header, Cache& cache, FrameworkSetup& setup) {
    // A copy, so that students' code may read it, and so that every course with this text shares its builds.
    const std::string text = read_input(header);
    setup.readable.push_back(
        cache.open_file({"framework.hpp", {text}}, [&](const fs::path& draft) { write_file(draft, text); }));
    setup.needs_carrier = header.stem() == "catch";
    if (header.stem() == "catch_amalgamated") {
        setup.sources.push_back(fs::path(header).replace_extension(".cpp"));
        setup.flags.emplace_back("-DCATCH_AMALGAMATED_CUSTOM_MAIN");
    }
    return '"' + setup.readable.back().string() + '"';
}

/// The oldest standard, from the assignment's on, that the framework accepts.
int least_year_for(const FrameworkSetup& framework, Context& context) {
    constexpr int surely_accepted = 2017;
    const Assignment& assignment = context.assignment();
    if (assignment.standard_year() >= surely_accepted) return 0;
    const Toolchain& tools = context.tools();
    const Words made_from = language_flags(assignment) + Words{tools.stamp, framework.digest};
    return std::stoi(context.cache().memo({"least-standard", made_from}, [&] {
        for (const int year : {0, 2011, 2014}) {
            const Words command = tools.plain_compile() + language_flags(assignment, year) + framework.flags +
                                  Words{"-fsyntax-only", "-xc++", framework.header};
            if (run({.command = command}, ample_budget).succeeded()) return Memo{std::to_string(year)};
        }
        return Memo{std::to_string(surely_accepted)};
    }));
}

/// The driver, and the framework's own code.
Words code_of(const FrameworkSetup& framework, Context& context) {
    const Toolchain& tools = context.tools();
    const Assignment& assignment = context.assignment();
    const Words compile = tools.plain_compile() +
                          language_flags(assignment, std::max(2014, framework.least_year)) + framework.flags +
                          Words{"-iquote", tools.harness_root};
    Words objects;
    for (const std::string& source : framework.sources) {
        const CacheKey key{"driver.o",
                           compile + Words{framework.digest, tools.stamp, fs::path(source).filename()}};
        objects.push_back(context.cache().open_file(key, [&](const fs::path& draft) {
            if (objects.empty()) context.announce("Compiling the test framework of " + assignment.id);
            build_trusted(compile + Words{"-c", source, "-o", draft}, draft.parent_path(),
                          assignment.tests_folder());
        }));
    }
    return objects;
}

/// A program, since the installed frameworks are not built to be part of a library.
fs::path worker_with(const FrameworkSetup& framework, Context& context) {
    const Toolchain& tools = context.tools();
    const Words objects = code_of(framework, context);
    return context.cache().file({"worker", objects + Words{tools.grader_stamp}}, [&](const fs::path& draft) {
        // Only the framework is exported. Its copies of the library's templates have none of our checks.
        build_trusted(
            tools.plain_compile() + objects + Words{"-Wl,--whole-archive"} + framework.libraries +
                Words{"-Wl,--no-whole-archive", tools.worker.string() + ".so", "-fsanitize=address,undefined",
                      "-Wl,-z,now", "-Wl,--export-dynamic-symbol=*testing*",
                      "-Wl,--export-dynamic-symbol=*Catch*", "-Wl,--export-dynamic-symbol=*doctest*",
                      "-Wl,--export-dynamic-symbol=harness_driver", "-o", draft} +
                tools.program_link_flags(),
            draft.parent_path(), {});
    });
}

/// The worker has the framework's own code, so a line that asks for it brings only its headers.
std::string without_requests(std::string text) {
    const std::string original = text;
    const std::vector<CodeToken> tokens = code_tokens(original);
    const std::string headers =
        fmt::format("#include \"{}\" ", (assets() / "implementation_headers.h").string());
    for (std::size_t at = tokens.size(); at-- > 2;) {
        if (tokens[at - 2].text != "#" || tokens[at - 1].text != "define" ||
            !asks_for_frameworks_code(tokens[at].text))
            continue;
        for (std::size_t next = at - 2; next < tokens.size() && tokens[next].text != "\n"; ++next)
            text.replace(tokens[next].offset, tokens[next].text.size(), tokens[next].text.size(), ' ');
        text.insert(tokens[at - 2].offset, headers);
    }
    return text;
}

/// With each header of Catch2 3 replaced by the one that stands in for them all. No line moves.
std::string with_one_catch_header(std::string text) {
    std::vector<IncludeName> includes = includes_in(text);
    std::ranges::reverse(includes);
    for (const IncludeName& include : includes) {
        if (include.name.starts_with("catch2/") && !include.guessed)
            text.replace(include.offset - 1, include.name.size() + 2, "GRADER_FRAMEWORK_HEADER");
    }
    return text;
}

bool starts_catch_itself(const std::string& text) {
    const std::vector<MacroDefinition> macros = macros_defined_in(text);
    return std::ranges::count(macros, "CATCH_CONFIG_RUNNER", &MacroDefinition::name) > 0;
}

}  // namespace

FrameworkSetup set_up_framework(Framework framework, const std::vector<Inputs>& suites, Context& context) {
    FrameworkSetup setup;
    if (is_home_made(framework)) return setup;
    const Toolchain& tools = context.tools();
    Words others;
    fs::path vendored;
    for (const Inputs& read : suites) {
        others.insert(others.end(), read.others.begin(), read.others.end());
        for (const fs::path& file : read.own) {
            if (is_header_of_framework(file)) {
                if (vendored.empty()) vendored = file;
            } else if (is_named_within(file, context.assignment().tests_folder())) {
                add_settings(read_input(file), setup.flags);
            }
        }
    }

    const std::string name = name_of(framework);
    setup.header = assets() / (name + ".h");
    setup.sources = {assets() / (name + ".cpp")};
    const fs::path unchecked = assets() / "unchecked.txt";
    setup.readable = {assets()};
    setup.sanitizer_flags = {"-fsanitize-ignorelist=" + unchecked.string()};
    // The sanitizers say more about a crash.
    setup.flags =
        setup.flags + Words{"-DCATCH_CONFIG_NO_POSIX_SIGNALS=", "-DDOCTEST_CONFIG_NO_POSIX_SIGNALS="};
    const std::string header = vendored.empty() ? use_installed(framework, others, tools, setup)
                                                : use_vendored(vendored, context.cache(), setup);
    setup.flags.push_back("-DGRADER_FRAMEWORK_HEADER=" + header);
    Hash digest = Hash().add(joined(setup.flags, " ")).add(identity_of(tools.header("catch2/catch.hpp")));
    for (const fs::path& file : files_below(assets())) digest.add(read_file(file));
    for (const std::string& source : setup.sources) digest.add(read_input(source));
    for (const std::string& file : setup.libraries + Words{tools.header(header.substr(1, header.size() - 2))})
        digest.add(identity_of(file));
    setup.digest = digest.hex();
    setup.least_year = least_year_for(setup, context);
    return setup;
}

std::string with_framework_apart(const fs::path& file, const std::string& text,
                                 const FrameworkSetup& framework) {
    if (framework.sources.empty()) return text;
    if (is_header_of_framework(file)) return "#include GRADER_FRAMEWORK_HEADER\n";
    if (framework.needs_carrier && is_source_file(file) && starts_catch_itself(text))
        return text + fmt::format("\n#include \"{}\"\n", framework.sources.front());
    return without_requests(contains(framework.flags, as_catch_3) ? with_one_catch_header(text) : text);
}

FrameworkSetup framework_for(const Recipe& recipe, FrameworkSetup framework) {
    for (const SourceUnit& unit : recipe.units) {
        if (!framework.needs_carrier || unit.role != SourceUnit::Role::suite ||
            !starts_catch_itself(recipe.texts.at(unit.file)))
            continue;
        framework.carrier = unit.file;
        framework.header.clear();
        framework.least_year = std::max(framework.least_year, 2011);
        framework.sanitizer_flags.push_back("-fsanitize-ignorelist=" +
                                            (assets() / "unchecked_catch.txt").string());
        break;
    }
    return framework;
}

Host host_with(const FrameworkSetup& framework, Context& context) {
    const Assignment& assignment = context.assignment();
    CourseBuilds& builds = context.builds();
    if (framework.sources.empty()) return builds.bare_host();
    Host host{framework.carrier.empty() ? worker_with(framework, context) : context.tools().worker,
              {builds.prelude_library({language_flags(assignment, framework.least_year), framework})}};
    if (framework.least_year > assignment.standard_year())
        host.preloaded.push_back(builds.prelude_library({language_flags(assignment)}));
    host.preloaded = host.preloaded + builds.system_libraries();
    return host;
}

PlainLink plain_link_with(const FrameworkSetup& framework, Context& context) {
    if (!framework.carrier.empty()) return with_workers_start({});
    return with_workers_start(code_of(framework, context) + framework.libraries);
}

}  // namespace grader
