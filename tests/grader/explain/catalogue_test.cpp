// Every entry of the catalogue must explain its own example, on the right line, and leave its innocent twin
// alone.

#include <gmock/gmock.h>

#include <iostream>

#include "compile/clue_search.h"
#include "compile/salvage/blanking.h"
#include "compile/salvage/salvage.h"
#include "explain/library_words.h"
#include "explain/messages.h"
#include "explain/snippet.h"
#include "kinds/table.h"
#include "model/owner.h"
#include "pipeline/bundled.h"
#include "report/explanations.h"
#include "support/errors.h"
#include "support/parallel.h"

namespace grader {
namespace {

enum class Subject : std::uint8_t { errors, clues_and_crashes };

std::vector<Snippet> snippets_about(Subject subject) {
    const char* only = std::getenv("EXPLANATION");
    std::vector<Snippet> snippets;
    for (const CatalogueEntry& entry : catalogue()) {
        if (entry.is_about_errors() != (subject == Subject::errors)) continue;
        if (only != nullptr && entry.id.find(only) == std::string::npos) continue;
        snippets.emplace_back(entry, Snippet::Kind::example);
        if (entry.innocent.empty()) {
            EXPECT_TRUE(entry.is_about_errors()) << entry.id << " has no innocent code";
        } else {
            snippets.emplace_back(entry, Snippet::Kind::innocent);
        }
    }
    return snippets;
}

/// `given` have their source lines, and `context` is shown if they are not as they should be.
void expect_verdict(const Snippet& snippet, const std::vector<Explanation>& given,
                    const std::string& context) {
    const auto own = std::ranges::find(given, snippet.entry->id, &Explanation::id);
    std::string told;
    for (const Explanation& each : given) told += "[" + each.id + "] " + explain_mistake(each);
    if (!snippet.is_example) {
        EXPECT_TRUE(own == given.end()) << snippet.name() << " is blamed:\n" << told;
    } else if (own == given.end()) {
        ADD_FAILURE() << snippet.name() << " is not explained by its entry:\n" << told << context;
    } else {
        EXPECT_EQ(own->where.source_line, snippet.faulty_line()) << snippet.name();
        EXPECT_FALSE(shows_library_insides(own->problem + own->remedy) ||
                     own->problem.find("``") != std::string::npos)
            << told;
        if (std::getenv("EXPLANATION") != nullptr) std::cout << told;
    }
}

CourseBuilds builds_of(const Assignment& assignment) {
    return {assignment, /*hidden_tests=*/false, [] { return std::vector<CourseSource>(); }};
}

/// Nothing is asked of it, and nothing else is built with it.
Target lone_file(const std::string& file) {
    static const Question question{.takes_one_file = true};
    return {.file = file, .questions = {&question}};
}

/// Compiles each snippet by itself, since one error changes what the compiler makes of the rest. Several
/// threads may share one.
class ErrorBench {
public:
    explicit ErrorBench(const std::string& standard) : assignment_(assignment_in(standard)) {}

    void check(const Snippet& snippet) {
        Workbench bench(builds_, {});
        const std::string file = snippet.name() + ".cpp";
        const std::string test = TestFile("visible/test.cpp").key();
        const bool has_prelude = assignment_.standard == "c++20";
        Recipe recipe{.target = lone_file(file),
                      .texts = {{file, (has_prelude ? "" : "#include <set>\n#include <vector>\n") +
                                           snippet.declarations}},
                      .units = {{snippet.body_is_a_test ? test : file}},
                      .with_prelude = has_prelude};
        if (snippet.body_is_a_test) recipe.texts[test] = "#include \"../../" + file + "\"\n";
        recipe.texts[recipe.units.front().file] += snippet.run();

        std::vector<CompileError> errors;
        std::string facts;
        if (contains(snippet.entry->diagnostics, "never_defined") ||
            contains(snippet.entry->diagnostics, "unpaired_braces")) {
            for (const Damage& damage : salvage(bench, {recipe.texts, recipe}).damage)
                errors.push_back(damage.error);
        } else {
            recipe.check_only = true;
            for (const Diagnostic& error : bench.compile(recipe, 0, {}).report.errors) {
                errors.push_back(student_view_of(error, file));
                if (errors.size() > 1) continue;
                facts += error.id + ": " + error.message + "\n";
                for (const auto& [name, text] : error.facts.texts) facts += name + " = " + text + " | ";
            }
        }
        EXPECT_FALSE(errors.empty()) << snippet.name() << " compiles, so no entry about errors could fit it";
        // A report shows the first error, so that is the one that an example must get right.
        if (snippet.is_example && !errors.empty()) errors.resize(1);
        std::vector<Explanation> given;
        for (const CompileError& error : errors) {
            if (!error.explanation) continue;
            Location& place = given.emplace_back(*error.explanation).where;
            place.source_line = line_at(recipe.texts, place);
        }
        expect_verdict(snippet, given, facts);
    }

private:
    static Assignment assignment_in(const std::string& standard) {
        Assignment assignment = assignment_named("functional");
        assignment.standard = standard;
        return assignment;
    }

