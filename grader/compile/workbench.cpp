#include "compile/workbench.h"

#include <sys/stat.h>

#include <algorithm>

#include "compile/adapter_source.h"
#include "model/owner.h"
#include "support/errors.h"

namespace grader {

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
    for (const std::string& header : recipe.headers) {
        if (!unit.is_c(assignment_) || header.ends_with(".h")) flags = flags + Words{"-include", header};
    }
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
    Preamble preamble;
    if (unit.is_c(assignment_)) {
        preamble.flags = flags_for_file(assignment_, unit.file);
        // An empty array in the course's own harness, as in munit, is no fault of the student's.
        if (owner_of(unit.file, assignment_.given) != Owner::student)
            preamble.framework.sanitizer_flags = {"-fno-sanitize=vla-bound"};
    } else if (unit.role == SourceUnit::Role::suite) {
        preamble = {language_flags(assignment_, recipe.framework.least_year), recipe.framework};
    } else {
        preamble.flags =
            language_flags(assignment_, unit.role == SourceUnit::Role::adapter ? adapter_standard : 0);
    }
    if (assignment_.sanitizes_only_memory)
        preamble.framework.sanitizer_flags.emplace_back("-fno-sanitize=undefined");
    return preamble;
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

bool compiler_crashed(const Finished& finished) {
    return finished.exit.signal != 0 || finished.exit.code > 1;
}

Words in_linking_order(const Recipe& recipe, Words objects) {
    if (recipe.target.question().shares_process) std::ranges::reverse(objects);
    return objects;
}

}  // namespace grader
