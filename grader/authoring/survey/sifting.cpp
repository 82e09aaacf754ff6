#include "authoring/survey/sifting.h"

#include <ranges>

#include "authoring/survey/hidden_tests.h"
#include "authoring/survey/old_cases.h"
#include "authoring/survey/old_files.h"
#include "authoring/survey/roles.h"
#include "support/errors.h"
#include "support/file_endings.h"
#include "support/text.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

/// They may be for a framework that has the main in its library.
void note_tests_of_unknown_kind(const Words& used, const TestSide& tests, Survey& found) {
    Words names;
    for (const auto& [name, text] : tests.files) {
        if (!is_source_file(name) || contains(used, name) || !is_named_as_test(name)) continue;
        if (!has_tests(text) && !starts_framework(name, text)) names.push_back(name);
    }
    if (!names.empty())
        found.leave_out(a_few_of(names, 4) +
                        ", in which no main was found, and no test of a framework that is known");
}

}  // namespace

void add_generated_files(const OldBuild& build, const Survey::Files& old_tests, Survey& found,
                         TestSide& tests) {
    Survey::Files old = whole_work(found);
    std::set<fs::path> included = last_names_included_by(old);
    included.merge(last_names_included_by(old_tests));
    for (const fs::path& file : files_below(build.work)) {
        const std::string name = build.name_in_work(file);
        if (old.contains(name) || old_tests.contains(build.name_in_tests(file)) ||
            contains(file, "CMakeFiles") || is_in_googletest(build.work, name) || is_framework_copy(name))
            continue;
        const auto is_original = [&](const auto& each) {
            return fs::path(each.first).filename() == file.filename() && each.second == read_file(file);
        };
        if (is_code_file(name) && included.contains(file.filename()) && name.starts_with("generated/")) {
            found.starter[name] = read_file(file);
        } else if (!is_code_file(name) && name.starts_with("generated/") &&
                   (std::ranges::any_of(old, is_original) || std::ranges::any_of(old_tests, is_original))) {
            tests.files[file.lexically_relative((build.tests / "").parent_path())] = read_file(file);
        }
    }
}

void give_headers_of_tests(const fs::path& secrecy, const TestSide& tests, Survey& found) {
    const Survey::Files work = whole_work(found);
    std::set<fs::path> in_work;
    for (const auto& [name, text] : work) in_work.insert(fs::path(name).filename());
    Words wanted;
    for (const std::string& name : names_included_by(found.solution)) {
        if (tests.files.contains(name)) wanted.push_back(name);
    }
    const std::set<std::string> deeper = files_reached_from(wanted, tests.files);
    for (const std::string& name : wanted + Words(deeper.begin(), deeper.end())) {
        const bool is_spared = is_source_file(name) || is_framework_copy(name) || is_named_as_test(name) ||
                               is_named_hidden(secrecy / name) || in_work.contains(fs::path(name).filename());
        if (!is_spared) found.starter.emplace(name, tests.files.at(name));
    }
}

void drop_namesakes(const Survey& found, const std::vector<OldTestProgram>& programs, Survey::Files& tests) {
    std::set<fs::path> names;
    for (const fs::path name : found.sources + found.given) names.insert(name.filename());
    std::erase_if(tests, [&](const auto& file) {
        const auto has_it = [&](const OldTestProgram& program) {
            return contains(program.suites + program.helpers, file.first);
        };
        return is_code_file(file.first) && names.contains(fs::path(file.first).filename()) &&
               std::ranges::none_of(programs, has_it);
    });
}

void drop_unbuilt_tests(const std::vector<OldTestProgram>& programs, TestSide& tests, Survey& found) {
    Words built;
    for (const OldTestProgram& program : programs) built = built + program.suites + program.helpers;
    const std::set<std::string> included = files_reached_from(built, tests.files);
    Words left;
    std::ranges::copy_if(tests.with_main, std::back_inserter(left), [&](const std::string& name) {
        return tests.files.contains(name) && !contains(built, name) && !included.contains(name);
    });
    if (!left.empty())
        found.not_adopted.push_back(listed(left) + ", which the course's build does not make into a test");
    for (const std::string& name : left) tests.files.erase(name);
    note_tests_of_unknown_kind(Words(included.begin(), included.end()) + built, tests, found);
}

bool give_drivers(const std::vector<ComparedProgram>& compared, const OldBuild& build, TestSide& tests,
                  Survey& found) {
    Words sources;
    for (const ComparedProgram& program : compared) {
        for (const RecordedUnit& unit : program.recorded->link.units) {
            if (const std::string name = test_name_of(unit.source, tests, build);
                !name.empty() && !contains(sources, name))
                sources.push_back(name);
        }
    }
    const std::set<std::string> included = files_reached_from(sources, tests.files);
    Words unshared;
    for (const std::string& name : sources + Words(included.begin(), included.end())) {
        const std::string in_work = build.name_in_work(build.tests / name);
        if (in_work.empty() || is_named_hidden(name))
            throw InputError(
                "the build compares what {} prints with a file. Students would be given that program, so "
                "move it to the starter, if they may have it",
                name);
        if (tests.with_main.contains(name) && !tests.in_starter.contains(name)) unshared.push_back(name);
        found.starter[in_work] = tests.files.at(name);
    }
    for (const std::string& name : sources) tests.files.erase(name);
    if (!unshared.empty())
        found.remarks.push_back(
            fmt::format("Students will get {}, as a test's driver. If they should write it, put a stub of it "
                        "in --starter and adopt again.",
                        a_few_of(unshared, 4)));
    return !sources.empty();
}

void drop_unread_files(const std::vector<ComparedProgram>& compared, Survey::Files& tests, Survey& found) {
    Words unused;
    for (const auto& [name, bytes] : tests) {
        const auto has_read_it = [&](const ComparedProgram& program) {
            return program.read.contains(fs::path(name).filename()) ||
                   contains(program.cases | std::views::values, bytes);
        };
        if (!bytes.empty() && holds_cases({{name, ""}}) && std::ranges::none_of(compared, has_read_it))
            unused.push_back(name);
    }
    if (!unused.empty())
        found.not_adopted.push_back(listed(unused) +
                                    ", which may be cases that the build does not compare by diff or cmp");
    tests.clear();
}

}  // namespace grader
