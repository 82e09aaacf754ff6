#include "authoring/new/harnesses.h"

#include <regex>

#include "authoring/new/line_shapes.h"
#include "authoring/new/score_shapes.h"
#include "authoring/survey/old_cases.h"
#include "course/starter.h"
#include "course/test_plan.h"
#include "kinds/suite/lines.h"
#include "kinds/suite/listing.h"
#include "support/errors.h"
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
    static const std::regex address("0x[0-9a-f]{9}");
    return std::regex_search(run.whole_output + run.text, address) || reads_a_clock(code);
}

std::string all_text_of(const std::vector<PrintedBy>& runs) {
    std::string text;
    for (const PrintedBy& run : runs) text += run.text + "\n";
    return text;
}

/// Nothing unless each of a program's runs has a check of that shape.
std::optional<LinePatterns> shape_for(const std::vector<PrintedBy>& runs) {
    const std::optional<LinePatterns> shape = shape_of_checks(all_text_of(runs));
    const auto has_checks = [&](const PrintedBy& run) { return !checks_in(run.text, *shape).empty(); };
    return shape && std::ranges::all_of(runs, has_checks) ? shape : std::nullopt;
}

class HarnessReader {
public:
    HarnessReader(const Assignment& drafted, const Words& idle, Survey& found)
        : drafted_(drafted), idle_(idle), found_(found), code_(code_of_course(found)) {}

    std::vector<DraftQuestion> split(const DraftQuestion& whole, const std::vector<PrintedBy>& runs) {
        const std::string failed = pattern_of_failures(code_, all_text_of(runs));
        // A visible program and its hidden namesake are judged in one way.
        std::map<std::string, std::vector<PrintedBy>> by_program;
        for (const PrintedBy& run : runs) by_program[name_in_scheme(run.program)].push_back(run);
        std::map<WayOfJudging, DraftQuestion> by_way;
        for (const auto& [name, own_runs] : by_program) {
            const WayOfJudging way = way_for(own_runs, failed);
            const auto [place, is_new] = by_way.emplace(way, whole);
            DraftQuestion& question = place->second;
            if (is_new) question.suites.clear();
            question.suites.push_back(name);
            std::tie(question.lines, question.expect) = way;
            const bool has_checks = !question.lines.passed.empty() || !question.lines.scored.empty();
            question.framework = has_checks ? Framework::lines : Framework::exit_code;
            for (const PrintedBy& run : own_runs) take_from(run, question);
        }
        std::vector<DraftQuestion> questions;
        for (const auto& [way, question] : by_way) questions.push_back(question);
        return questions;
    }

    /// The old files go, since a test would find them in its folder.
    void place_outputs() {
        for (const std::string& name : old_outputs_) found_.tests.erase(name);
        for (const auto& [name, text] : outputs_) found_.tests[name] = text;
        if (!unread_.empty() || !from_solution_.empty()) note_unmatched_outputs();
        if (!old_outputs_.empty())
            found_.remarks.push_back(
                fmt::format("What the test programs print is in {}, so marking compares them, but for spaces "
                            "at the ends of lines. Each such file is now NAME.out, beside its program.",
                            a_few_of(old_outputs_, 4)));
        if (!unread_.empty())
            found_.remarks.push_back(fmt::format(
                "What is printed in {} is not compared with anything, and counts only where it reports a "
                "failure. If a person reads it in your course, see 'expect' in marks.toml.",
                a_few_of(unread_, 4)));
        if (!from_solution_.empty())
            found_.remarks.push_back(fmt::format(
                "No fault made {} fail, so each must print what it prints with the solution. That is in "
                "NAME.out beside it. Read those files before you trust them, since a right answer must match "
                "them, but for spaces at the ends of lines.",
                a_few_of(from_solution_, 4)));
    }

private:
    std::string name_in_scheme(const PlannedTest& program) const {
        return program.file.lexically_relative(drafted_.tests_folder() /
                                               (program.hidden ? "hidden" : "visible"));
    }

    /// The runs are of one program.
    WayOfJudging way_for(const std::vector<PrintedBy>& runs, const std::string& failed) {
        if (std::ranges::any_of(runs, &PrintedBy::is_endless))
            throw InputError(
                "with the solution, {} prints without end. If it asks for input, it is no test, so move it "
                "away",
                name_in_scheme(runs.front().program));
        if (const std::optional<LinePatterns> shape = shape_for(runs)) return {*shape, Expectation::nothing};
        Words files;
        for (const PrintedBy& run : runs) files.push_back(file_that_holds(run, found_));
        if (!contains(files, "")) {
            old_outputs_ = old_outputs_ + files;
            return {{}, Expectation::output};
        }
        const PrintedBy& first = runs.front();
        if (first.has_work_printed && shape_of_checks(first.whole_output)) note_verdicts_of_work(first);
        const auto varies = [&](const PrintedBy& run) { return may_vary(run, code_); };
        const auto is_idle = [&](const PrintedBy& run) {
            return !run.whole_output.empty() &&
                   contains(idle_, run.program.file.lexically_relative(drafted_.tests_folder()).string());
        };
        if (std::ranges::none_of(runs, is_idle) || std::ranges::any_of(runs, varies))
            return {{.failed = failed}, Expectation::nothing};
        from_solution_.push_back(name_in_scheme(first.program));
        // A student's stray print should cost nothing where the work is not meant to print.
        const bool work_prints = std::ranges::any_of(runs, &PrintedBy::has_work_printed);
        return {{}, work_prints ? Expectation::output : Expectation::own_output};
    }

