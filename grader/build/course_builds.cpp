#include "build/course_builds.h"

#include <algorithm>

#include "scheme/calls.h"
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

bool is_suite_source(const fs::path& file) { return file.extension() == ".cpp" || file.extension() == ".cc"; }

bool is_header(const fs::path& file) { return file.extension() == ".h" || file.extension() == ".hpp"; }

bool is_hidden(const fs::path& file, const Assignment& assignment) {
    return *file.lexically_relative(assignment.tests_folder()).begin() == "hidden";
}

void refuse_if_exposed(const fs::path& folder, std::string_view what, std::string_view remedy) {
    for (const fs::path& readable : Toolchain::system_folders()) {
        if (!is_within(folder, readable)) continue;
        throw InputError("the {} {} lies beneath {}, which students' code may read while it compiles; {}",
                         what, folder.string(), readable.string(), remedy);
    }
}

std::vector<fs::path> files_of_tests(const Assignment& assignment, bool hidden_tests) {
    refuse_if_exposed(assignment.course.root, "course", "move it elsewhere");
    std::vector<fs::path> files;
    for (const auto& entry : fs::directory_iterator(assignment.tests_folder())) {
        if (is_header(entry.path())) files.push_back(entry.path());
    }
    std::sort(files.begin(), files.end());
    for (const std::string& name : assignment.given) files.push_back(assignment.starter_folder() / name);
    std::ranges::copy(files_below(assignment.tests_folder() / "visible"), std::back_inserter(files));
    if (hidden_tests)
        std::ranges::copy(files_below(assignment.tests_folder() / "hidden"), std::back_inserter(files));
    std::erase_if(files, [](const fs::path& file) {
        return file.filename().string().starts_with('.') || file.string().ends_with('~');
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
          test_files_, [&](const fs::path& file) { return is_hidden(file, assignment); })),
      prelude_text_(read_file(tools_.prelude)) {
    refuse_if_exposed(cache_.root(), "cache", "set XDG_CACHE_HOME to another folder");

    const std::string tests = digest_of(test_files_);
    std::vector<fs::path> others = {assignment.scheme_file()};
    for (const std::string& name : assignment.files()) {
        const fs::path starter = assignment.starter_folder() / name;
        if (!is_header(starter) && fs::exists(starter)) others.push_back(starter);
    }
    std::ranges::copy_if(files_below(assignment.solution_folder()), std::back_inserter(others), is_header);
    const Limits& limits = assignment.limits;  // The command line may have lowered them.
    assignment_hash_ = Hash()
                           .add(tests)
                           .add(digest_of(others))
                           .add(fmt::format("{} {}", limits.worker_memory_mb, limits.compile_memory_mb))
                           .hex();
    suite_name_ = cache_name("suite", Hash().add(tools_.stamp).add(tests).add(joined(plain_compile(), " ")));
}

std::string CourseBuilds::digest_of(const std::vector<fs::path>& files) const {
    Hash hash;
    for (const fs::path& file : files)
        hash.add(file.lexically_relative(assignment_.course.root).string()).add(read_input(file));
    return hash.hex();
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
    std::vector<fs::path> inputs = {source};
    std::ranges::copy_if(test_files_, std::back_inserter(inputs), [&](const fs::path& file) {
        return !is_suite_source(file) && (is_hidden(source, assignment_) || !is_hidden(file, assignment_));
    });
    // A relative path keeps the course's place out of the object, which other copies of it then share.
    const Words command =
        plain_compile() + Words{"-c", source.lexically_relative(assignment_.tests_folder())};
    const Words includes = {"-I.", "-I" + tools_.harness_root.string(),
                            "-I" + assignment_.starter_folder().string()};
    return cache_.file(
        cache_name("object", Hash().add(tools_.stamp).add(digest_of(inputs)).add(joined(command, " "))) +
            ".o",
        [&](const fs::path& draft) {
            build_trusted(command + includes + Words{"-o", draft}, assignment_.tests_folder(), source);
        });
}

fs::path CourseBuilds::suite() const {
    return cache_.file(suite_name_, [&](const fs::path& draft) {
        if (on_progress_)
            on_progress_(fmt::format("Compiling the tests of {}. This happens once.", assignment_.id));
        std::vector<fs::path> sources;
        std::ranges::copy_if(test_files_, std::back_inserter(sources), is_suite_source);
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
    const Hash inputs = Hash().add(tools_.stamp).add(assignment_hash_).add(question.id);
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
        build_trusted(
            plain_compile() + Words{"-O1", "-shared", "-s", "-ffunction-sections", "-fdata-sections",
                                    "-Wl,--gc-sections", "-I" + assignment_.solution_folder().string(),
                                    "-I" + assignment_.starter_folder().string(), "export.cpp",
                                    "-Wl,--version-script=exports", "--ld-path=" + tools_.linker.string(),
                                    "-o", draft},
            folder, solution);
    });
}

}  // namespace grader