    Assignment assignment_;
    CourseBuilds builds_ = builds_of(assignment_);
};

TEST(CatalogueOfErrors, HoldsForExamplesAndInnocentCode) {
    ErrorBench usual("c++20");
    ErrorBench older("c++17");
    const std::vector<Snippet> snippets = snippets_about(Subject::errors);
    in_parallel(snippets.size(), available_cores(), [&](std::size_t index) {
        ErrorBench& bench = snippets[index].says("C++17") ? older : usual;
        bench.check(snippets[index]);
    });
}

/// A course with one question for each snippet. Each is called twice, and its second answer is taken to be
/// wrong, unless the entry is about leaks, which are looked for only in tests that pass.
void write_course_of(const std::vector<Snippet>& snippets, const fs::path& root) {
    std::map<std::string, std::string> files = {{"tests/course.toml", "schema = 1\n"}};
    std::string& scheme = files["tests/task/marks.toml"] =
        "schema = 1\nlimits.test_cpu_seconds = 0.5\n[[part]]\nid = \"a\"\n";
    std::string includes = "#include \"harness/checks.h\"\n";
    std::string tests = R"(template <typename Run> void try_out(Run run, bool passes) {
        run(std::vector{2, 1, 3});
        const int answer = run(std::vector{3, 1, 2});
        EXPECT_RETURNS(answer, passes ? answer : -12345);
    }
)";
    for (const Snippet& snippet : snippets) {
        const std::string name = snippet.name();
        // Only where leaks count is it recorded which line freed a block.
        const std::string stem = snippet.says("// untraced") ? "untraced" : "traced";
        std::string& calls = files["tests/task/" + stem + "_calls.h"];
        if (calls.empty()) {
            calls = "#include <vector>\n#include \"harness/call.h\"\n";
            includes += "#include \"" + stem + "_calls.h\"\n";
            files["work/" + stem + ".h"] = "#include <fstream>\n";
        }
        calls += fmt::format(
            "namespace under_test {{ CALL({0}, {0}, (std::vector<int> v) -> int, \"run({{}})\", return "
            "::{0}(v);) }}\n",
            name);
        files["work/" + stem + ".h"] += fmt::format(
            "namespace in_{0} {{\n{1}{2}}}\nint {0}(std::vector<int>& v) {{ return in_{0}::run(v); }}\n",
            name, snippet.declarations, snippet.run());
        scheme += fmt::format(
            "[[part.question]]\nfunction = \"{0}\"\nfile = \"{1}.h\"\ncriterion = [{{ id = \"runs\", marks = "
            "1, tests = \"{0}.*\" }}{2}]\n",
            name, stem, stem == "traced" ? R"(, { id = "frees", marks = 1, by = "leaks" })" : "");
        tests += fmt::format(
            "TEST({0}, Runs) {{ try_out(under_test::{0}, {1}); }}\n", name,
            contains(snippet.entry->cause_of, "leak") || contains(snippet.entry->at_crash, "leak"));
    }
    files["tests/task/visible/task_test.cpp"] = includes + tests;
    for (const auto& [name, text] : files) write_file(root / name, text);
}

