#include "compile/frameworks.h"

#include <algorithm>
#include <sstream>

#include "course/files.h"
#include "support/errors.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {
namespace {

/// The settings that a suite makes before it includes its framework, which by then would be too late.
void add_settings(const std::string& text, Words& flags) {
    for (const std::string& line : lines_of(text)) {
        std::istringstream words(line);
        std::string directive;
        std::string name;
        std::string value;
        if (!(words >> directive >> name) || directive != "#define" ||
            !(name.starts_with("CATCH_CONFIG_") || name.starts_with("DOCTEST_CONFIG_")))
            continue;
        if (name.ends_with("_MAIN") || name.ends_with("_RUNNER") ||
            name.find("_IMPLEMENT") != std::string::npos)
            continue;
        words >> value;
        const std::string flag = fmt::format("-D{}={}", name, value.starts_with("//") ? "" : value);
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
    if (!reads("catch2/catch_") && !reads("catch2/matchers/")) return "<catch2/catch.hpp>";
    setup.libraries = {tools.library("Catch2")};
    if (fs::exists(setup.libraries.front())) return "<catch2/catch_all.hpp>";
    throw Fault(
        "the suite needs Catch2 3, which is not installed; install it, or use its catch_amalgamated.hpp and "
        ".cpp beside the suite");
}

}  // namespace

FrameworkSetup set_up_framework(const Question& question, const Assignment& assignment,
                                const CourseInputs& inputs, const Toolchain& tools, Cache& cache) {
    FrameworkSetup setup;
    const bool is_students = question.kind == QuestionKind::tests;
    if ((question.kind != QuestionKind::suite && !is_students) || question.framework == Framework::exit_code)
        return setup;
    const std::string name = name_of(question.framework);
    std::vector<Inputs> suites =
        inputs.own_tests.contains(question.id) ? inputs.own_tests.at(question.id) : std::vector<Inputs>();
    for (const bool hidden : {false, true}) {
        for (const fs::path& suite : assignment.suite_files(question, hidden)) {
            if (inputs.linked.contains(suite)) suites.push_back(inputs.linked.at(suite));
        }
    }
    // A student may use gMock, whether or not the staff do.
    Words others = is_students && fs::exists(tools.library("gmock")) ? Words{"gmock/"} : Words();
    for (const Inputs& read : suites) {
        others = others + read.others;
        for (const fs::path& file : read.own) {
            if (contains(Words{"catch.hpp", "catch_amalgamated.hpp", "doctest.h"},
                         file.filename().string())) {
                if (setup.vendored.empty()) setup.vendored = file;
            } else if (is_named_within(file, assignment.tests_folder())) {
                add_settings(read_input(file), setup.flags);
            }
        }
    }
    const fs::path folder = tools.prelude.parent_path() / "frameworks";
    setup.header = folder / (name + ".h");
    setup.sources = {folder / (name + ".cpp")};
    const fs::path unchecked = folder / "unchecked.txt";
    setup.readable = {setup.header, unchecked};
    setup.flags.push_back("-fsanitize-ignorelist=" + unchecked.string());
    std::string header;
    if (setup.vendored.empty()) {
        header = use_installed(question.framework, others, tools, setup);
    } else {
        // A copy, so that students' code may read it, and so that every course with this text shares its
        // builds.
        const std::string text = read_input(setup.vendored);
        setup.readable.push_back(cache.open_file("framework-" + Hash().add(text).hex().substr(0, 32) + ".hpp",
                                                 [&](const fs::path& draft) { write_file(draft, text); }));
        header = '"' + setup.readable.back().string() + '"';
        if (setup.vendored.stem() == "catch_amalgamated") {
            setup.sources.push_back(fs::path(setup.vendored).replace_extension(".cpp"));
            setup.flags.emplace_back("-DCATCH_AMALGAMATED_CUSTOM_MAIN");
        }
    }
    setup.flags.push_back("-DGRADER_FRAMEWORK_HEADER=" + header);
    Hash digest = Hash().add(joined(setup.flags, " ")).add(read_file(setup.header)).add(read_file(unchecked));
    for (const std::string& source : setup.sources) digest.add(read_input(source));
    for (const std::string& file : setup.libraries + Words{tools.header(header.substr(1, header.size() - 2))})
        digest.add(identity_of(file));
    setup.digest = digest.hex();
    return setup;
}

}  // namespace grader
