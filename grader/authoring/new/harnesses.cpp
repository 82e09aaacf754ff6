#include "authoring/new/harnesses.h"

#include <regex>

#include "authoring/new/line_shapes.h"
#include "course/starter.h"
#include "kinds/suite/listing.h"
#include "support/file_endings.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

using WayOfJudging = std::pair<LinePatterns, Expectation>;

/// Of several, it is the one with the program's stem. Empty if none does.
std::string file_that_holds(const PrintedBy& run, const Survey& survey) {
    const std::string output = trimmed(run.whole_output);
    std::string found;
    for (const auto& [name, text] : survey.tests) {
        if (output.empty() || survey.is_part_of_a_case(name) || trimmed(with_line_feeds(text)) != output)
            continue;
        if (found.empty() || fs::path(name).stem() == run.program.file.stem()) found = name;
    }
    return found;
}

/// All the code that students do not write.
std::string code_of_course(const Survey& found) {
    std::string code;
    for (const auto& [name, text] : found.tests) {
        if (is_code_file(name)) code += text + "\n";
    }
    for (const std::string& name : found.given) {
        if (is_code_file(name)) code += found.starter.at(name) + "\n";
    }
    return code;
}

bool reads_a_clock(const std::string& code) {
    const std::string words = bare_code(code);
    return std::ranges::any_of(std::array{"chrono", "clock", "clock_gettime", "gettimeofday", "time"},
                               [&](const char* name) { return mentions(words, name); });
}

/// An address or a time would differ for another right answer.
bool may_vary(const PrintedBy& run, const std::string& code) {
    static const std::regex address("0x[0-9a-f]{8}");
    return std::regex_search(run.whole_output + run.text, address) || reads_a_clock(code);
}

class HarnessReader {
public:
    HarnessReader(const Assignment& drafted, LastJudge last_judge, Survey& found)
        : drafted_(drafted), last_judge_(last_judge), found_(found), code_(code_of_course(found)) {}

    std::vector<DraftQuestion> split(const DraftQuestion& whole, const std::vector<PrintedBy>& runs) {
        std::string all_printed;
        for (const PrintedBy& run : runs) all_printed += run.text + "\n";
        const std::string failed = pattern_of_failures(code_, all_printed);
        std::map<std::string, WayOfJudging> ways;  // A visible program and its hidden namesake share one.
        for (const PrintedBy& run : runs) {
            const std::string name = name_in_scheme(run.program);
            if (!ways.contains(name)) ways[name] = way_for(run, failed);
            const auto& [lines, expect] = ways[name];
            if (!lines.passed.empty()) note_other_verdicts(run, lines);
            if (expect != Expectation::nothing)
                outputs_[expected_output_of(run.program.file).lexically_relative(drafted_.tests_folder())] =
                    expect == Expectation::output ? run.whole_output : run.text;
        }
        std::map<WayOfJudging, Words> by_way;
        for (const auto& [name, way] : ways) by_way[way].push_back(name);
        std::vector<DraftQuestion> questions;
        for (const auto& [way, names] : by_way) {
            DraftQuestion& question = questions.emplace_back(whole);
            std::tie(question.lines, question.expect) = way;
            question.framework = question.lines.passed.empty() ? Framework::exit_code : Framework::lines;
            question.suites = names;
        }
        return questions;
    }

    /// Its cases lose their empty outputs, which are then written from the solution.
    DraftQuestion with_prints_compared(DraftQuestion question) {
        const auto is_own = [&](const std::string& file) {
            return file.substr(file.find('/') + 1).starts_with(question.cases + "/");
        };
        const auto asks_for_a_file = [&](const auto& file) {
            return is_own(file.first) && file.first.find(".after/") != std::string::npos;
        };
        if (last_judge_ == LastJudge::exit_code || !question.ignores_printed || reads_a_clock(code_) ||
            std::ranges::any_of(found_.tests, asks_for_a_file))
            return question;
        std::erase_if(found_.tests,
                      [&](const auto& file) { return is_own(file.first) && file.first.ends_with(".out"); });
        question.ignores_printed = false;
        return question;
    }

    /// The old files go, since a test would find them in its folder.
    void place_outputs() {
        for (const std::string& name : old_outputs_) found_.tests.erase(name);
        for (const auto& [name, text] : outputs_) found_.tests[name] = text;
        if (!old_outputs_.empty())
            found_.remarks.push_back(
                fmt::format("What the test programs print is in {}, so marking compares them. Each such file "
                            "is now NAME.out, beside its program.",
                            a_few_of(old_outputs_, 4)));
        if (!from_solution_.empty())
            found_.remarks.push_back(fmt::format(
                "No fault made {} fail, so each must print what it prints with the solution. That is in "
                "NAME.out beside it. Read those files before you trust them, since a right answer must match "
                "them.",
                a_few_of(from_solution_, 4)));
    }

private:
    std::string name_in_scheme(const PlannedTest& program) const {
        return program.file.lexically_relative(drafted_.tests_folder() /
                                               (program.hidden ? "hidden" : "visible"));
    }

    WayOfJudging way_for(const PrintedBy& run, const std::string& failed) {
        if (const std::optional<LinePatterns> shape = shape_of_checks(run.text))
            return {*shape, Expectation::nothing};
        if (const std::string file = file_that_holds(run, found_); !file.empty()) {
            old_outputs_.push_back(file);
            return {{}, Expectation::output};
        }
        if (run.has_work_printed && shape_of_checks(run.whole_output)) note_verdicts_of_work(run);
        if (last_judge_ == LastJudge::exit_code || may_vary(run, code_))
            return {{.failed = failed}, Expectation::nothing};
        from_solution_.push_back(name_in_scheme(run.program));
        // A student's stray print should cost nothing where the work is not meant to print.
        return {{}, run.has_work_printed ? Expectation::output : Expectation::own_output};
    }

    void note_verdicts_of_work(const PrintedBy& run) {
        found_.not_adopted.push_back(
            fmt::format("the verdicts in {}, since a file that students write prints them. If that is your "
                        "harness, put it "
                        "in --starter",
                        name_in_scheme(run.program)));
        found_.searches_output = true;
    }

    void note_other_verdicts(const PrintedBy& run, const LinePatterns& shape) {
        const std::string name = name_in_scheme(run.program);
        if (const Words lines = uncounted_verdicts(run.text, shape); !lines.empty())
            found_.not_adopted.push_back(
                fmt::format("what {} prints that was not taken for a check: {}", name, a_few_of(lines, 4)));
        for (const char* word : {"SKIP", "SKIPPED", "IGNORE", "IGNORED"}) {
            if (mentions(without_colours(run.text), word))
                found_.not_adopted.push_back(fmt::format("the checks for which {} prints {}", name, word));
        }
    }

    const Assignment& drafted_;
    LastJudge last_judge_;
    Survey& found_;
    std::string code_;
    Survey::Files outputs_;
    Words old_outputs_;
    Words from_solution_;
};

}  // namespace

void recognise_harnesses(const Assignment& drafted, const GradingOptions& options, LastJudge last_judge,
                         Survey& found) {
    Context context(drafted, options);
    HarnessReader reader(drafted, last_judge, found);
    std::vector<DraftQuestion> questions;
    for (const DraftQuestion& whole : found.questions) {
        if (whole.is_program() || !is_home_made(whole.framework)) {
            questions.push_back(reader.with_prints_compared(whole));
            continue;
        }
        std::ranges::move(reader.split(whole, printed_with_solution(*drafted.question(whole.id), context)),
                          std::back_inserter(questions));
    }
    found.questions = questions;
    reader.place_outputs();
}

}  // namespace grader
