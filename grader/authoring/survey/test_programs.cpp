#include "authoring/survey/test_programs.h"

#include "authoring/survey/build_settings.h"
#include "authoring/survey/hidden_tests.h"
#include "authoring/survey/old_files.h"
#include "authoring/survey/roles.h"
#include "support/file_endings.h"
#include "support/text.h"
#include "support/tokens.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

/// It only asks for the framework's code and main, or reports the results, all of which the grader does.
bool is_only_runner(const std::string& name, const TestSide& tests) {
    const std::string& text = tests.files.at(name);
    const bool has_main_to_keep = tests.with_main.contains(name) && !mentions(text, "REGISTER_REPORTER");
    return !has_tests(text) && !has_main_to_keep && text.find("_CONFIG_") != std::string::npos;
}

Framework framework_used_by(const std::vector<std::string>& sources, const TestSide& tests,
                            const OldFolders& folders) {
    Survey::Files code;
    for (const std::string& name : sources) code[name] = tests.files.at(name);
    for (const std::string& name : files_reached_from(sources, tests.files))
        code[name] = tests.files.at(name);
    return framework_of(code, folders.tests);
}

/// By the name of each source of the tests, in how many of the build's programs it is.
using Uses = std::map<std::string, int>;

/// Nothing if these sources are no test.
std::optional<OldTestProgram> program_of_sources(std::vector<std::string> sources, const Uses& uses,
                                                 const TestSide& tests, const OldFolders& folders) {
    OldTestProgram program{.framework = framework_used_by(sources, tests, folders)};
    if (!is_home_made(program.framework)) {
        for (const std::string& name : sources) {
            if (is_framework_copy(name) || is_only_runner(name, tests)) continue;
            const auto reaches_tests = [&](const std::string& file) {
                return !is_framework_copy(file) && has_tests(tests.files.at(file));
            };
            const bool is_suite = reaches_tests(name) ||
                                  std::ranges::any_of(files_reached_from({name}, tests.files), reaches_tests);
            if (is_suite) {
                program.suites.push_back(name);
            } else {
                program.helpers.push_back(name);
            }
        }
        if (program.suites.empty()) return std::nullopt;
        return program;
    }
    const auto has_main = [&](const std::string& name) { return tests.with_main.contains(name); };
    if (std::ranges::none_of(sources, has_main)) return std::nullopt;
    // Several programs may share a main, and then it is another file that tells them apart.
    const auto own = std::ranges::min_element(
        sources, {}, [&](const std::string& name) { return std::pair(uses.at(name), !has_main(name)); });
    program.suites = {*own};
    sources.erase(own);
    program.helpers = sources;
    return program;
}

std::vector<std::string> tests_sources_in(const OldProgram& program, const TestSide& tests,
                                          const OldBuild& build) {
    std::set<std::string> names;
    for (const RecordedUnit& unit : program.link.units) names.insert(test_name_of(unit.source, tests, build));
    names.erase("");
    return {names.begin(), names.end()};
}

/// How many of the texts that the code has in quotes are paths of data from that folder.
int files_named_from(const fs::path& folder, const Survey::Files& code) {
    int count = 0;
    for (const auto& [name, text] : code) {
        for (const CodeToken& token : code_tokens(text)) {
            if (!token.text.starts_with('"')) continue;
            const fs::path path = token.text.substr(1, token.text.size() - 2);
            std::error_code no_path;
            if (!is_code_file(path) && fs::is_regular_file(folder / path, no_path)) ++count;
        }
    }
    return count;
}

}  // namespace

std::vector<std::string> OldTestProgram::keys() const {
    std::vector<std::string> all = suites + helpers;
    std::ranges::transform(all, all.begin(), key_of_test);
    return all;
}

std::vector<Words> OldTestProgram::ways_to_run() const {
    if (!is_home_made(framework) || recorded == nullptr) return {};
    const auto cannot_be_kept = [](const std::string& word) {
        const bool has_whole_path = word.starts_with('/') || word.find("=/") != word.npos;
        return has_whole_path || is_named_hidden(word);
    };
    std::vector<Words> ways;
    for (const BuildStep& run : recorded->all_runs()) {
        if (std::ranges::none_of(run.flags, cannot_be_kept) && !contains(ways, run.flags))
            ways.push_back(run.flags);
    }
    return ways;
}

std::string working_folder_of(const OldTestProgram& program, const Survey::Files& code,
                              const OldBuild& build) {
    if (program.recorded == nullptr) return "";
    const std::vector<BuildStep> runs = program.recorded->all_runs();
    if (runs.empty() && files_named_from(build.work, code) > files_named_from(build.folder, code)) return "";
    const std::string folder =
        build.name_in_work(runs.empty() ? build.folder : fs::path(runs.front().folder));
    return folder == "." ? "" : folder;
}

void drop_unrelated(std::vector<OldTestProgram>& programs, const TestSide& tests, const OldBuild& build,
                    Survey& found) {
    const Survey::Files code = work_with_tests(found, tests.files);
    const auto is_related = [&](const OldTestProgram& program) {
        Words start = program.keys();
        for (const std::string& source : program.recorded->direct_sources())
            start.push_back(build.name_in_work(source));
        const std::set<std::string> reached = files_reached_from(start, code, Following::also_sources);
        return std::ranges::any_of(
            start + Words(reached.begin(), reached.end()),
            [&](const std::string& name) { return is_written_by_students(found, name); });
    };
    const auto unrelated = std::ranges::stable_partition(programs, is_related);
    if (unrelated.empty() || unrelated.size() == programs.size()) return;
    Words names;
    for (const OldTestProgram& program : unrelated) names = names + program.suites;
    found.not_adopted.push_back(listed(names) + ", which use nothing that students write");
    programs.erase(unrelated.begin(), unrelated.end());
}

