#include "compile/course_builds.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "compile/staff_code.h"
#include "course/signature.h"
#include "support/errors.h"
#include "support/hash.h"
#include "support/installation.h"
#include "support/parallel.h"
#include "support/text.h"

namespace grader {
namespace {

std::string cache_name(std::string_view kind, const Hash& inputs) {
    return fmt::format("{}-{}", kind, inputs.hex().substr(0, 32));
}

void refuse_if_exposed(const fs::path& folder, std::string_view what, std::string_view remedy) {
    for (const fs::path& readable : tool_layout().readable) {
        if (!is_within(folder, readable)) continue;
        throw InputError("the {} {} lies beneath {}, which students' code may read while it compiles; {}",
                         what, folder.string(), readable.string(), remedy);
    }
}

}  // namespace

std::string solution_symbol(const Question& question) { return "harness_solution_" + question.function; }

CourseBuilds::CourseBuilds(const Assignment& assignment, bool hidden_tests,
                           std::function<void(const std::string&)> on_progress)
    : assignment_(assignment), hidden_tests_(hidden_tests), on_progress_(std::move(on_progress)) {
    refuse_if_exposed(assignment.course.root, "course", "move it elsewhere");
    refuse_if_exposed(cache_.root(), "cache", "set XDG_CACHE_HOME to another folder");
}

const CourseInputs& CourseBuilds::inputs() {
    const std::scoped_lock lock(reading_);
    if (!inputs_) inputs_ = read_course_inputs(assignment_, hidden_tests_, tools_, cache_);
    return *inputs_;
}

const FrameworkSetup& CourseBuilds::framework_of(const Target& target) {
    const CourseInputs& read = inputs();
    const Question& question = *target.questions.front();
    const std::scoped_lock lock(reading_);
    if (!frameworks_.contains(question.id))
        frameworks_[question.id] = set_up_framework(question, assignment_, read, tools_, cache_);
    return frameworks_.at(question.id);
}

fs::path CourseBuilds::prelude(const Preamble& preamble) {
    const FrameworkSetup& framework = preamble.framework;
    const Words command = tools_.sanitized_compile() + preamble.flags + framework.flags +
                          Words{"-fpch-instantiate-templates",
                                "-fpch-codegen",
                                "-Xclang",
                                "-fno-pch-timestamp",
                                "-x",
                                "c++-header"} +
                          (framework.header.empty() ? Words{tools_.prelude}
                                                    : Words{"-include", tools_.prelude, framework.header});
    const Hash made_from = Hash()
                               .add(tools_.stamp)
                               .add(read_file(tools_.prelude))
                               .add(framework.digest)
                               .add(joined(command, " "));
    return cache_.open_file(cache_name("prelude", made_from) + ".pch", [&](const fs::path& draft) {
        build_trusted(command + Words{"-o", draft}, draft.parent_path(),
                      framework.header.empty() ? fs::path() : assignment_.tests_folder());
    });
}

fs::path CourseBuilds::prelude_library(const Preamble& preamble) {
    const fs::path header = prelude(preamble);
    return cache_.open_file(header.stem().string() + ".so", [&](const fs::path& draft) {
        build_trusted(
            tools_.sanitized_compile() + preamble.flags + Words{"-g0", "-c", header, "-o", "prelude.o"},
            draft.parent_path(), {});
        build_trusted(tools_.link_library({"prelude.o"}, draft), draft.parent_path(), {});
    });
}

/// A program, since the installed frameworks are not built to be part of a library.
fs::path CourseBuilds::worker_with(const FrameworkSetup& framework) {
    const fs::path worker = tools_.worker.string() + ".so";
    const Words compile = tools_.plain_compile() + language_flags(assignment_, 2014) + framework.flags +
                          Words{"-iquote", tools_.harness_root};
    const std::string made_from = joined(compile, " ") + framework.digest;
    Words objects;
    for (const std::string& source : framework.sources) {
        objects.push_back(cache_.file(
            cache_name("driver",
                       Hash().add(tools_.stamp).add(made_from).add(fs::path(source).filename().native())) +
                ".o",
            [&](const fs::path& draft) {
                if (on_progress_ && objects.empty())
                    on_progress_(fmt::format("Compiling the test framework of {}. This happens once.",
                                             assignment_.id));
                build_trusted(compile + Words{"-c", source, "-o", draft}, draft.parent_path(),
                              assignment_.tests_folder());
            }));
    }
    return cache_.file(
        cache_name("worker", Hash().add(tools_.grader_stamp).add(made_from)), [&](const fs::path& draft) {
            // Only the framework is exported. Its copies of the library's templates have none of our checks.
            build_trusted(
                tools_.plain_compile() + objects + Words{"-Wl,--whole-archive"} + framework.libraries +
                    Words{"-Wl,--no-whole-archive", worker, "-fsanitize=address,undefined", "-Wl,-z,now",
                          "-Wl,--export-dynamic-symbol=*testing*", "-Wl,--export-dynamic-symbol=*Catch*",
                          "-Wl,--export-dynamic-symbol=*doctest*", "-o", draft} +
                    tools_.program_link_flags(),
                draft.parent_path(), {});
        });
}

std::vector<Call> CourseBuilds::calls_of(const std::string& file) {
    const fs::path source = assignment_.calls_file(file);
    const fs::path listing = cache_.file(
        cache_name("calls", Hash()
                                .add(tools_.stamp)
                                .add(joined(assignment_.defines, " "))
                                .add(inputs().calls.at(file).digest)),
        [&](const fs::path& draft) {
            build_trusted(tools_.plain_compile() + suite_flags(assignment_, tools_) +
                              Words{"-DHARNESS_ADAPTER", "-DHARNESS_LIST_CALLS", "-E", "-P", "-xc++", source,
                                    "-o", draft},
                          assignment_.tests_folder(), source);
            const std::string text = read_file(draft);
            write_file(draft, text.substr(std::min(text.find("harness_listed_call"), text.size())));
        });
    std::vector<Call> calls;
    std::istringstream words(read_file(listing));
    for (std::string word; words >> word;) {
        Call call;
        if (!word.ends_with("harness_listed_call") ||
            !(words >> std::quoted(call.question) >> std::quoted(call.name) >> call.line))
            continue;
        const Question* question = assignment_.question(call.question);
        if (question == nullptr || question->file != file)
            throw InputError("{}:{}: marks.toml has no question '{}' in {}", source.string(), call.line,
                             call.question, file);
        if (std::ranges::count(calls, call.name, &Call::name) > 0)
            throw InputError("{}:{}: another CALL is already named '{}'", source.string(), call.line,
                             call.name);
        calls.push_back(std::move(call));
    }
    for (const Question* question : assignment_.questions()) {
        if (question->kind == QuestionKind::function && question->file == file &&
            std::ranges::count(calls, question->id, &Call::question) == 0)
            throw InputError("{}:{}: the question '{}' has no CALL in {}", assignment_.scheme_file().string(),
                             question->line, question->id, source.string());
    }
    return calls;
}

Host CourseBuilds::host_for(const Target& target) {
    if (target.kind == QuestionKind::contest) return {tools_.worker};
    const FrameworkSetup& framework = framework_of(target);
    Host host{framework.header.empty() ? tools_.worker : worker_with(framework),
              {prelude_library({language_flags(assignment_), framework})}};
    if (const Question& question = *target.questions.front(); !question.checker.empty())
        host.checker = checker_command(*this, question);
    if (target.kind != QuestionKind::function) return host;
    if (assignment_.standard_year() < adapter_standard)
        host.preloaded.push_back(prelude_library({language_flags(assignment_, adapter_standard)}));
    host.test_program = test_program();
    return host;
}

void CourseBuilds::refuse_suites_that_skip_the_calls(bool even_in_part) {
    for (const auto& [source, read] : inputs().suites) {
        Words names;
        for (const fs::path& file : read.own) names.push_back(file.filename());
        for (const fs::path& file : read.missing) names.push_back(file.filename());
        if (!even_in_part &&
            std::ranges::any_of(names, [](const std::string& name) { return name.ends_with("_calls.h"); }))
            continue;
        for (const auto& [header, calls] : inputs().calls) {
            if (!contains(names, fs::path(header).filename().string()) ||
                read_input(source).find("TEST") == std::string::npos)
                continue;
            throw InputError(
                R"({} includes the student's {}, but a question about a function reaches that only through CALLs. To run such a suite as it is, use kind = "suite" in {})",
                source.string(), header, assignment_.scheme_file().string());
        }
    }
}

fs::path CourseBuilds::test_program() {
    refuse_suites_that_skip_the_calls(false);
    try {
        return build_test_program();
    } catch (const BrokenCourse&) {
        // A suite with CALLs may read the starter's header for its types, so long as that builds.
        refuse_suites_that_skip_the_calls(true);
        throw;
    }
}

fs::path CourseBuilds::build_test_program() {
    for (const auto& [file, read] : inputs().calls)
        calls_of(file);  // Its refusals say more than the compiler's.
    std::vector<fs::path> sources;
    Words objects;
    for (const auto& [source, read] : inputs().suites) {
        // A relative path keeps the course's place out of the object, which other copies of it then share.
        sources.push_back(source.lexically_relative(assignment_.tests_folder()));
        objects.push_back(cache_name("object", Hash()
                                                   .add(tools_.stamp)
                                                   .add(joined(language_flags(assignment_, 2020), " "))
                                                   .add(sources.back().native())
                                                   .add(read.digest)
                                                   .add(read.system_digest)) +
                          ".o");
    }
    return cache_.file(cache_name("suite", Hash().add(joined(objects, " "))), [&](const fs::path& draft) {
        if (on_progress_)
            on_progress_(fmt::format("Compiling the tests of {}. This happens once.", assignment_.id));
        in_parallel(
            sources.size(), jobs_for_memory(assignment_.limits.compile_memory_mb), [&](std::size_t index) {
                objects[index] = cache_.file(objects[index], [&](const fs::path& object) {
                    build_trusted(tools_.plain_compile() + suite_flags(assignment_, tools_) +
                                      Words{"-c", sources[index], "-o", object},
                                  assignment_.tests_folder(), assignment_.tests_folder() / sources[index]);
                });
            });
        Words libraries = {library_folder() / "libharness_properties.a",
                           library_folder() / "libharness_suite.a"};
        for (const char* name : {"rapidcheck", "gmock", "gtest"}) {
            if (fs::exists(tools_.library(name))) libraries.push_back(tools_.library(name));
        }
        // It starts sooner so, but a shared framework must share the C++ library too.
        if (tools_.library("gtest").extension() == ".a")
            libraries = libraries + Words{"-static-libstdc++", "-static-libgcc"};
        build_trusted(
            tools_.plain_compile() + objects + libraries + tools_.program_link_flags() + Words{"-o", draft},
            draft.parent_path(), assignment_.tests_folder());
    });
}

fs::path CourseBuilds::solution_library(const Question& question) {
    const Hash made_from = Hash().add(tools_.stamp).add(inputs().machine_hash).add(question.id);
    return cache_.open_file(cache_name("solution", made_from) + ".so", [&](const fs::path& draft) {
        const fs::path folder = draft.parent_path();
        const fs::path solution = assignment_.solution_folder() / question.file;
        const std::vector<Target> targets = assignment_.targets();
        Words other_units;
        for (const std::string& name :
             std::ranges::find(targets, question.file, &Target::file)->files + assignment_.given) {
            const fs::path file = (contains(assignment_.given, name) ? assignment_.starter_folder()
                                                                     : assignment_.solution_folder()) /
                                  name;
            if (is_source_file(name) && !mentions(read_input(solution), file.filename().string()))
                other_units.push_back(file);
        }
        write_file(folder / "exports",
                   fmt::format("{{ global: {}; local: *; }};\n", solution_symbol(question)));
        write_file(
            folder / "export.cpp",
            fmt::format("#include \"{0}\"\nnamespace harness_export {{\n{1} asm(\"{2}\");\n{1} {{ "
                        "return ::{3}({4}); }}\n}}\n",
                        question.file, question.signature, solution_symbol(question), question.function,
                        joined(parameter_names(question.signature, question.function), ", ")));
        try {
            build_trusted(tools_.plain_compile() + solution_flags(assignment_) +
                              Words{"-O1", "-shared", "-s", "-ffunction-sections", "-fdata-sections",
                                    "-Wl,--gc-sections", "-Wl,--allow-multiple-definition", "export.cpp",
                                    "-Wl,--version-script=exports", "-o", draft} +
                              other_units + tools_.program_link_flags(),
                          folder, solution);
        } catch (const BrokenCourse& broken) {
            throw BrokenCourse(
                fmt::format("{}:{}: the solution does not build with the signature of '{}': {}",
                            assignment_.scheme_file().string(), question.line, question.id,
                            question.signature),
                broken.detail);
        }
    });
}

}  // namespace grader
