#include "compile/course_builds.h"

#include <iomanip>
#include <sstream>

#include "analysis/outline/outline.h"
#include "compile/plain_build.h"
#include "course/files.h"
#include "support/errors.h"
#include "support/file_endings.h"
#include "support/text.h"
#include "support/tokens.h"
#include "toolchain/libraries.h"

namespace grader {
namespace {

void refuse_if_exposed(const fs::path& folder, std::string_view what, std::string_view remedy) {
    for (const fs::path& readable : tool_layout().readable) {
        if (!is_within(folder, readable)) continue;
        throw InputError("the {} {} lies beneath {}, which students' code may read while it compiles; {}",
                         what, folder.string(), readable.string(), remedy);
    }
}

}  // namespace

CourseBuilds::CourseBuilds(const Assignment& assignment, bool hidden_tests, SourceLister list_sources)
    : assignment_(assignment), hidden_tests_(hidden_tests), list_sources_(std::move(list_sources)) {
    refuse_if_exposed(assignment.course.root, "course", "move it elsewhere");
    refuse_if_exposed(cache_.root(), "cache", "set XDG_CACHE_HOME to another folder");
    for (const std::string& name : assignment.libraries) {
        if (const std::string lack = lack_of_library(name); !lack.empty())
            throw Fault("{} needs {}", assignment.id, lack);
    }
}

const CourseInputs& CourseBuilds::inputs() {
    const std::scoped_lock lock(reading_);
    if (!inputs_) inputs_ = read_course_inputs(assignment_, list_sources_(), hidden_tests_, tools_, cache_);
    return *inputs_;
}

CacheKey CourseBuilds::key(const std::string& kind, const Words& more_inputs) {
    return {kind, Words{tools_.grader_stamp, inputs().assignment_hash, inputs().system_hash,
                        assignment_.course.is_kit ? "kit" : "course"} +
                      more_inputs};
}

fs::path CourseBuilds::prelude(const Preamble& preamble) {
    const FrameworkSetup& framework = preamble.framework;
    const Words headers = framework.header.empty() ? Words{tools_.prelude}
                                                   : Words{"-include", tools_.prelude, framework.header};
    const Words command = tools_.sanitized_compile() + preamble.flags + framework.flags +
                          framework.sanitizer_flags + Words{"-fpch-instantiate-templates",
                                                            "-fpch-codegen",
                                                            "-Xclang",
                                                            "-fno-pch-timestamp",
                                                            "-x",
                                                            "c++-header"} +
                          headers;
    const Words made_from = command + Words{tools_.stamp, read_file(tools_.prelude), framework.digest};
    return cache_.open_file({"prelude.pch", made_from}, [&](const fs::path& draft) {
        build_trusted(command + Words{"-o", draft}, draft.parent_path(),
                      framework.header.empty() ? fs::path() : assignment_.tests_folder());
    });
}

fs::path CourseBuilds::prelude_library(const Preamble& preamble) {
    const fs::path header = prelude(preamble);
    return cache_.open_file({"prelude.so", {header.filename()}}, [&](const fs::path& draft) {
        build_trusted(
            tools_.sanitized_compile() + preamble.flags + Words{"-g0", "-c", header, "-o", "prelude.o"},
            draft.parent_path(), {});
        build_trusted(tools_.link_library({"prelude.o"}, draft), draft.parent_path(), {});
    });
}

Words CourseBuilds::link_program(const Words& inputs, const fs::path& program) {
    const std::string line = cache_.memo({"link-command", {tools_.grader_stamp}}, [&] {
        const Words asking =
            tools_.plain_compile() + Words{"-###", "-pthread", "-Xlinker", "INPUTS", "-o", "PROGRAM"};
        const Finished told = run({.command = asking + tools_.program_link_flags()}, ample_budget);
        if (!told.succeeded())
            throw Fault("the compiler cannot say how to link: {}", clipped(told.errors, 2000));
        return Memo{lines_of(told.errors).back()};
    });
    Words command;
    std::istringstream words(line);
    for (std::string word; words >> std::quoted(word);) {
        if (word == "INPUTS") {
            command = std::move(command) + inputs;
        } else {
            command.push_back(word == "PROGRAM" ? program.string() : word);
        }
    }
    return command + Words{"--no-fork", "--no-threads"};
}

const std::map<std::string, std::string>& CourseBuilds::spare_functions() {
    std::call_once(finding_spares_, [&] {
        const Words built = assignment_.files() + assignment_.given;
        for (const fs::path& file : starter_files(assignment_)) {
            const std::string name = file.lexically_relative(assignment_.starter_folder());
            if (!is_source_file(name) || contains(built, name)) continue;
            const std::string text = with_line_feeds(read_input(file));
            if (defines_main(text)) continue;
            for (const Piece& piece : outline_of_text(name, text)) {
                if (piece.body) spare_functions_.emplace(piece.name, name);
            }
        }
    });
    return spare_functions_;
}

/// One library of ours that needs them all, since libNAME.so may be a script that only a linker can read.
Words CourseBuilds::system_libraries() {
    if (assignment_.libraries.empty()) return {};
    return {cache_.open_file(key("libraries.so"), [&](const fs::path& draft) {
        Words command = tools_.plain_compile() + tools_.program_link_flags() + Words{"-shared", "-o", draft};
        const Words whole =
            Words{"--no-as-needed", "--whole-archive"} + library_link_flags(assignment_.libraries);
        for (const std::string& flag : whole + Words{"--no-whole-archive"})
            command = command + Words{"-Xlinker", flag};
        const Finished linked = run({.command = command, .folder = draft.parent_path()}, ample_budget);
        if (linked.succeeded()) return;
        require_fit_machine(draft.parent_path());
        throw Fault("{} needs {} as a shared library, or as an archive that was compiled with -fPIC: {}",
                    assignment_.id, listed(assignment_.libraries), first_error_in(linked.errors));
    })};
}

bool CourseBuilds::objects_fit_in_library(const Question& question) {
    const std::string answer = cache_.memo(key("objects-fit", question.objects), [&] {
        Words files;
        for (const std::string& name : question.objects)
            files.push_back(fs::absolute(assignment_.starter_folder() / name));
        return Memo{fit_in_library(files, tools_) ? "yes" : "no"};
    });
    if (answer == "no" && std::ranges::any_of(question.criteria, &Criterion::is_about_leaks))
        throw InputError(
            "{}:{}: the objects of {} can be linked only into a plain build, in which no leak can be found. "
            "Compile them with -fPIC, or remove the criterion by leaks",
            assignment_.scheme_file().string(), question.line, question.id);
    return answer == "yes";
}

Host CourseBuilds::bare_host() {
    return {tools_.worker, Words{prelude_library({language_flags(assignment_)})} + system_libraries()};
}

}  // namespace grader
