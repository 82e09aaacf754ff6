#include "compile/course_builds.h"

#include <algorithm>

#include "course/calls.h"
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

/// "visible", "hidden" and so on.
fs::path top_folder_of(const fs::path& file, const Assignment& assignment) {
    return *file.lexically_relative(assignment.tests_folder()).begin();
}

bool is_suite_source(const fs::path& file, const Assignment& assignment) {
    const fs::path folder = top_folder_of(file, assignment);
    return (folder == "visible" || folder == "hidden") &&
           (file.extension() == ".cpp" || file.extension() == ".cc");
}

void refuse_if_exposed(const fs::path& folder, std::string_view what, std::string_view remedy) {
    for (const fs::path& readable : Toolchain::system_folders()) {
        if (!is_within(folder, readable)) continue;
        throw InputError("the {} {} lies beneath {}, which students' code may read while it compiles; {}",
                         what, folder.string(), readable.string(), remedy);
    }
}

/// All that a test could open, whether or not it is compiled.
std::vector<fs::path> files_of_tests(const Assignment& assignment, bool hidden_tests) {
    refuse_if_exposed(assignment.course.root, "course", "move it elsewhere");
    std::vector<fs::path> files = files_below(assignment.tests_folder());
    std::erase_if(files, [&](const fs::path& file) {
        const fs::path folder = top_folder_of(file, assignment);
        return file.filename().string().starts_with('.') || file.string().ends_with('~') ||
               folder == "wrong" || folder == "equivalent-mutants.toml" ||
               (folder == "hidden" && !hidden_tests);
    });
    return files;
}

}  // namespace

std::string solution_symbol(const Question& question) { return "harness_solution_" + question.function; }

CourseBuilds::CourseBuilds(const Assignment& assignment, bool hidden_tests,
                           std::function<void(const std::string&)> on_progress)
    : assignment_(assignment),
      on_progress_(std::move(on_progress)),
      test_files_(files_of_tests(assignment, hidden_tests)),
      has_hidden_tests_(std::ranges::any_of(
          test_files_, [&](const fs::path& file) { return top_folder_of(file, assignment) == "hidden"; })),
      prelude_text_(read_file(tools_.prelude)) {
    refuse_if_exposed(cache_.root(), "cache", "set XDG_CACHE_HOME to another folder");

    for (const fs::path& folder :
         {assignment.tests_folder(), assignment.starter_folder(), assignment.solution_folder()}) {
        for (const fs::path& file : files_below(folder)) layout_ += file.native() + "\n";
    }
    std::vector<fs::path> files = test_files_;
    Hash system;
    const auto count_in = [&](const Inputs& inputs) {
        std::ranges::copy(inputs.own, std::back_inserter(files));
        system.add(inputs.system_digest);
        return inputs;
    };
    for (const fs::path& source : test_files_) {
        if (!is_suite_source(source, assignment)) continue;
        const Inputs inputs = count_in(read_by(source, suite_includes()));
        const Hash hash = Hash()
                              .add(tools_.stamp)
                              .add(joined(plain_compile(), " "))
                              .add(source.lexically_relative(assignment.tests_folder()).native());
        object_names_[source] =
            cache_name("object", Hash(hash).add(inputs.digest).add(inputs.system_digest)) + ".o";
    }
    for (const Question* question : assignment.questions()) {
        const std::string& file = question->files.front();
        if (question->kind != QuestionKind::function || call_headers_.contains(file)) continue;
        call_headers_[file] =
            count_in(read_by(assignment.calls_file(file), suite_includes() + Words{"-DHARNESS_ADAPTER"})).own;
        if (const fs::path solution = assignment.solution_folder() / file; fs::exists(solution))
            count_in(read_by(solution, solution_includes()));
    }
    for (const std::string& name : assignment.files() + assignment.given) {
        if (const fs::path starter = assignment.starter_folder() / name; fs::exists(starter))
            files.push_back(starter);
    }
    const Limits& limits = assignment.limits;  // The command line may have lowered them.
    assignment_hash_ = Hash()
                           .add(digest_of(files, assignment.course.root))
                           .add(fmt::format("{} {}", limits.worker_memory_mb, limits.compile_memory_mb))
                           .hex();
    machine_hash_ = system.add(assignment_hash_).hex();
}

Inputs CourseBuilds::read_by(const fs::path& source, const Words& flags) const {
    return inputs_of(plain_compile() + flags + Words{"-xc++", source}, assignment_.tests_folder(),
                     assignment_.course.root, layout_, tools_, cache_);
}

Words CourseBuilds::suite_includes() const {
    return {"-I.", "-I" + tools_.harness_root.string(), "-I" + assignment_.starter_folder().string()};
}

