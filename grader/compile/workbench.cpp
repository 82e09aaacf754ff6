#include "compile/workbench.h"

#include <sys/resource.h>
#include <sys/stat.h>

#include "compile/adapter_source.h"
#include "explain/messages.h"
#include "model/compilation_json.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

bool compiler_crashed(const Finished& finished) {
    const bool abnormal = finished.exit.signal != 0 || finished.exit.code > 1 ||
                          finished.errors.find("command failed") != std::string::npos;
    return abnormal && !shows_machine_fault(finished.errors);
}

rlimit inherited_limit(int resource) {
    rlimit limit{};
    getrlimit(resource, &limit);
    return limit;
}

/// Whether it met the sandbox's limit on a file's size, and not a lower one of the machine's.
bool wrote_too_much(const Finished& finished) {
    return inherited_limit(RLIMIT_FSIZE).rlim_max >= largest_tool_output &&
           finished.errors.find("File too large") != std::string::npos;
}

}  // namespace

Workbench::Workbench(CourseBuilds& builds, Isolation isolation)
    : builds_(builds), isolation_(std::move(isolation)) {
    for (const fs::path& folder : {student_, adapter_, output_}) fs::create_directory(folder);
    if (isolation_.mode == Isolation::Mode::user) chmod(scratch_->path().c_str(), 0711);
}

void Workbench::stage(const std::string& file, const std::string& text) {
    const fs::path path = (student_ / file).lexically_normal();
    if (!path.string().starts_with(student_.string() + "/"))
        throw Fault("'{}' lies outside the submission", file);
    write_file(path, text);
}

/// The course's files keep their whole paths beneath the adapter's folder, so that they find one another.
fs::path Workbench::staged(const fs::path& file_of_course) const {
    return adapter_ / file_of_course.lexically_normal().relative_path();
}

Words Workbench::stage(const SourceUnit& unit) {
    for (const auto& [file, text] : unit.texts) stage(file, text);
    if (unit.is_program) return {student_ / unit.file};
    const fs::path calls = staged(assignment_.calls_file(unit.file));
    if (!fs::exists(calls)) {
        for (const std::string& name : assignment_.given)
            stage(name, read_input(assignment_.starter_folder() / name));
        for (const fs::path& file : builds_.inputs().calls.at(unit.file).own)
            write_file(staged(file), read_input(file));
    }
    write_file(adapter_ / "adapter.cpp", adapter_text(assignment_, unit, student_, calls));
    return {"-iquote",
            student_,
            "-idirafter",
            student_,
            "-idirafter",
            calls.parent_path(),
            adapter_ / "adapter.cpp"};
}

Finished Workbench::run_tool(const Words& command, std::vector<fs::path> also_readable) {
    also_readable.push_back(scratch_->path());
    return run_confined(command, isolation_, std::move(also_readable), output_,
                        {assignment_.limits.compile_cpu_seconds, assignment_.limits.compile_memory_mb});
}

std::string Workbench::why_no_report(const Finished& finished, const Words& command,
                                     const std::vector<fs::path>& readable) {
    if (finished.overrun == Overrun::memory) {
        return fmt::format("the compiler was stopped at its limit of {} MB",
                           assignment_.limits.compile_memory_mb);
    }
    if (finished.overrun != Overrun::none) {
        return fmt::format("the compiler was stopped at its limit of {} s",
                           assignment_.limits.compile_cpu_seconds);
    }
    if (wrote_too_much(finished))
        return fmt::format("the compiled code is larger than {} MB", largest_tool_output >> 20);
    // A crash is the student's doing only if it also happens without our plugin.
    if (compiler_crashed(finished) && compiler_crashed(run_tool(command, readable))) {
        if (inherited_limit(RLIMIT_STACK).rlim_max < stack_bytes)
            throw Fault("the compiler crashed, perhaps for want of stack; raise the hard limit to {} MB",
                        stack_bytes >> 20);
        return "the compiler crashed on this file";
    }
    const std::string before_stack_dump = finished.errors.substr(0, finished.errors.find("PLEASE submit"));
    throw Fault("the compiler or the style rules' plugin failed, with {}: {}", finished.exit.text(),
                trimmed(clipped(before_stack_dump, 2000)));
}

