#include "pipeline/assembly.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "compile/salvage/blanking.h"
#include "course/files.h"
#include "explain/repeats.h"
#include "intake/intake.h"
#include "model/owner.h"
#include "score/idle_reviews.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t longest_source_line = 400;
constexpr int most_findings = 100;

/// Quotes each line from what was handed in, not from what salvage left of it.
class Quoter {
public:
    Quoter(const Assignment& assignment, const Submission& submission) : assignment_(assignment) {
        for (const auto& [name, file] : submission.files) texts_[name] = file.text;
    }

    void quote(Location& place) const {
        const std::optional<TestFile> test = TestFile::with_key(place.file);
        // A place may also be in one of the course's files: a linked suite, a given source or the starter's.
        const fs::path folder = test ? assignment_.tests_folder() : assignment_.starter_folder();
        const fs::path of_course = folder / with_test_paths(place.file);
        const bool is_courses = !texts_.contains(place.file) && place.line > 0 &&
                                is_named_within(of_course, folder) && fs::is_regular_file(of_course);
        const std::string line =
            is_courses ? line_at({{place.file, replaced(read_input(of_course), "\r", "")}}, place)
                       : line_at(texts_, place);
        place.source_line = printable(clipped(line, longest_source_line));
        if (test) place.file = of_course.lexically_relative(assignment_.course.root);
        place.file = printable_line(place.file);
    }

    void quote(Finding& finding) const {
        quote(finding.where);
        finding.message = printable_line(finding.message);
        for (std::string& step : finding.chain) step = printable_line(step);
    }

    void quote(Failure& failure) const {
        if (failure.where) quote(*failure.where);
        if (failure.explanation) quote(failure.explanation->where);
        for (Explanation& fact : failure.seen) quote(fact.where);
    }

    void quote(QuestionResult& question) const {
        for (Finding& finding : question.findings) quote(finding);
        for (Explanation& clue : question.clues) quote(clue.where);
        for (CriterionResult& criterion : question.criteria) {
            for (Finding& finding : criterion.findings) quote(finding);
            if (auto& error = criterion.compile_error) {
                quote(error->where);
                if (error->explanation) quote(error->explanation->where);
                error->detail = with_test_paths(error->detail);
            }
            for (TestResult& test : criterion.tests) {
                test.name = printable_line(test.name);
                // The code under test can claim any place, so a visible test must never be made to quote a
                // hidden one.
                if (test.failure && test.failure->where && !test.hidden &&
                    is_secret_place(*test.failure->where))
                    test.failure->where.reset();
                if (test.failure) quote(*test.failure);
            }
        }
    }

private:
    static bool is_secret_place(const Location& place) {
        const std::optional<TestFile> test = TestFile::with_key(place.file);
        return test && !test->is_visible();
    }

    const Assignment& assignment_;
    Texts texts_;
};

/// Code that one file's questions do not reach may be reached from another's, or in a second try. A hidden
/// finding displaces no visible one, since the gap would give it away.
std::vector<Finding> not_yet_reported(std::vector<Finding> findings, const Score& score) {
    std::set<std::tuple<std::string, std::string, int, bool>> reported;
    const auto is_repeat = [&](const Finding& each) {
        return reported.contains({each.rule, each.where.file, each.where.line, false}) ||
               !reported.emplace(each.rule, each.where.file, each.where.line, each.hidden).second;
    };
    for (const QuestionResult& question : score.questions) {
        for (const Finding& each : question.findings) is_repeat(each);
    }
    std::erase_if(findings, is_repeat);
    return findings;
}

/// Keeps the first few of each effect, so that whatever costs marks or asks for review is still there to see.
void shorten(std::vector<Finding>& findings, std::vector<Note>& notes) {
    for (const bool hidden : {false, true}) {
        std::map<Effect, int> counts;
        const auto is_too_many = [&](const Finding& each) {
            return each.hidden == hidden && ++counts[each.effect] > most_findings;
        };
        const Note note{
            .kind = "too_many_findings",
            .message = fmt::format("only the first {} findings of a kind are shown; all of them were counted",
                                   most_findings),
            .hidden = hidden};
        if (std::erase_if(findings, is_too_many) > 0 && !contains(notes, note)) notes.push_back(note);
    }
}

/// The files of the other parts, and the headers that only they use.
std::set<std::string> files_outside(const Assignment& assignment, const Submission& submission,
                                    const std::string& part) {
    std::set<std::string> outside;
    if (part.empty()) return outside;
    for (const std::string& name : assignment.files()) outside.insert(name);
    for (const auto& entry : submission.files) outside.insert(entry.first);
    for (const Question& question : assignment.part(part)->questions) {
        for (const std::string& file : question.files) {
            outside.erase(file);
            if (!submission.files.contains(file)) continue;
            for (const std::string& name : files_used_by(submission, file)) outside.erase(name);
        }
    }
    return outside;
}

}  // namespace

Result assemble(const Assignment& assignment, const Submission& submission, const Observations& seen,
                const Score& score, const std::string& part) {
    const Quoter quoter(assignment, submission);
    Result result{.assignment = assignment.id,
                  .title = assignment.title,
                  .course = assignment.course.name,
                  .notes = submission.notes,
                  .entry = seen.entry,
                  .is_repeatable = seen.is_repeatable};
    for (const Part& each : assignment.parts) {
        if (!part.empty() && each.id != part) continue;
        PartResult& marked = result.parts.emplace_back(PartResult{each.id, each.title});
        for (const Question& question : each.questions) {
            QuestionResult& answer = marked.questions.emplace_back(score.of(question.id));
            answer.reached = seen.first_try(question.id)->reached;
            shorten(answer.findings, result.notes);
            for (CriterionResult& criterion : answer.criteria) shorten(criterion.findings, result.notes);
            quoter.quote(answer);
        }
    }
    mark_repeats(result);
    for (const auto* notes : {&seen.notes, &score.notes}) {
        for (Note note : *notes) {
            note.message = printable_line(note.message);
            if (note.where) note.where->file = printable_line(note.where->file);
            if (!contains(result.notes, note)) result.notes.push_back(std::move(note));
        }
    }
    result.findings = not_yet_reported(seen.findings, score);
    shorten(result.findings, result.notes);
    for (Finding& finding : result.findings) quoter.quote(finding);

    const std::set<std::string> outside = files_outside(assignment, submission, part);
    std::erase_if(result.notes, [&](const Note& note) { return outside.contains(note.file); });
    drop_idle_reviews(result);
    for (const auto& [name, file] : submission.files) {
        if (!outside.contains(name)) result.origins[printable_line(name)] = file.origin;
    }
    return result;
}

}  // namespace grader