Words CourseBuilds::solution_includes() const {
    return {"-I" + assignment_.solution_folder().string(), "-I" + assignment_.starter_folder().string()};
}

Words CourseBuilds::plain_compile() const {
    return {tools_.compiler, "--gcc-install-dir=" + tools_.gcc_folder.string(),
            "-std=c++20",    "-fPIC",
            "-fsigned-char", "-w"};
}

fs::path CourseBuilds::prelude() const {
    const Words command = tools_.sanitized_compile() + Words{"-fpch-instantiate-templates",
                                                             "-fpch-codegen",
                                                             "-Xclang",
                                                             "-fno-pch-timestamp",
                                                             "-x",
                                                             "c++-header",
                                                             tools_.prelude};
    return cache_.open_file(
        cache_name("prelude", Hash().add(tools_.stamp).add(prelude_text_).add(joined(command, " "))) + ".pch",
        [&](const fs::path& draft) { build_trusted(command + Words{"-o", draft}, draft.parent_path(), {}); });
}

fs::path CourseBuilds::prelude_library() const {
    const fs::path header = prelude();
    return cache_.open_file(header.stem().string() + ".so", [&](const fs::path& draft) {
        build_trusted(tools_.sanitized_compile() + Words{"-g0", "-c", header, "-o", "prelude.o"},
                      draft.parent_path(), {});
        build_trusted(tools_.link_library({"prelude.o"}, draft), draft.parent_path(), {});
    });
}

bool CourseBuilds::is_in_prelude(const std::string& header) const {
    return prelude_text_.find("<" + header + ">") != std::string::npos;
}

fs::path CourseBuilds::suite_object(const fs::path& source) const {
    return cache_.file(object_names_.at(source), [&](const fs::path& draft) {
        // A relative path keeps the course's place out of the object, which other copies of it then share.
        build_trusted(plain_compile() + suite_includes() +
                          Words{"-c", source.lexically_relative(assignment_.tests_folder()), "-o", draft},
                      assignment_.tests_folder(), source);
    });
}

fs::path CourseBuilds::suite() const {
    std::vector<fs::path> sources;
    Hash inputs;
    for (const auto& [source, object] : object_names_) {
        sources.push_back(source);
        inputs.add(object);
    }
    return cache_.file(cache_name("suite", inputs), [&](const fs::path& draft) {
        if (on_progress_)
            on_progress_(fmt::format("Compiling the tests of {}. This happens once.", assignment_.id));
        Words objects(sources.size());
        in_parallel(sources.size(), jobs_for_memory(assignment_.limits.compile_memory_mb),
                    [&](std::size_t index) { objects[index] = suite_object(sources[index]); });
        const auto is_installed = [&](const char* library) {
            return fs::exists(tools_.system_library(library));
        };
        Words libraries = {library_folder() / "libharness_properties.a",
                           library_folder() / "libharness_suite.a"};
        if (is_installed("librapidcheck.a") || is_installed("librapidcheck.so"))
            libraries.emplace_back("-lrapidcheck");
        if (is_installed("libgmock.a")) libraries.emplace_back("-lgmock");
        build_trusted(plain_compile() + objects + libraries +
                          Words{"-lgtest", "-static-libstdc++", "-static-libgcc",
                                "--ld-path=" + tools_.linker.string(), "-o", draft},
                      draft.parent_path(), assignment_.tests_folder());
    });
}

fs::path CourseBuilds::solution_library(const Question& question) const {
    const Hash inputs = Hash().add(tools_.stamp).add(machine_hash_).add(question.id);
    return cache_.open_file(cache_name("solution", inputs) + ".so", [&](const fs::path& draft) {
        const fs::path folder = draft.parent_path();
        const fs::path solution = assignment_.solution_folder() / question.files.front();
        write_file(folder / "exports",
                   fmt::format("{{ global: {}; local: *; }};\n", solution_symbol(question)));
        write_file(folder / "export.cpp",
                   fmt::format("#include \"{0}\"\nnamespace harness_export {{\n{1} asm(\"{2}\");\n{1} {{ "
                               "return ::{3}({4}); }}\n}}\n",
                               question.files.front(), question.signature, solution_symbol(question),
                               question.function,
                               joined(parameter_names(question.signature, question.function), ", ")));
        try {
            build_trusted(plain_compile() + solution_includes() +
                              Words{"-O1", "-shared", "-s", "-ffunction-sections", "-fdata-sections",
                                    "-Wl,--gc-sections", "export.cpp", "-Wl,--version-script=exports",
                                    "--ld-path=" + tools_.linker.string(), "-o", draft},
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