Compiled Workbench::compile(const SourceUnit& unit) {
    return compile(unit, analysis_request(assignment_, unit));
}

Compiled Workbench::compile(const SourceUnit& unit, AnalysisRequest asked) {
    asked.student_folder = student_;
    const Toolchain& tools = builds_.tools();
    Words command = tools.sanitized_compile() +
                    Words{unit.check_only ? "-fsyntax-only" : "-c",
                          "-o",
                          output_ / "student.o",
                          "-fno-temp-file",
                          "-ferror-limit=50",
                          "-ftemplate-backtrace-limit=0",
                          "-fno-spell-checking",
                          "-fno-crash-diagnostics",
                          "-Xclang",
                          "-disable-pragma-debug-crash"} +
                    stage(unit);
    std::vector<fs::path> readable = {tools.plugin};
    if (!unit.is_program) readable.insert(readable.end(), {tools.harness_root, tools.prelude});
    if (!unit.is_program && unit.with_prelude) {
        readable.push_back(builds_.prelude());
        command = command + Words{"-include-pch", readable.back(), "-Xclang", "-fno-validate-pch"};
    }

    const fs::path request = adapter_ / "request.json";
    const fs::path report = output_ / "report.json";
    write_file(request, request_text(asked));
    fs::remove(report);
    Words plugin = {"-fplugin=" + tools.plugin.string()};
    for (const fs::path& file : {request, report, staged(assignment_.calls_file(unit.file))})
        plugin.push_back("-fplugin-arg-grader-" + file.string());

    const Finished finished = run_tool(command + plugin, readable);
    Compiled compiled{.cpu_seconds = finished.exit.cpu_seconds};
    const auto told = finished.overrun == Overrun::none && fs::exists(report)
                          ? parse_compilation(read_file(report))
                          : std::nullopt;
    if (!told || (told->errors.empty() && !(finished.succeeded() && told->analysis))) {
        compiled.gave_up = why_no_report(finished, command, readable);
        return compiled;
    }
    compiled.report = *told;
    for (Diagnostic& error : compiled.report.errors) {
        if (error.kind == Diagnostic::Kind::machine_fault)
            throw Fault("the compiler failed: {}", error.message);
        error.message = plainly(error.message, scratch_->path());
        error.note = plainly(error.note, scratch_->path());
    }
    return compiled;
}

std::string Workbench::link() {
    const Finished finished = run_tool(builds_.tools().link_library({output_ / "student.o"}, library()), {});
    if (finished.succeeded()) return "";
    if (finished.overrun != Overrun::none) return "the linker was stopped at its limit";
    const bool about_the_code = finished.errors.find("student.o:") != std::string::npos ||
                                finished.errors.find("symbol") != std::string::npos;
    if (!about_the_code || shows_machine_fault(finished.errors)) {
        throw Fault("the linker failed, with {}: {}", finished.exit.text(), clipped(finished.errors, 2000));
    }
    return clipped(plainly(trimmed(finished.errors), scratch_->path()), 400);
}

bool Workbench::gcc_accepts(const SourceUnit& unit) {
    const Toolchain& tools = builds_.tools();
    if (!fs::exists(tools.gcc)) return false;
    // These are what g++ would pass on. It cannot be run itself, since nothing confined may start a process.
    const Words command = {
        tools.gcc,        "-quiet",       "-imultiarch",      tools.gcc_folder.parent_path().filename(),
        "-D_GNU_SOURCE",  "-std=gnu++20", "-fsyntax-only",    "-w",
        "-Wfatal-errors", "-iquote",      tools.harness_root, "-o",
        output_ / "gcc.s"};
    const Finished finished = run_tool(command + stage(unit), {tools.harness_root});
    if (shows_machine_fault(finished.errors))
        throw Fault("g++ failed: {}", machine_fault_in(finished.errors));
    return finished.succeeded();
}

}  // namespace grader
