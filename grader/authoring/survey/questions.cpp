#include "authoring/survey/questions.h"

#include "authoring/survey/new_id.h"
#include "authoring/survey/old_files.h"
#include "authoring/survey/roles.h"
#include "authoring/survey/strictness.h"
#include "support/file_endings.h"
#include "support/text.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

Runs named_runs(const std::vector<Words>& ways) {
    if (ways.size() < 2) return {{"", ways.empty() ? Words() : ways.front()}};
    Runs runs;
    std::set<std::string> names;
    for (const Words& arguments : ways) runs[new_id(joined(arguments, " "), names)] = arguments;
    return runs;
}

/// As CTest does, after asking the program for its tests or reading them from its source.
bool is_run_test_by_test(const OldTestProgram& program) {
    if (program.recorded == nullptr || program.recorded->runs.empty()) return false;
    const auto is_for_one_test = [](const std::string& flag) {
        constexpr std::string_view filter = "--gtest_filter=";
        if (flag == "--gtest_list_tests") return true;
        return flag.starts_with(filter) && flag.find_first_of("*?:-", filter.size()) == std::string::npos;
    };
    return std::ranges::all_of(program.recorded->runs, [&](const BuildStep& run) {
        return std::ranges::any_of(run.flags, is_for_one_test);
    });
}

}  // namespace

QuestionMaker::QuestionMaker(const TestsToPlace& placed, const DrivenPrograms& driven, Survey& found)
    : placed_(placed), driven_(driven), found_(found), code_(work_with_tests(found, placed.files)) {}

void QuestionMaker::add(const OldTestProgram& program, const std::string& working_folder,
                        const Words& objects) {
    Words built = program.keys();
    DraftQuestion question{.objects = objects,
                           .starts_processes = may_start_processes(built),
                           .counts_leaks = program.recorded != nullptr && checks_memory(*program.recorded),
                           .framework = program.framework,
                           .working_folder = working_folder,
                           .runs = named_runs(program.ways_to_run())};
    question.runs_together = !is_home_made(program.framework) && !is_run_test_by_test(program);
    built.insert(built.end(), program.work.begin(), program.work.end());
    for (const auto& [path, sources] : driven_) {
        if (!question.starts_processes) break;
        question.programs[path].assign(sources.begin(), sources.end());
        built.insert(built.end(), sources.begin(), sources.end());
    }
    question.sources = sources_for(built);
    add_files(program.helpers, is_home_made(program.framework) ? question.helpers : question.suites);
    const auto way_of = [](const DraftQuestion& each) {
        return std::tie(each.framework, each.sources, each.objects, each.helpers, each.working_folder,
                        each.runs, each.starts_processes, each.counts_leaks);
    };
    // A program's tests are named after its file, whatever its folder.
    const fs::path own = placed_.new_name(program.suites.front());
    const auto is_namesake = [&](const fs::path& file) { return file != own && file.stem() == own.stem(); };
    auto alike = std::ranges::find_if(found_.questions, [&](const DraftQuestion& other) {
        return is_home_made(program.framework) && way_of(other) == way_of(question) &&
               std::ranges::none_of(other.suites, is_namesake);
    });
    if (alike == found_.questions.end()) alike = found_.questions.insert(alike, question);
    add_files(program.suites, alike->suites);
    std::ranges::sort(alike->suites);
}

void QuestionMaker::add(const ComparedProgram& program, const Words& objects) {
    found_.tests.insert(program.cases.begin(), program.cases.end());
    found_.questions.push_back({.sources = sources_for({program.work.begin(), program.work.end()}),
                                .objects = objects,
                                .starts_processes = may_start_processes({}),
                                .counts_leaks = checks_memory(*program.recorded),
                                .cases = program.folder});
    take_way_of_comparing(program, found_.questions.back());
    for (const std::string& name : program.work) {
        if (contains(found_.given, name) && !files_with_main({{name, code_.at(name)}}).empty())
            found_.questions.back().driver = name;
    }
}

void QuestionMaker::add_files(const Words& files, Words& names) const {
    for (const std::string& file : files) {
        if (!contains(names, placed_.new_name(file))) names.push_back(placed_.new_name(file));
    }
}

Words QuestionMaker::sources_for(Words built) const {
    const std::set<std::string> reached = files_reached_from(built, code_);
    built.insert(built.end(), reached.begin(), reached.end());
    Words sources = found_.sources;
    std::erase_if(sources,
                  [&](const std::string& name) { return is_source_file(name) && !contains(built, name); });
    return sources.empty() ? found_.sources : sources;
}

bool QuestionMaker::may_start_processes(const Words& built) const {
    // The framework Check forks for each test.
    const Words& libraries = found_.settings.libraries;
    if (contains(libraries, "check") || contains(libraries, "check_pic")) return true;
    const std::set<std::string> reached = files_reached_from(built, code_);
    // A given library may name a way of starting one and never use it here. A given harness will.
    const std::set<std::string> harness = files_reached_from(built, code_, Following::also_sources);
    const std::set<std::string> library = files_reached_from(found_.sources, code_, Following::also_sources);
    Survey::Files code;
    for (const std::string& name : harness) {
        if (!library.contains(name)) code[name] = code_.at(name);
    }
    for (const std::string& name : built + found_.sources + Words(reached.begin(), reached.end())) {
        if (!contains(found_.given, name)) code[name] = code_.at(name);
    }
    return starts_processes(code);
}

}  // namespace grader
