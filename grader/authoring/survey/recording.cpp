#include "authoring/survey/recording.h"

#include <regex>

#include "authoring/survey/gathering.h"
#include "authoring/survey/neighbours.h"
#include "authoring/survey/old_files.h"
#include "authoring/survey/outer_project.h"
#include "authoring/survey/recording_sandbox.h"
#include "authoring/survey/scripts.h"
#include "course/files.h"
#include "support/text.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

/// Make names each recipe that fails, even if it has been told to go on.
std::size_t failures_in(const Finished& finished) {
    const auto names_a_recipe = [](const std::string& line) {
        return line.find("] Error ") != std::string::npos;
    };
    const std::size_t recipes = std::ranges::count_if(lines_of(finished.errors), names_a_recipe);
    return recipes == 0 && !finished.succeeded() ? 1 : recipes;
}

/// Without the options that recording adds.
std::string as_typed(Words command) {
    std::erase_if(command, [](const std::string& word) {
        return word.starts_with('-') || word.starts_with("MAKEFLAGS=");
    });
    return joined(command, " ");
}

/// It leaves room for the neighbours above.
fs::path deep_within(fs::path folder) {
    for (int step = 1; step < most_steps_up; ++step) folder /= "folder";
    return folder;
}

std::set<fs::path> last_names_below(const fs::path& folder) {
    std::set<fs::path> names;
    for (const fs::path& file : files_below(folder)) names.insert(file.filename());
    return names;
}

/// One run of one build, with each of its goals that may test the work.
class Recording {
public:
    Recording(const OldFolders& folders, const Arrangement& arrangement, Isolation isolation,
              const std::optional<Words>& failing)
        : build_{.scratch = std::make_shared<ScratchFolder>()},
          sandbox_(build_.scratch->path(), std::move(isolation), failing.value_or(Words())),
          runs_end_(failing ? RunsEnd::badly : RunsEnd::well),
          exit_code_(failing && !failing->empty() ? code_of_failing_run : 0),
          project_(lay_out_project(folders, arrangement, deep_within(sandbox_.course()))),
          inner_(folders.inner) {
        build_.work = project_ / arrangement.work;
        build_.tests = project_ / arrangement.tests;
        for (const fs::path& file : files_below(sandbox_.course())) {
            const std::string text = is_build_file(file) ? read_input(file) : "";
            if (mentions(text, "valgrind") || mentions(text, "fsanitize")) build_.names_a_checker = true;
        }
        make_recordable(sandbox_.course(), sandbox_.temporary());
    }

    RecordedBuild of(const std::string& command, const BuildFiles& files) {
        if (!command.empty()) record_command(command);
        for (const fs::path& file : files) record_file(file);
        gatherer_.drop_comparisons_of_code();
        std::erase_if(printed_, [](unsigned char letter) { return std::isdigit(letter) != 0; });
        return {build_, complaint_, failures_, printed_};
    }

private:
    void record_command(const std::string& command) {
        build_.name = command;
        build_.folder = inner_.empty() ? project_ : project_ / inner_;
        record({"sh", "-c", made_recordable(command, sandbox_.temporary())}, Goal::usual);
    }

    void record_file(const fs::path& file) {
        build_.name = file.filename();
        build_.folder = (project_ / file).parent_path();
        if (build_.name == cmake_name) {
            record_cmake();
        } else {
            record_make();
            record_scripts(read_file(project_ / file));
        }
    }

    Finished run_there(const Words& command, int exit_code = 0) const {
        return sandbox_.run(command, build_.folder, exit_code);
    }

