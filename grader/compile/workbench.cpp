#include "compile/workbench.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>

#include "compile/adapter_source.h"
#include "explain/messages.h"
#include "model/compilation_json.h"
#include "model/owner.h"
#include "support/errors.h"
#include "support/text.h"
#include "toolchain/libraries.h"
#include "toolchain/symbols.h"

namespace grader {
namespace {

constexpr const char* gcc_output = "gcc.s";

bool compiler_crashed(const Finished& finished) {
    return finished.exit.signal != 0 || finished.exit.code > 1;
}

bool is_short_of_stack() {
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    return limit.rlim_max < stack_bytes;
}

/// Of the copies of an inline function, the linker keeps the first. That must be a suite's, and not the
/// student's.
Words in_linking_order(const Recipe& recipe, Words objects) {
    if (recipe.target.question().shares_process) std::ranges::reverse(objects);
    return objects;
}

/// Clang deletes an object that it cannot finish, so that is held open to see how large it grew.
class ObjectFile {
public:
    explicit ObjectFile(const fs::path& path)
        : file_(open(path.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, 0600)) {
        fchmod(file_.get(), 0666);  // For a sandbox user.
    }

    bool is_at_limit() const {
        struct stat facts{};
        return fstat(file_.get(), &facts) == 0 && std::cmp_greater_equal(facts.st_size, largest_tool_output);
    }

private:
    Descriptor file_;
};

}  // namespace

Workbench::Workbench(CourseBuilds& builds, Isolation isolation)
    : builds_(builds), isolation_(std::move(isolation)) {
    for (const fs::path& folder : {student_, adapter_, output_}) fs::create_directory(folder);
    if (isolation_.mode == Isolation::Mode::user) chmod(scratch_->path().c_str(), 0711);
}

void Workbench::stage(const std::string& file, const std::string& text) {
    if (const auto known = on_disk_.find(file); known != on_disk_.end() && known->second == text) return;
    const fs::path path = (student_ / file).lexically_normal();
    if (!path.string().starts_with(student_.string() + "/"))
        throw Fault("'{}' lies outside the submission", file);
    write_file(path, on_disk_[file] = text);
}

Words Workbench::stage(const Recipe& recipe, const SourceUnit& unit) {
    for (const auto& [file, text] : recipe.texts) stage(file, text);
    const fs::path student = student_from_output;
    const fs::path adapter = adapter_from_output;
    if (unit.role == SourceUnit::Role::bare) return {student / unit.file};
    for (const std::string& name : assignment_.given) {
        if (!on_disk_.contains(name)) stage(name, read_input(assignment_.starter_folder() / name));
    }
    Words flags = include_flags(assignment_, student);
    for (const std::string& header : recipe.headers) flags = flags + Words{"-include", header};
    if (unit.role == SourceUnit::Role::suite)
        flags = flags + suite_search_flags(assignment_, student / TestFile("").key());
    if (unit.role != SourceUnit::Role::adapter) return flags + Words{student / unit.file};

    const fs::path calls = staged(recipe.adapter.calls_file);
    if (!fs::exists(adapter_ / calls)) {
        for (const fs::path& file : recipe.adapter.all) write_file(adapter_ / staged(file), read_input(file));
    }
    write_file(adapter_ / "adapter.cpp", adapter_text(assignment_, recipe, calls));
    return flags + Words{"-idirafter", adapter / calls.parent_path(), adapter / "adapter.cpp"};
}

Preamble Workbench::preamble_of(const Recipe& recipe, const SourceUnit& unit) {
    if (unit.is_c()) return {flags_for_file(assignment_, unit.file)};
    if (unit.role == SourceUnit::Role::suite)
        return {language_flags(assignment_, recipe.framework.least_year), recipe.framework};
    return {language_flags(assignment_, unit.role == SourceUnit::Role::adapter ? adapter_standard : 0)};
}

std::vector<fs::path> Workbench::read_by(const Preamble& preamble) const {
    std::vector<fs::path> readable = preamble.framework.readable;
    readable.push_back(builds_.tools().harness_root);
    return readable;
}

Budget Workbench::tool_budget() const {
    return {assignment_.limits.compile_cpu_seconds, assignment_.limits.compile_memory_mb};
}

Finished Workbench::run_tool(const Words& command, std::vector<fs::path> also_readable) {
    also_readable.push_back(scratch_->path());
    return run_confined(command, isolation_, std::move(also_readable), output_, tool_budget());
}

Finished Workbench::run_forked(const Words& command, const Words& arguments,
                               std::vector<fs::path> also_readable) {
    also_readable.push_back(scratch_->path());
    const Policy policy = tool_policy(isolation_, std::move(also_readable), output_);
    const std::shared_ptr<Zygote> compiler =
        builds_.zygotes().lease(builds_.waiting_room().launch_of(command, builds_.tools().prelude));
    const auto start = [&](const std::vector<int>& descriptors) {
        return compiler->start_child(policy, arguments, descriptors);
    };
    return run(command.front(), start, tool_budget());
}

std::string Workbench::why_no_report(const Finished& finished, const Words& command,
                                     const std::vector<fs::path>& readable) {
    if (finished.overrun != Overrun::none)
        return stopped_at_limit("the compiler", finished.overrun, tool_budget());
    require_fit_machine(output_);

    // A crash is the student's doing only if it also happens without our plugin.
    if (compiler_crashed(finished) && compiler_crashed(run_tool(command, readable))) {
        if (is_short_of_stack())
            throw Fault("the compiler crashed, perhaps for want of stack; raise the hard limit to {} MB",
                        stack_bytes >> 20);
        return "the compiler crashed on this file";
    }
    const std::string before_stack_dump = finished.errors.substr(0, finished.errors.find("PLEASE submit"));
    throw Fault("the compiler or the style rules' plugin failed, with {}: {}", finished.exit.text(),
                unless_hidden(before_stack_dump));
}

std::string Workbench::unless_hidden(const std::string& messages) const {
    const auto is_hidden = [](const auto& file) { return is_hidden_file(file.first); };
    if (std::ranges::any_of(on_disk_, is_hidden))
        return "its messages are left out, since they may quote a hidden test";
    return trimmed(clipped(messages, 2000));
}

Compiled Workbench::compile(const Recipe& recipe, std::size_t index) {
    std::string settings =
        fmt::format("{} {} {} {} {} {}", recipe.units.at(index).file, index, recipe.with_prelude,
                    joined(recipe.headers, " "), recipe.before_calls, recipe.check_only);
    for (const Call& call : recipe.calls) settings += call.refusal ? '-' : '+';
    const auto is_current = [&](const auto& file) {
        return !recipe.texts.contains(file.first) || recipe.texts.at(file.first) == file.second;
    };
    for (const Remembered& earlier : remembered_) {
        if (earlier.settings == settings && std::ranges::all_of(earlier.read, is_current))
            return earlier.compiled;
    }
    const Compiled compiled = compile_or_recall(recipe, index, settings);
    if (!compiled.gave_up.empty()) return compiled;
    Remembered& memory =
        remembered_.emplace_back(Remembered{settings, {}, {compiled.report, compiled.object}});
    for (const std::string& file : compiled.report.files_read) {
        if (recipe.texts.contains(file)) memory.read[file] = recipe.texts.at(file);
    }
    return compiled;
}

/// A unit of the course's that reads none of the student's files is the same for everyone, and is compiled
/// once.
Compiled Workbench::compile_or_recall(const Recipe& recipe, std::size_t index, const std::string& settings) {
    const auto is_courses = [&](const std::string& file) {
        return owner_of(file, assignment_.given) != Owner::student;
    };
    const auto afresh = [&] { return compile(recipe, index, analysis_request(assignment_, recipe, index)); };
    if (!is_courses(recipe.units[index].file)) return afresh();

    Words inputs = {recipe.target.question().id, settings,
                    builds_.heeds_zero_fill() ? "either fill" : "pattern"};
    for (const auto& [file, text] : recipe.texts) {
        if (is_courses(file)) inputs = std::move(inputs) + Words{file, text};
    }
    std::optional<Compiled> fresh;
    const std::string kept = builds_.cache().memo(builds_.key("unit", inputs), [&] {
        const Compiled& compiled = fresh.emplace(afresh());
        const bool is_clean = compiled.gave_up.empty() && compiled.report.errors.empty();
        if (!is_clean || !std::ranges::all_of(compiled.report.files_read, is_courses))
            return Memo{.is_repeatable = false};
        return Memo{compilation_text(compiled.report) + '\0' + read_file(compiled.object)};
    });
    if (fresh) return *fresh;
    const std::size_t report_end = kept.find('\0');
    const Compiled recalled{parse_compilation(kept.substr(0, report_end)).value(), new_output(".o")};
    write_file(recalled.object, kept.substr(report_end + 1));
    return recalled;
}

Compiled Workbench::compile(const Recipe& recipe, std::size_t index, AnalysisRequest asked) {
    const SourceUnit& unit = recipe.units.at(index);
    const Toolchain& tools = builds_.tools();
    const Preamble preamble = preamble_of(recipe, unit);
    Compiled compiled{.object = new_output(".o")};
    const bool is_forked = unit.role == SourceUnit::Role::adapter && recipe.with_prelude;
    asked.ends_with_report = recipe.check_only;
    asked.can_fill_with_zeros = builds_.heeds_zero_fill();
    // A suite may have an error in every test, and all of them are taken out in one round.
    Words command = tools.sanitized_compile() + preamble.flags + preamble.framework.flags +
                    preamble.framework.sanitizer_flags +
                    Words{recipe.check_only && !is_forked ? "-fsyntax-only" : "-c",
                          "-fno-temp-file",
                          unit.role == SourceUnit::Role::suite ? "-ferror-limit=2000" : "-ferror-limit=50",
                          "-ftemplate-backtrace-limit=0",
                          "-fno-spell-checking",
                          "-fno-elide-type",
                          fmt::format("-ffile-prefix-map={}/={}", student_from_output, built_at),
                          "-fno-crash-diagnostics",
                          "-Xclang",
                          "-disable-pragma-debug-crash"};
    std::vector<fs::path> readable = read_by(preamble);
    readable.insert(readable.end(), {tools.plugin, tools.prelude});
    if (unit.role != SourceUnit::Role::bare && !unit.is_c() && recipe.with_prelude) {
        readable.push_back(builds_.prelude(preamble));
        command = command + Words{"-include-pch", readable.back(), "-Xclang", "-fno-validate-pch"};
    }
    command = command + stage(recipe, unit);
    const Words flags(command.begin(), command.end() - 1);
    command = command + Words{"-o", compiled.object};

    const fs::path request = adapter_ / "request.json";
    const fs::path report = output_ / "report.json";
    asked.student_folder = fs::path(student_from_output).lexically_normal();
    write_file(request, request_text(asked));
    fs::remove(report);
    const Words arguments = {request, report, adapter_from_output / staged(recipe.adapter.calls_file)};
    Words plugin = {"-fplugin=" + tools.plugin.string()};

    if (!is_forked) {
        for (const std::string& argument : arguments) plugin.push_back("-fplugin-arg-grader-" + argument);
    }

    const ObjectFile object(compiled.object);
    const Finished finished = is_forked
                                  ? run_forked(flags + plugin, arguments + Words{compiled.object}, readable)
                                  : run_tool(command + plugin, readable);
    compiled.exit = finished.exit;
    const auto told = finished.overrun == Overrun::none && fs::exists(report)
                          ? parse_compilation(read_file(report))
                          : std::nullopt;
    if (!told || (told->errors.empty() && !(finished.succeeded() && told->analysis))) {
        // What only explains must never cost a mark, or stop the marking.
        if (asked.clue_search) return compiled;
        if (object.is_at_limit()) {
            compiled.gave_up =
                fmt::format("the compiled code is larger than {} MB", largest_tool_output >> 20);
            return compiled;
        }
        if (finished.overrun == Overrun::none && compiler_crashed(finished) &&
            std::exchange(asked.explains, false))
            return compile(recipe, index, asked);
        compiled.gave_up = why_no_report(finished, command, readable);
        return compiled;
    }
    compiled.report = *told;
    for (Diagnostic& error : compiled.report.errors) {
        if (error.kind == Diagnostic::Kind::machine_fault)
            throw Fault("the compiler failed: {}", unless_hidden(error.message));
        // Clang knows of headers that this C++ library may not have yet.
        if (const std::string& name = error.missing_header;
            !fs::exists(tool_layout().standard_headers / name) && !tool_layout().has_header(name))
            error.missing_header.clear();
        error.message = plainly(error.message, scratch_->path());
        error.note = plainly(error.note, scratch_->path());
        error.library_note = plainly(error.library_note, scratch_->path());
        for (auto& [name, text] : error.facts.texts) text = plainly(text, scratch_->path());
    }
    return compiled;
}

Linked Workbench::link(const Recipe& recipe, const Words& objects) {
    Linked linked{.libraries = {new_output(".so")}};
    linked.complaint = run_linker(in_linking_order(recipe, objects), linked.libraries.back());
    if (!linked.complaint.empty() || !recipe.has_several_units()) return linked;

    // This library is searched last, so it may define even those that the worker turns out to have.
    constexpr std::size_t most_missing = 5000;
    Words addresses;
    for (const std::string& symbol : undefined_symbols(linked.libraries.back())) {
        const bool is_supplied = std::ranges::any_of(
            std::array{"__", "_ZSt", "_ZNSt", "_ZNKSt", "_ZN7testing", "_ZN5Catch", "harness_solution_"},
            [&](const char* start) { return symbol.starts_with(start); });
        if (is_supplied || !std::ranges::all_of(symbol, is_name_byte) || addresses.size() == most_missing)
            continue;
        addresses.push_back(fmt::format("--defsym={}={:#x}", symbol,
                                        first_missing_address + missing_address_step * addresses.size()));
        linked.missing.push_back(symbol);
    }
    linked.libraries.insert(linked.libraries.begin(), new_output(".so"));
    linked.complaint = run_linker(addresses, linked.libraries.front());
    return linked;
}

std::string Workbench::run_linker(const Words& inputs, const fs::path& library) {
    const bool with_libgcc = std::ranges::any_of(
        inputs, [](const std::string& input) { return input.ends_with(".o") && may_need_libgcc(input); });
    const Finished finished = run_tool(builds_.tools().link_library(inputs, library, with_libgcc), {});
    if (finished.succeeded()) return "";
    if (finished.overrun != Overrun::none)
        return stopped_at_limit("the linker", finished.overrun, tool_budget());
    require_fit_machine(output_);
    // The code is to blame only if the linker can do the same job without it.
    const Finished without = run_tool(builds_.tools().link_library({}, new_output(".so"), with_libgcc), {});
    if (!without.succeeded())
        throw Fault("the linker failed, with {}: {}", without.exit.text(), clipped(without.errors, 2000));
    return clipped(plainly(trimmed(finished.errors), scratch_->path()), 400);
}

Finished Workbench::compile_plainly(const Recipe& recipe, const SourceUnit& unit, PlainWay way,
                                    const fs::path& object) {
    const Toolchain& tools = builds_.tools();
    const std::string renaming = fmt::format("-ffile-prefix-map={}/={}", student_from_output, built_at);
    if (way == PlainWay::by_gcc) {
        Finished compiled = run_gcc(recipe, unit, {"-fPIC", "-fsigned-char", "-gdwarf-4", "-g1", renaming});
        if (!compiled.succeeded()) return compiled;
        return run_tool(tools.plain_compile() + Words{"-fno-temp-file", "-c", gcc_output, "-o", object}, {});
    }
    // A missing return and an endless loop do what they seem to, as they do with g++.
    const Words compile = tools.plain_compile() + Words{way == PlainWay::optimised ? "-O2" : "-O0",
                                                        "-fno-strict-return",
                                                        "-fno-finite-loops",
                                                        "-Wno-everything",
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

PlainProgram Workbench::build_plainly(const Recipe& recipe, PlainWay way, const PlainLink& link) {
    const Toolchain& tools = builds_.tools();
    const auto failure = [&](const Finished& finished) {
        require_fit_machine(output_);
        return PlainProgram{.complaint = clipped(plainly(finished.errors, scratch_->path()), 2000),
                            .gave_up = finished.overrun != Overrun::none || compiler_crashed(finished)};
    };
    Words objects;
    for (const SourceUnit& unit : recipe.units) {
        objects.push_back(new_output(".o"));
        const Finished compiled = compile_plainly(recipe, unit, way, objects.back());
        if (!compiled.succeeded()) return failure(compiled);
    }
    const fs::path program = new_output("");
    const Words files = link.files + Words{tools.plain_library};
    const Words inputs = in_linking_order(recipe, objects) + link.flags + files;
    const Finished linked =
        run_tool(builds_.link_program(inputs + library_link_flags(assignment_.libraries), program),
                 {files.begin(), files.end()});
    if (!linked.succeeded()) return failure(linked);
    fs::permissions(program, fs::perms::owner_exec | fs::perms::others_exec, fs::perm_options::add);
    return {program};
}

Finished Workbench::run_gcc(const Recipe& recipe, const SourceUnit& unit, const Words& flags) {
    const Toolchain& tools = builds_.tools();
    const Words start = tools.gcc_compile(unit.is_c());
    if (!fs::exists(start.front())) return {.exit = {.code = EXIT_FAILURE}};
    const Words command = start + flags + Words{"-iquote", tools.harness_root, "-o", output_ / gcc_output};
    Preamble preamble = preamble_of(recipe, unit);
    preamble.flags.front() = replaced(preamble.flags.front(), "=c++", "=gnu++");
    std::erase(preamble.flags, "-xc");
    return run_tool(command + preamble.flags + preamble.framework.flags + stage(recipe, unit),
                    read_by(preamble));
}

bool Workbench::gcc_accepts(const Recipe& recipe, std::size_t index) {
    return run_gcc(recipe, recipe.units.at(index), {"-fsyntax-only"}).succeeded();
}

}  // namespace grader
