#include "authoring/survey/objects.h"

#include "authoring/survey/hidden_tests.h"
#include "support/text.h"
#include "toolchain/libraries.h"
#include "toolchain/symbols.h"

namespace grader {
namespace {

std::string name_of_object(const fs::path& file, const OldBuild& build) {
    return build.name_in_work(file).empty() ? build.name_in_tests(file) : build.name_in_work(file);
}

bool has_file(const fs::path& folder, const std::string& name) {
    return !folder.empty() && !name.empty() && fs::is_regular_file(folder / name);
}

/// The file that a recording's placeholder stood for.
fs::path original_of(const fs::path& file, const OldBuild& build, const OldFolders& folders) {
    if (has_file(folders.starter, build.name_in_work(file)))
        return folders.starter / build.name_in_work(file);
    if (has_file(folders.tests, build.name_in_tests(file))) return folders.tests / build.name_in_tests(file);
    return folders.solution / build.name_in_work(file);
}

/// What a starter lacks may be a model answer or a hidden test, unless it lies openly among the tests.
bool may_be_secret(const fs::path& file, const OldBuild& build, const OldFolders& folders) {
    if (has_file(folders.starter, build.name_in_work(file))) return false;
    const bool is_of_tests = has_file(folders.tests, build.name_in_tests(file));
    const fs::path name = is_of_tests
                              ? secrecy_of_folder(folders.tests, folders.solution) / build.name_in_tests(file)
                              : fs::path(build.name_in_work(file));
    if (folders.starter.empty()) return is_in_hidden_folder(name);
    return !is_of_tests || folders.is_flat() || is_named_hidden(name);
}

bool has_compiled_main(const fs::path& object) {
    return read_input(object).starts_with("\177ELF\2") &&
           std::ranges::count(defined_symbols(object), "main", &DefinedSymbol::name) > 0;
}

bool would_fit_in_library(const Words& objects, const Survey& found) {
    const ScratchFolder folder;
    Words files;
    for (const std::string& name : objects) {
        files.push_back(folder.path() / name);
        write_file(files.back(), found.starter.at(name));
    }
    return fit_in_library(files, Toolchain::find());
}

bool is_run_with_no_case(const OldProgram& program, const OldBuild& build) {
    const auto is_a_case = [&](const BuildStep& run) {
        return build.compares(run) || fs::file_size(run.input) > 0;
    };
    return !program.runs.empty() && std::ranges::none_of(program.runs, is_a_case);
}

}  // namespace

void add_compiled_tests(OldBuild& build, const OldFolders& folders, TestSide& tests) {
    for (OldProgram& program : build.programs) {
        if (!is_run_with_no_case(program, build) || program.link.units.empty()) continue;
        for (const fs::path file : program.link.files) {
            if (!has_compiled_main(original_of(file, build, folders))) continue;
            RecordedUnit unit = program.link.units.front();
            const std::string name = file.filename().replace_extension(fs::path(unit.source).extension());
            tests.files[name] =
                fmt::format("/* These tests are compiled already, in {}. */\n", file.filename().string());
            tests.with_main.insert(name);
            unit.source = (build.tests / name).lexically_normal();
            unit.is_archived = false;
            write_file(unit.source, tests.files.at(name));
            program.link.units.push_back(unit);
        }
    }
}

Words give_objects(const OldProgram& program, const OldBuild& build, const OldFolders& folders,
                   Survey& found) {
    Words names;
    for (const fs::path file : program.link.files) {
        const std::string name = name_of_object(file, build);
        if (may_be_secret(file, build, folders))
            throw InputError(
                "the build links {}, which has no source, and may be a secret. Marking can link it only if "
                "students are given it, so copy it to the starter if they may have it, and otherwise add its "
                "source",
                name);
        found.starter[name] = read_input(original_of(file, build, folders));
        if (!contains(found.given, name)) found.given.push_back(name);
        if (!contains(names, name)) names.push_back(name);
    }
    return names;
}

void account_for_objects(const OldBuild& build, Survey& found) {
    std::set<std::string> linked;
    for (DraftQuestion& question : found.questions) {
        linked.insert(question.objects.begin(), question.objects.end());
        if (question.objects.empty() || !question.counts_leaks ||
            would_fit_in_library(question.objects, found))
            continue;
        question.counts_leaks = false;
        found.leave_out(fmt::format(
            "the search for leaks and other faults of memory, which needs {} to be compiled with -fPIC",
            a_few_of(question.objects)));
    }
    if (!linked.empty())
        found.remarks.push_back(
            fmt::format("Students will get {}, of which there is no source. Work that is linked with that "
                        "earns nothing unless it all compiles.",
                        a_few_of({linked.begin(), linked.end()}, 8)));
    for (const OldProgram& program : build.programs) {
        for (const fs::path file : program.link.lacking)
            found.leave_out(fmt::format("{}, which the build links into {}, and could not make here",
                                        file.filename().string(), program.name()));
        for (const fs::path file : program.link.files) {
            if (linked.contains(name_of_object(file, build))) continue;
            found.leave_out(fmt::format("{}, which has no source, and is linked into {}",
                                        file.filename().string(), program.name()));
            if (!program.runs.empty()) found.lacks_a_source = true;
        }
    }
}

}  // namespace grader
