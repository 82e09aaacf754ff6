#include "model/audience.h"

#include <fmt/format.h>

#include <algorithm>

namespace grader {
namespace {

/// One finding stands for all the hidden ones, if they do more than the others. It tells only their effect.
void withhold(std::vector<Finding>& findings, const std::string& file) {
    Effect of_hidden = Effect::note;
    Effect of_visible = Effect::note;
    for (const Finding& finding : findings) {
        Effect& worst = finding.hidden ? of_hidden : of_visible;
        worst = std::max(worst, finding.effect);
    }
    std::erase_if(findings, [](const Finding& finding) { return finding.hidden; });
    if (of_hidden <= of_visible) return;
    findings.push_back(
        {.rule = "hidden",
         .effect = of_hidden,
         .where = {file},
         .message = "a fault of style shows only with the hidden tests, so only staff are told where",
         .hidden = true});
}

void withhold(std::vector<Note>& notes) {
    const bool asks = std::ranges::any_of(notes, [](const Note& note) { return note.hidden && note.review; });
    std::erase_if(notes, [](const Note& note) { return note.hidden; });
    if (!asks) return;
    notes.push_back({.kind = "hidden",
                     .message = "the hidden tests raised a doubt, which only staff are shown",
                     .review = true,
                     .hidden = true});
}

void withhold(CriterionResult& criterion, const QuestionResult& question) {
    int hidden_count = 0;
    for (TestResult& test : criterion.tests) {
        if (test.is_bug) {
            test.name = fmt::format("planted bug {}", ++hidden_count);
        } else if (test.hidden) {
            test.name = fmt::format("hidden test {}", ++hidden_count);
            test.failure.reset();
        } else if (test.failure && !question.followed_through.empty()) {
            // The code shared a process with part of the solution, so all that it said is withheld.
            test.failure =
                Failure{.call = test.failure->call, .got = "failed", .expected = test.failure->expected};
        }
    }
    withhold(criterion.findings, question.file);
    if (criterion.compile_error && criterion.compile_error->hidden) {
        criterion.compile_error = {.where = {question.file},
                                   .message = "a hidden test cannot be built with this code",
                                   .hidden = true};
    }
}

}  // namespace

Result for_audience(Result result, Audience audience) {
    if (audience == Audience::staff) return result;
    withhold(result.notes);
    if (!result.findings.empty()) withhold(result.findings, result.questions().front()->file);
    for (PartResult& part : result.parts) {
        for (QuestionResult& question : part.questions) {
            withhold(question.findings, question.file);
            question.known_wrong.clear();
            if (!question.followed_through.empty()) question.walk.clear();
            for (CriterionResult& criterion : question.criteria) withhold(criterion, question);
        }
    }
    return result;
}

Result with_hidden_revealed(Result result) {
    const auto reveal = [](auto& items) {
        for (auto& item : items) item.hidden = false;
    };
    reveal(result.notes);
    reveal(result.findings);
    for (PartResult& part : result.parts) {
        for (QuestionResult& question : part.questions) {
            reveal(question.findings);
            for (CriterionResult& criterion : question.criteria) {
                reveal(criterion.tests);
                reveal(criterion.findings);
                if (criterion.compile_error) criterion.compile_error->hidden = false;
            }
        }
    }
    return result;
}

}  // namespace grader