void drop_unbuildable_extras(std::vector<OldTestProgram>& programs, Survey& found) {
    const auto is_kept = [](const OldTestProgram& program) {
        const OldProgram& recorded = *program.recorded;
        return !is_home_made(program.framework) || recorded.is_usual || !recorded.runs.empty() ||
               library_lacked_by(recorded).empty();
    };
    const auto extras = std::ranges::stable_partition(programs, is_kept);
    if (extras.size() == programs.size()) return;
    for (const OldTestProgram& program : extras) {
        found.leave_out(fmt::format("{}, which is made only on request, and needs the missing library {}",
                                    program.suites.front(), library_lacked_by(*program.recorded)));
    }
    programs.erase(extras.begin(), extras.end());
}

void return_other_programs(std::vector<OldTestProgram>& programs, bool has_cases, TestSide& tests,
                           Survey& found) {
    const Survey::Files code = work_with_tests(found, tests.files);
    const auto uses_work = [&](const OldTestProgram& program) {
        return std::ranges::any_of(
            files_reached_from({key_of_test(program.suites.front())}, code, Following::also_sources),
            [&](const std::string& name) { return is_written_by_students(found, name); });
    };
    const auto may_be_a_test = [&](const OldTestProgram& program) {
        const std::string& name = program.suites.front();
        if (!is_home_made(program.framework)) return true;
        if (program.recorded == nullptr) return !tests.in_starter.contains(name) && uses_work(program);
        if (!program.recorded->runs.empty() || is_named_as_test_program(name, tests.files.at(name)) ||
            is_named_hidden(name))
            return true;
        return program.recorded->is_usual && !reads_input(tests.files.at(name));
    };
    const auto others = std::ranges::stable_partition(programs, may_be_a_test);
    if (others.empty() || (others.size() == programs.size() && !has_cases)) return;
    Words names;
    for (const OldTestProgram& program : others) names = names + program.suites;
    found.not_adopted.push_back(listed(names) + ", which the build does not run");
    for (const std::string& name : names) {
        if (tests.in_starter.contains(name)) found.starter[name] = tests.files.at(name);
        tests.files.erase(name);
    }
    programs.erase(others.begin(), others.end());
}

std::string test_name_of(const fs::path& file, const TestSide& tests, const OldBuild& build) {
    const std::string name = file.lexically_normal().lexically_relative((build.tests / "").parent_path());
    return tests.files.contains(name) ? name : "";
}

std::vector<OldTestProgram> recorded_test_programs(const OldBuild& build, const TestSide& tests,
                                                   const OldFolders& folders) {
    std::vector<const OldProgram*> chosen;
    for (const OldProgram& program : build.programs) {
        const auto twin = std::ranges::find(chosen, program.direct_sources(),
                                            [](const OldProgram* each) { return each->direct_sources(); });
        const auto rank = [](const OldProgram& each) { return std::pair(each.is_usual, !each.runs.empty()); };
        if (twin == chosen.end()) {
            chosen.push_back(&program);
        } else if (rank(program) > rank(**twin)) {
            *twin = &program;
        }
    }
    Uses uses;
    for (const OldProgram* program : chosen) {
        for (const std::string& name : tests_sources_in(*program, tests, build)) ++uses[name];
    }
    std::vector<OldTestProgram> programs;
    for (const OldProgram* recorded : chosen) {
        std::optional<OldTestProgram> program =
            program_of_sources(tests_sources_in(*recorded, tests, build), uses, tests, folders);
        if (!program) continue;
        program->recorded = recorded;
        programs.push_back(std::move(*program));
    }
    return programs;
}

std::vector<OldTestProgram> test_programs_by_text(const TestSide& tests, const OldFolders& folders) {
    const std::set<fs::path> included = last_names_included_by(tests.files);
    OldTestProgram whole{.framework = framework_of(tests.files, folders.tests)};
    std::vector<std::string> mains;
    for (const auto& [name, text] : tests.files) {
        if (!is_source_file(name) || is_framework_copy(name) || included.contains(fs::path(name).filename()))
            continue;
        if (!is_home_made(whole.framework) && has_tests(text)) {
            whole.suites.push_back(name);
        } else if (tests.with_main.contains(name)) {
            mains.push_back(name);
        } else if (is_home_made(whole.framework) || !is_only_runner(name, tests)) {
            whole.helpers.push_back(name);
        }
    }
    if (!is_home_made(whole.framework)) {
        // Its tests are then all in headers.
        if (whole.suites.empty()) std::swap(whole.suites, whole.helpers);
        return whole.suites.empty() ? std::vector<OldTestProgram>() : std::vector{whole};
    }
    std::vector<OldTestProgram> programs(mains.size(), whole);
    for (std::size_t index = 0; index < mains.size(); ++index) programs[index].suites = {mains[index]};
    return programs;
}

}  // namespace grader
