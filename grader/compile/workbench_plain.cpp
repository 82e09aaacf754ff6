// The workbench's ordinary builds, by Clang or by GCC.

#include <fmt/format.h>

#include <algorithm>

#include "compile/adapter_source.h"
#include "compile/workbench.h"
#include "explain/messages.h"
#include "support/text.h"
#include "toolchain/libraries.h"

namespace grader {
namespace {

constexpr const char* gcc_output = "gcc.s";

Words flags_for(PlainWay way, const CourseCompiler& of_course) {
    if (way == PlainWay::by_strict_clang) return {of_course.optimisation};
    if (way == PlainWay::by_gcc) {
        // Calls are inlined as they are in an ordinary program.
        return {of_course.optimisation, "-fPIC",     "-fno-semantic-interposition",
                "-fsigned-char",        "-gdwarf-4", "-g1"};
    }
    // A missing return and an endless loop do what they seem to, as they do with g++.
    return {way == PlainWay::optimised ? "-O2" : "-O0", "-fno-strict-return", "-fno-finite-loops"};
}

}  // namespace

Finished Workbench::compile_plain_unit(const Recipe& recipe, const SourceUnit& unit, PlainWay way,
                                       const fs::path& object) {
    const Toolchain& tools = builds_.tools();
    const std::string renaming = fmt::format("-ffile-prefix-map={}/={}", student_from_output, built_at);
    const Words flags = flags_for(way, assignment_.confirm_with);
    if (way == PlainWay::by_gcc) {
        Finished compiled = run_gcc(recipe, unit, flags + Words{renaming});
        if (!compiled.succeeded()) return compiled;
        return run_tool(tools.plain_compile() + Words{"-fno-temp-file", "-c", gcc_output, "-o", object}, {});
    }
    const Words compile = tools.plain_compile() + flags +
                          Words{"-Wno-everything",
                                "-ferror-limit=1",
                                "-fno-temp-file",
                                "-fno-crash-diagnostics",
                                "-fno-caret-diagnostics",
                                "-gdwarf-4",
                                "-gline-tables-only",
                                "-fno-optimize-sibling-calls",
                                renaming,
                                "-iquote",
                                tools.harness_root,
                                "-c"};
    const Preamble preamble = preamble_of(recipe, unit);
    return run_tool(
        compile + preamble.flags + preamble.framework.flags + stage(recipe, unit) + Words{"-o", object},
        read_by(preamble));
}

PlainProgram Workbench::build_program(const Recipe& recipe, PlainWay way, const PlainLink& link) {
    const Toolchain& tools = builds_.tools();
    const auto failure = [&](const Finished& finished) {
        require_fit_machine(output_);
        return PlainProgram{.complaint = clipped(plainly(finished.errors, scratch_->path()), 2000),
                            .gave_up = finished.overrun != Overrun::none || compiler_crashed(finished)};
    };
    Words objects;
    for (const SourceUnit& unit : recipe.units) {
        objects.push_back(new_output(".o"));
        if (const auto failed = compile_plainly_or_recall(recipe, unit, way, objects.back()))
            return failure(*failed);
    }
    const fs::path program = new_output("");
    const Words files = link.files + Words{tools.plain_library};
    Words inputs = in_linking_order(recipe, objects) + link.flags + files;
    // An older compiler's code must lie at a fixed address.
    for (const std::string& name : recipe.target.question().objects)
        inputs = inputs + Words{student_ / name, "--no-pie"};
    const Finished linked =
        run_tool(builds_.link_program(inputs + library_link_flags(assignment_.libraries), program),
                 {files.begin(), files.end()});
    if (!linked.succeeded()) return failure(linked);
    fs::permissions(program, fs::perms::owner_exec | fs::perms::others_exec, fs::perm_options::add);
    return {program};
}

Finished Workbench::run_gcc(const Recipe& recipe, const SourceUnit& unit, const Words& flags) {
    const Toolchain& tools = builds_.tools();
    const Words start = tools.gcc_compile(unit.is_c(assignment_));
    if (!fs::exists(start.front())) return {.exit = {.code = EXIT_FAILURE}};
    const Words command = start + flags + Words{"-iquote", tools.harness_root, "-o", output_ / gcc_output};
    Preamble preamble = preamble_of(recipe, unit);
    preamble.flags.front() = replaced(preamble.flags.front(), "=c++", "=gnu++");
    std::erase(preamble.flags, "-xc");
    return run_tool(command + preamble.flags + preamble.framework.flags + stage(recipe, unit),
                    read_by(preamble));
}

bool Workbench::gcc_accepts(const Recipe& recipe, const std::string& file) {
    const auto unit = std::ranges::find(recipe.units, file, &SourceUnit::file);
    return unit != recipe.units.end() && run_gcc(recipe, *unit, {"-fsyntax-only"}).succeeded();
}

}  // namespace grader
