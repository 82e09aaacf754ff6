// The workbench's compile of one unit, with the sanitizers and the rules.

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <algorithm>

#include "compile/adapter_source.h"
#include "compile/workbench.h"
#include "explain/messages.h"
#include "model/compilation_json.h"
#include "model/owner.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

bool is_short_of_stack() {
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    return limit.rlim_max < stack_bytes;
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

Compiled Workbench::compile(const Recipe& recipe, std::size_t index, AnalysisRequest asked) {
    const SourceUnit& unit = recipe.units.at(index);
    const Toolchain& tools = builds_.tools();
    const Preamble preamble = preamble_of(recipe, unit);
    Compiled compiled{.object = new_output(".o")};
    const bool is_forked = unit.role == SourceUnit::Role::adapter && recipe.with_prelude;
    asked.ends_with_report = recipe.check_only;
    asked.can_fill_with_zeros = asked.is_watched || builds_.heeds_zero_fill();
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
    if (unit.role != SourceUnit::Role::bare && !unit.is_c(assignment_) && recipe.with_prelude) {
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

}  // namespace grader