    bool record(const Words& command, Goal goal) {
        // CTest takes the output of every test, and does nothing with it unless a property says so.
        const Words start =
            command.front() == "ctest"
                ? Words()
                : Words{"sh", "-c", fmt::format(R"(exec env "$@" {}>&1)", build_output_descriptor), "sh"};
        const Finished finished = run_there(start + command, exit_code_);
        if (finished.overrun != Overrun::none) build_.stopped.push_back(as_typed(command));
        if (!finished.succeeded() && complaint_.empty()) {
            constexpr std::size_t most_shown = 1200;
            const std::string said = trimmed(finished.errors.empty() ? finished.output : finished.errors);
            complaint_ = fmt::format("{} ended with {}:\n{}", command.front(), finished.exit.text(),
                                     said.substr(said.size() - std::min(said.size(), most_shown)));
        }
        const std::size_t compared_before = build_.comparisons.size();
        gatherer_.add(sandbox_.log(), goal);
        if (goal == Goal::usual || build_.comparisons.size() > compared_before) {
            printed_ += replaced(finished.output, sandbox_.root().string(), "");
            failures_ += failures_in(finished);
        }
        if (runs_end_ == RunsEnd::well && gatherer_.may_expect_errors()) {
            for (const auto& [code, meaning] :
                 {std::pair(code_of_failing_run, "nonzero"), std::pair(1, "1")}) {
                run_there(start + command, code);
                gatherer_.add_expected_errors(sandbox_.log(), meaning);
            }
        }
        return finished.succeeded();
    }