    void take_from(const PrintedBy& run, DraftQuestion& question) {
        if (question.framework == Framework::lines) note_other_verdicts(run, question.lines);
        if (!question.lines.scored.empty()) take_worths(run, question);
        if (question.goes_by_exit_code()) note_unread_prints(run);
        if (question.expect != Expectation::nothing)
            outputs_[expected_output_of(run.program).lexically_relative(drafted_.tests_folder())] =
                question.expect == Expectation::output ? run.whole_output : run.text;
    }

    void note_unmatched_outputs() {
        std::set<std::string> of_cases;
        for (const auto& [name, text] : found_.tests) {
            if (found_.is_part_of_a_case(name)) of_cases.insert(text);
        }
        Words names;
        for (const auto& [name, text] : found_.tests) {
            const bool is_output = !is_code_file(name) && is_named_as_output(name);
            if (is_output && !outputs_.contains(name) && !of_cases.contains(text))
                names.push_back(fs::path(name).filename());
        }
        if (!names.empty())
            found_.leave_out(a_few_of(names, 4) + ", which no test program prints with the solution");
    }

    void note_unread_prints(const PrintedBy& run) {
        const std::string name = name_in_scheme(run.program);
        if (const Words scores = scores_in(run.text); !scores.empty())
            found_.not_adopted.push_back(
                fmt::format("the scores that {} prints, which the solution does not have in full: {}", name,
                            a_few_of(scores, 4)));
        if (!run.whole_output.empty() && !contains(unread_, name)) unread_.push_back(name);
    }

    static void take_worths(const PrintedBy& run, DraftQuestion& question) {
        const std::vector<CheckLine> scores = checks_in(run.text, question.lines);
        const std::vector<CheckLine> counted = scores_that_count(scores);
        Words names;
        for (const CheckLine& score : counted) {
            names.push_back(name_of_check(run.program.name, score.name));
            question.worths[names.back()] = score.most;
        }
        if (counted.size() > 1 && std::ranges::is_sorted(counted, {}, &CheckLine::most))
            question.rising_scores.push_back(names);
        for (const CheckLine& score : scores) {
            const std::string name = name_of_check(run.program.name, score.name);
            if (!question.worths.contains(name)) question.unmarked.push_back(pattern_for(name));
        }
    }

    void note_verdicts_of_work(const PrintedBy& run) {
        found_.leave_out(
            fmt::format("the verdicts in {}, since a file that students write prints them. If that is your "
                        "harness, put it in --starter",
                        name_in_scheme(run.program)));
        found_.searches_output = true;
    }

    void note_other_verdicts(const PrintedBy& run, const LinePatterns& shape) {
        const std::string name = name_in_scheme(run.program);
        if (const Words lines = uncounted_verdicts(run.text, shape); !lines.empty())
            found_.leave_out(
                fmt::format("what {} prints that was not taken for a check: {}", name, a_few_of(lines, 4)));
        if (const Words lines = checks_with_points(run.text, shape); !lines.empty())
            found_.leave_out(
                fmt::format("any points in lines such as {}, since each check has one mark", lines.front()));
        for (const char* word : {"SKIP", "SKIPPED", "IGNORE", "IGNORED"}) {
            if (mentions(without_colours(run.text), word))
                found_.not_adopted.push_back(fmt::format("the checks for which {} prints {}", name, word));
        }
    }

    const Assignment& drafted_;
    const Words& idle_;
    Survey& found_;
    std::string code_;
    Survey::Files outputs_;
    Words old_outputs_;
    Words from_solution_;
    Words unread_;
};

}  // namespace

void recognise_harnesses(const Assignment& drafted, const GradingOptions& options, const Words& idle,
                         Survey& found) {
    Context context(drafted, options);
    HarnessReader reader(drafted, idle, found);
    std::vector<DraftQuestion> questions;
    for (const DraftQuestion& whole : found.questions) {
        if (whole.is_program() || !is_home_made(whole.framework)) {
            questions.push_back(whole);
            continue;
        }
        std::ranges::move(reader.split(whole, printed_with_solution(*drafted.question(whole.id), context)),
                          std::back_inserter(questions));
    }
    found.questions = questions;
    reader.place_outputs();
}

}  // namespace grader
