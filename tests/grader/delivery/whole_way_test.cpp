#include <yaml-cpp/yaml.h>

#include <nlohmann/json.hpp>

#include "delivery/shell.h"

namespace grader {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// With the grader and the course installed in a prefix, and nothing of the build folder on the PATH.
class Installed : public ShellTest {
protected:
    void SetUp() override {
        output_of(
            R"(cmake --install "$BUILD" --prefix prefix; cmake --install "$BUILD" --prefix prefix --component staff
                     git config --global user.name Nobody; git config --global user.email nobody@example.org)");
        programs_ = here() / "prefix/bin";
    }

    /// The exit code of each shell step of the clone's GitHub workflow.
    std::vector<int> github_steps() const {
        std::vector<int> codes;
        const YAML::Node workflow = YAML::LoadFile(here() / "clone/.github/workflows/check.yml");
        for (const YAML::Node& step : workflow["jobs"]["check"]["steps"]) {
            if (!step["run"]) continue;
            codes.push_back(
                sh("export GITHUB_STEP_SUMMARY=~/summary.md; " + step["run"].as<std::string>(), "clone")
                    .exit.code);
        }
        return codes;
    }

    /// The exit code of the clone's GitLab job.
    int gitlab_job() const {
        const YAML::Node job = YAML::LoadFile(here() / "clone/.gitlab-ci.yml")["check"];
        std::string script = "rm -rf reports";
        for (const YAML::Node& line : job["script"]) script += "\n" + line.as<std::string>();
        const int code = sh(script, "clone").exit.code;
        for (const auto& report : job["artifacts"]["reports"])
            EXPECT_TRUE(fs::exists(here() / "clone" / report.second.as<std::string>()));
        return code;
    }

    /// Pushes the clone's work on that day, and does as Classroom 50's runner does. It returns the result.
    nlohmann::json pushed_on(const std::string& day) const {
        output_of("day=" + day + R"x(
            git -C clone add --all; git -C clone commit -qm Work; git -C clone push -q
            rm -rf runner; git clone -q server/cs-functional-ada runner; cd runner
            export CLASSROOM=cs ASSIGNMENT=functional USERNAME=ada COMMIT_URL=https://example.org/$(git rev-parse HEAD)
            export SUBMISSION_TAG=submit/${day}T12-00-00Z-$(git rev-parse --short HEAD)
            git tag "$SUBMISSION_TAG"; git push -q --tags
            ln -s ../outside result.json; python3 ../autograder/autograder.py; test ! -e ../outside)x");
        return nlohmann::json::parse(read_file(here() / "runner/result.json"));
    }

    /// Gradescope's results.json for what is in autograder/submission.
    nlohmann::json autograded() const {
        output_of("./run_autograder", "autograder");
        return nlohmann::json::parse(read_file(here() / "autograder/results/results.json"));
    }
};

TEST_F(Installed, WorkGoesFromAKitThroughPushesAndCiToTheGradebook) {
    output_of(R"(grader kit --assignment functional --out kit
                 grader kit --assignment functional --for classroom50 --out autograder
                 git -C kit init -q; git -C kit add -A; git -C kit commit -qm Start
                 git clone -q --bare kit server/cs-functional-ada; git clone -q server/cs-functional-ada clone)");
    EXPECT_THAT(github_steps(), ElementsAre(0, 1, 1));

    output_of(R"(cp "$SOURCE/solutions/functional/knights.h" .)", "clone");
    const nlohmann::json first = pushed_on("2016-12-06");
    EXPECT_EQ(first["score"], 1000);
    EXPECT_EQ(first["max-score"], 1500);
    EXPECT_EQ(first["classroom"], "cs");
    EXPECT_THAT(read_file(here() / "runner/release-body.md"), HasSubstr("| **Part b** | **0 / 5** |"));
    EXPECT_THAT(github_steps(), ElementsAre(0, 0, 1));
    EXPECT_EQ(gitlab_job(), 1);

    output_of(R"(cp "$SOURCE"/solutions/functional/* .)", "clone");
    EXPECT_EQ(pushed_on("2016-12-13")["score"], 1500);
    EXPECT_THAT(github_steps(), ElementsAre(0, 0, 0));
    EXPECT_EQ(gitlab_job(), 0);
    EXPECT_THAT(read_file(here() / "summary.md"), HasSubstr("| **Part b** | **5 / 5** |"));
    EXPECT_THAT(output_of("./check", "clone"), HasSubstr("Only the visible tests ran"));
    EXPECT_EQ(output_of("git status --porcelain", "clone"), "");

    output_of("rm *.h", "clone");
    EXPECT_EQ(pushed_on("2016-12-20")["score"], 0);
    EXPECT_THAT(output_of(R"(git clone -q server/cs-functional-ada class/cs-functional-ada
                             printf 'username,first_name,last_name,email,section,github_id\nada,Ada,Allright,,,1\n' >roster.csv
                             grader mark class --roster roster.csv --term "$SOURCE/tests/terms/autumn-2016.toml" \
                                 --assignment functional --out marks >&2
                             cat marks/gradebook.csv)"),
                HasSubstr("ada,Ada Allright,marked,3,4,3,3,2,10,5,15,0,15"));
    const auto result = nlohmann::json::parse(read_file(here() / "marks/results/ada.json"));
    EXPECT_EQ(result["hidden_tests_ran"], true);
    EXPECT_EQ(result["notes"], nlohmann::json::array());
}

TEST_F(Installed, GradescopesScriptsRankAnEntryAndNeverScoreTheirOwnFailure) {
    output_of(R"(grader kit --assignment golf --for gradescope --out upload.zip
                 mkdir -p autograder/{source,submission} "$XDG_CACHE_HOME"; cd autograder; ln -s "$XDG_CACHE_HOME" cache
                 (cd source; cmake -E tar xf ../../upload.zip); cp -p source/run_autograder .; source/setup.sh)");
    EXPECT_EQ(fs::status(here() / "autograder/source").permissions(), fs::perms::owner_all);
    EXPECT_THAT(autograded()["output"].get<std::string>(), HasSubstr("Looked for: atari.cpp, atari.pl"));

    const fs::path par = SOURCE_DIR "/tests/golf/par/atari.cpp";
    fs::copy(par, here() / "autograder/submission");
    const nlohmann::json results = autograded();
    EXPECT_EQ(results["score"], 1);
    EXPECT_EQ(results["leaderboard"][0]["value"], fs::file_size(par));

    const fs::path scheme = here() / "autograder/source/course/tests/golf/marks.toml";
    const std::string sound = read_file(scheme);
    write_file(scheme, "shcema = 1\n" + sound);
    EXPECT_EQ(sh("./run_autograder", "autograder").exit.code, 2);
    EXPECT_FALSE(fs::exists(here() / "autograder/results/results.json"));
    write_file(scheme, sound);

    fs::remove_all(here() / "prefix/lib/grader");
    EXPECT_EQ(sh("./run_autograder", "autograder").exit.code, 3);
    EXPECT_FALSE(fs::exists(here() / "autograder/results/results.json"));
}

}  // namespace
}  // namespace grader