    Words presets_of_cmake() const {
        static const std::regex preset(R"re( +"([^"]+)".*)re");
        Words names;
        for (const std::string& line : lines_of(run_there({"cmake", "--list-presets"}).output)) {
            const std::string start = line.substr(0, 200);
            if (std::smatch found; std::regex_match(start, found, preset)) names.push_back(found[1]);
        }
        return names;
    }

    /// With the only preset, or the one that is called default, if that works here.
    bool configure_cmake(const fs::path& built) {
        const Words configure = {"cmake", "-S", ".", "-B", built, "-G", "Unix Makefiles"};
        const Words presets = presets_of_cmake();
        if (presets.size() == 1 || contains(presets, "default")) {
            const std::string preset = presets.size() == 1 ? presets.front() : "default";
            if (record(configure + Words{"--preset", preset}, Goal::usual)) return true;
            fs::remove_all(built);
        }
        build_.unused_presets = presets;
        return record(configure, Goal::usual);
    }

    void record_cmake() {
        const fs::path built = build_.folder / "generated";
        if (!configure_cmake(built)) return;
        record({"MAKEFLAGS=-k -i", "cmake", "--build", built, "--target", "grader_everything"}, Goal::usual);
        build_.folder = built;
        record({"ctest", "--timeout", "20"}, Goal::usual);
        take_properties_of_tests();
    }

    void take_properties_of_tests() {
        constexpr std::array telling = {"ENVIRONMENT", "FAIL_REGULAR_EXPRESSION", "PASS_REGULAR_EXPRESSION",
                                        "WILL_FAIL", "DISABLED"};
        const fs::path list = sandbox_.root() / "tests.json";
        if (!run_there({"sh", "-c", R"(ctest --show-only=json-v1 >"$0")", list}).succeeded()) return;
        const nlohmann::json all = nlohmann::json::parse(read_file(list));
        for (const nlohmann::json& test : all.at("tests")) {
            for (const nlohmann::json& property : test.value("properties", nlohmann::json::array())) {
                const std::string name = property.at("name");
                if (name == "TIMEOUT")
                    build_.time_limit = std::max(build_.time_limit, property.at("value").get<double>());
                if (contains(telling, name)) build_.tests_by_property[name].push_back(test.at("name"));
            }
        }
    }

    Words targets_of_make() const {
        static const std::regex rule(R"(([\w][\w./+-]*):([^=].*)?)");
        Words targets;
        std::string before;
        for (const std::string& line : lines_of(run_there({"make", "-pRrq"}).output)) {
            std::smatch found;
            const std::string start = line.substr(0, 200);
            if (std::regex_match(start, found, rule) && before != "# Not a target:")
                targets.push_back(found[1]);
            before = line;
        }
        std::ranges::sort(targets);
        return targets;
    }

    bool starts_a_usual_program(const std::string& steps) const {
        return std::ranges::any_of(build_.programs, [&](const OldProgram& program) {
            const std::string path = fs::path(program.link.program).lexically_relative(build_.folder);
            const bool has_folder = path.find('/') != std::string::npos;
            return program.is_usual && mentions(steps, has_folder ? path : "./" + path);
        });
    }

    /// A step that fails, such as a diff of what a stand-in printed, must not keep the rest from being
    /// recorded.
    void record_make() {
        const Words targets = targets_of_make();
        // A stored list of dependencies may name the headers of another machine.
        const Words strict = {"make", "-k", "--eval=/usr/%: ;", "--eval=/Library/%: ;"};
        // What a failed run has left must not let a later goal pass.
        const Words make = strict + Words{runs_end_ == RunsEnd::well ? "-i" : "--eval=.DELETE_ON_ERROR:"};
        const Words usual_goals = {"all", "test", "tests", "check"};
        const auto record_usual_goals = [&] {
            record(strict, Goal::usual);
            for (const std::string& target : usual_goals) {
                if (contains(targets, target)) record(make + Words{target}, Goal::usual);
            }
        };
        const std::size_t made_before = build_.programs.size();
        record_usual_goals();
        const bool has_made_nothing = build_.programs.size() == made_before;
        for (const std::string& target : targets) {
            if (target.ends_with(".o") || target.ends_with(".d") || target.find("clean") != std::string::npos)
                continue;
            const std::string steps = run_there({"make", "-n", target}).output;
            if (build_.tidying_goal.empty() && steps.find("clang-tidy") != std::string::npos)
                build_.tidying_goal = target;
            const bool may_judge =
                mentions(steps, "diff") || mentions(steps, "cmp") || mentions(steps, "valgrind");
            // What a script does cannot be seen until it is run.
            const bool may_test = is_named_as_test(target) || starts_a_usual_program(steps);
            if (steps.find("-o") != std::string::npos || may_judge ||
                (may_test && !contains(usual_goals, target)))
                record(make + Words{target}, Goal::other);
        }
        // The usual goals may only run what another goal has to make first.
        if (has_made_nothing && build_.programs.size() > made_before) {
            std::erase_if(build_.comparisons, [](const OldComparison& each) { return each.run.empty(); });
            record_usual_goals();
        }
    }

    /// Returns whether it compared anything.
    bool record_script(const Words& command) {
        const std::size_t before = build_.comparisons.size();
        record(command, Goal::other);
        return build_.comparisons.size() > before;
    }

    /// It is tried where make runs, then in its own folder, and then with the name of the build's only
    /// program.
    void record_script_in_each_way(const fs::path& script, bool compares) {
        const Words command = {"bash", script.lexically_relative(build_.folder)};
        if (record_script(command)) return;
        if (!fs::equivalent(script.parent_path(), build_.folder) &&
            record_script({"env", "-C", script.parent_path(), "bash", script.filename()}))
            return;
        if (!compares) return;
        if (build_.programs.size() == 1 &&
            record_script(
                command +
                Words{fs::path(build_.programs.front().link.program).lexically_relative(build_.folder)}))
            return;
        build_.unfollowed_scripts.push_back(script.filename());
    }

    /// Those that compare or name one of its programs, and that the Makefile does not start.
    void record_scripts(const std::string& makefile) {
        std::set<fs::path> scripts;
        for (const fs::path& folder : {build_.folder, build_.tests}) {
            for (const fs::path& script : testing_scripts_in(folder))
                scripts.insert(script.lexically_normal());
        }
        for (const fs::path& script : scripts) {
            if (!is_shell_script(script) || mentions(makefile, script.filename().string())) continue;
            const std::string text = read_file(script);
            const auto is_named = [&](const OldProgram& program) { return mentions(text, program.name()); };
            const bool compares = mentions(text, "diff") || mentions(text, "cmp");
            if (compares || std::ranges::any_of(build_.programs, is_named))
                record_script_in_each_way(script, compares);
        }
    }

    OldBuild build_;
    RecordingSandbox sandbox_;
    RunsEnd runs_end_;
    int exit_code_;
    fs::path project_;
    fs::path inner_;
    StepGatherer gatherer_{build_, last_names_below(sandbox_.course()), runs_end_};
    std::string complaint_;
    std::string printed_;
    std::size_t failures_ = 0;
};

}  // namespace

RecordedBuild record_build(const OldFolders& folders, const Arrangement& arrangement,
                           const SurveyOptions& options, const BuildFiles& files,
                           const std::optional<Words>& failing) {
    RecordedBuild recorded =
        Recording(folders, arrangement, options.isolation, failing).of(options.build, files);
    if (folders.project) keep_own_programs(*folders.project, recorded.build);
    return recorded;
}

}  // namespace grader
