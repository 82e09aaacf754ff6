// Each table in cases/*.toml is the plain submission with some `edits` made or `files` put in. Only the files
// that it changes, if any, are handed in. `marks` and `status` list their questions without full marks,
// `review` says whether a person is asked for, and the student's report must hold each of `says` and none of
// `never_says`. `test_cpu_seconds` lowers the limit. The result must be the same with or without the cache,
// and with any number of jobs.

#include <gmock/gmock.h>

#include "course/table.h"
#include "model/audience.h"
#include "model/names.h"
#include "pipeline/bundled.h"
#include "report/formats.h"
#include "sandbox/bubblewrapped.h"
#include "skipping.h"
#include "support/text.h"

namespace grader {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* secret = "a line that no student may see";

struct Case {
    std::string name;
    Table table;
    Isolation isolation;
};

std::vector<Case> all_cases() {
    std::vector<Case> cases;
    for (const fs::path& file : files_below(SOURCE_DIR "/tests/grader/pipeline/cases")) {
        const Table top = Table::read(file);
        for (const std::string& name : top.keys()) {
            cases.push_back({file.stem().string() + "_" + name, top.table(name)});
            if (file.stem() == "containment")
                cases.push_back({"bubblewrap_" + name, top.table(name), bubblewrapped()});
        }
    }
    return cases;
}

Submission submission_for(const Table& table, const fs::path& outside) {
    const Submission plain = plain_submission();
    Submission submission;
    for (const Table& edit : table.tables("edits")) {
        const std::string file = edit.text("file");
        std::string& text = submission.files.try_emplace(file, plain.files.at(file)).first->second.text;
        const std::string old = edit.text("old");
        if (text.find(old) == std::string::npos || text.find(old) != text.rfind(old))
            edit.refuse("old", "this must occur exactly once");
        text = replaced(text, old, edit.text("new"));
    }
    const Table files = table.table("files");
    for (const std::string& name : files.keys()) submission.files[name] = {name, files.text(name)};
    if (submission.files.empty()) return plain;
    for (auto& entry : submission.files)
        entry.second.text = replaced(entry.second.text, "@OUTSIDE@", outside.string());
    return submission;
}

class Cases : public testing::TestWithParam<Case> {};

TEST_P(Cases, GetTheirMarks) {
    const Table& table = GetParam().table;
    table.allow_only(
        {"edits", "files", "marks", "status", "review", "says", "never_says", "test_cpu_seconds"});
    const Isolation& isolation = GetParam().isolation;
    if (isolation.mode == Isolation::Mode::bubblewrap && !bubblewrap_works())
        SKIP_OUTSIDE_CI("this machine allows no user namespace");
    const ScratchFolder outside;
    const std::string secret_text = fmt::format("#error {}\n", secret);
    write_file(outside.path() / "secret.h", secret_text);

    const Submission submission = submission_for(table, outside.path());
    Assignment assignment = assignment_named("functional");
    assignment.limits.test_cpu_seconds = table.number("test_cpu_seconds", assignment.limits.test_cpu_seconds);
    const auto marked = [&](const GradingOptions& options) {
        return Grader(assignment, options).grade(submission);
    };
    const Result cold = marked({.reuse_observations = false, .isolation = isolation, .jobs = 3});
    const Result warm = marked({.isolation = isolation});
    EXPECT_EQ(json_report(warm, {}), json_report(cold, {}));
    // Jobs share out the files, so with one file a run with one job is the cold run over again.
    if (submission.files.size() > 1)
        EXPECT_EQ(json_report(marked({.reuse_observations = false, .isolation = isolation}), {}),
                  json_report(cold, {}));

    const Result result = for_audience(warm, Audience::student);
    const std::string report = text_report(result, {});
    SCOPED_TRACE(report);
    for (const QuestionResult* question : result.questions()) {
        if (!submission.files.contains(question->file)) {
            EXPECT_FALSE(table.table("marks").has(question->id)) << question->id;
            continue;
        }
        EXPECT_EQ(question->marks.number(),
                  table.table("marks").number(question->id, question->out_of.number()))
            << question->id;
        EXPECT_EQ(name_of(question->status), table.table("status").text(question->id, "passed"))
            << question->id;
    }
    EXPECT_EQ(result.needs_review(), table.flag("review", false));
    for (const std::string& text : table.texts("says")) EXPECT_THAT(report, HasSubstr(text));
    const std::string json = json_report(result, {});
    for (const std::string& text : table.texts("never_says")) EXPECT_THAT(json, Not(HasSubstr(text)));
    EXPECT_THAT(json, Not(HasSubstr(secret)));
    EXPECT_THAT(json, Not(testing::ContainsRegex("_Z[N0-9]")));
    EXPECT_THAT(report, Not(HasSubstr("\x1b")));
    EXPECT_THAT(files_below(outside.path()), testing::ElementsAre(outside.path() / "secret.h"));
    EXPECT_EQ(read_file(outside.path() / "secret.h"), secret_text);
}

INSTANTIATE_TEST_SUITE_P(, Cases, testing::ValuesIn(all_cases()),
                         [](const auto& each) { return each.param.name; });

}  // namespace
}  // namespace grader