TEST(CatalogueOfCluesAndCrashes, HoldsForExamplesAndInnocentCode) {
    const std::vector<Snippet> snippets = snippets_about(Subject::clues_and_crashes);
    if (snippets.empty()) GTEST_SKIP() << "EXPLANATION names no such entry";
    const ScratchFolder root;
    write_course_of(snippets, root.path());
    const Assignment assignment = load_assignment(load_course(root.path()), "task");
    Result result;
    try {
        result = Grader(assignment, unwatched(afresh())).grade(take_in(root.path() / "work", assignment));
    } catch (const BrokenCourse& broken) {
        FAIL() << broken.detail;
    }
    ASSERT_EQ(result.questions().size(), snippets.size());
    auto snippet = snippets.begin();
    for (const QuestionResult* question : result.questions()) {
        std::vector<Explanation> given = question->clues;
        for (const CriterionResult& criterion : question->criteria) {
            if (const Explanation* mistake = mistake_behind(criterion)) given.push_back(*mistake);
        }
        const std::string account = explain_criterion(question->criteria.front());
        EXPECT_NE(question->status, Status::compile_error) << question->id << ": " << account;
        expect_verdict(*snippet++, given, account);
    }
}

/// The test above shows that innocent code is not blamed for what it did. This one, that it would not be
/// blamed for any other failure either.
TEST(CatalogueOfCluesAndCrashes, FindsNoCauseInInnocentCode) {
    const Assignment assignment = assignment_named("functional");
    CourseBuilds builds = builds_of(assignment);
    std::string text = "#include <fstream>\n";
    std::map<int, const CatalogueEntry*> by_first_line;
    for (const Snippet& snippet : snippets_about(Subject::clues_and_crashes)) {
        if (snippet.is_example) continue;
        by_first_line[static_cast<int>(std::ranges::count(text, '\n')) + 1] = snippet.entry;
        text += fmt::format("namespace {} {{\n{}{}}}\n", snippet.name(), snippet.declarations, snippet.run());
    }
    const Clues clues =
        search_for_clues({builds, {}}, {lone_file("all.cpp"), {{"all.cpp", text}}, {{"all.cpp"}}});
    EXPECT_TRUE(std::getenv("EXPLANATION") != nullptr || !clues.sightings.empty());
    for (const Sighting& sighting : clues.sightings) {
        const CatalogueEntry& entry =
            *std::prev(by_first_line.upper_bound(sighting.facts.places.at("here").where.line))->second;
        if (!entry.is_keyed_by(sighting) || (entry.clue_to.empty() && entry.cause_of.empty())) continue;
        EXPECT_FALSE(entry.worded(sighting.facts)) << entry.id;
    }
}

TEST(CatalogueOfCluesAndCrashes, WouldBlameNothingInCorrectWork) {
    const Assignment assignment = assignment_named("functional");
    CourseBuilds builds = builds_of(assignment);
    Texts texts;
    for (const char* file :
         {"tests/grader/pipeline/plain_submission/knights.h", "solutions/functional/Trade.h",
          "solutions/functional/HowManyWaysToMake.h", "solutions/chessboard/notation.h",
          "solutions/chessboard/squares.h", "solutions/chessboard/pieces.h",
          "starter/int_list/support/check_index.h", "solutions/int_list/include/int_list.h",
          "solutions/int_list/src/int_list.cpp", "solutions/rainfall/rainfall.cpp"}) {
        const std::string name = fs::path(file).filename();
        texts[name] = read_file(fs::path(SOURCE_DIR) / file);
        texts["all.cpp"] += "#include \"" + name + "\"\n";
    }
    texts["all.cpp"] +=
        "int use(int* a, int* b) { return bestProfit(a, b) + plain_ways(a, b, 1) + howManyWaysToMake(a, b, "
        "1); }\n";
    const Clues clues = search_for_clues({builds, {}}, {lone_file("all.cpp"), texts, {{"all.cpp"}}});
    ASSERT_FALSE(clues.sightings.empty());
    for (const Sighting& sighting : clues.sightings) {
        for (const CatalogueEntry& entry : catalogue()) {
            const auto clue = entry.is_keyed_by(sighting) && !entry.clue_to.empty()
                                  ? entry.worded(sighting.facts)
                                  : std::nullopt;
            if (clue) ADD_FAILURE() << entry.id << " " << explain_mistake(*clue);
        }
    }
}

}  // namespace
}  // namespace grader
