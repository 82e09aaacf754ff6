#include "authoring/new/case_owners.h"

#include <algorithm>

#include "kinds/program/cases.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// By the id of a question, the names of the cases that its program passes.
using Passes = std::map<std::string, std::set<std::string>>;

bool is_owner(const std::string& question, const std::string& name, const Passes& passes) {
    const auto claim_of = [&](const std::set<std::string>& passed) {
        return std::pair(passed.contains(name), passed.size());
    };
    return std::ranges::all_of(
        passes, [&](const auto& other) { return claim_of(other.second) <= claim_of(passes.at(question)); });
}

void drop_case(const DraftQuestion& question, const TestResult& test, Survey::Files& tests) {
    const std::string start = fs::path(test.hidden ? "hidden" : "visible") / question.cases / test.name;
    for (const char* part : files_of_a_case) tests.erase(start + part);
    for (const char* part : folders_of_a_case)
        std::erase_if(tests, [&](const auto& file) { return file.first.starts_with(start + part + "/"); });
}

void drop_program(const DraftQuestion& dropped, Survey& found) {
    std::erase(found.given, dropped.driver);
    for (const std::string& name : dropped.sources) {
        const auto needs_it = [&](const DraftQuestion& other) { return contains(other.sources, name); };
        if (std::ranges::none_of(found.questions, needs_it) && std::erase(found.sources, name) > 0)
            found.not_marked.push_back(name);
    }
}

}  // namespace

void share_out_cases(const Result& result, Survey& found) {
    Passes passes;
    for (const QuestionResult* question : result.questions()) {
        std::set<std::string>& passed = passes[question->id];
        for (const TestResult& test : question->criteria.front().tests) {
            if (test.status == Status::passed) passed.insert(test.name);
        }
    }
    if (std::ranges::all_of(passes, [](const auto& each) { return each.second.empty(); }))
        throw InputError(
            "the solution has several programs, and none of them passes any of the cases. Give the file of "
            "the one that they are for as --solution");
    std::vector<DraftQuestion> dropped;
    std::size_t index = 0;
    for (const DraftQuestion& question : std::exchange(found.questions, {})) {
        Words own;
        for (const TestResult& test : result.questions().at(index++)->criteria.front().tests) {
            if (is_owner(question.id, test.name, passes)) {
                own.push_back(test.name);
            } else {
                drop_case(question, test, found.tests);
            }
        }
        if (own.empty()) {
            dropped.push_back(question);
            continue;
        }
        found.questions.push_back(question);
        found.remarks.push_back(fmt::format("Going by what the solution prints, {} is tested by {}.",
                                            question.id, a_few_of(own, 12)));
    }
    for (const DraftQuestion& question : dropped) drop_program(question, found);
    found.is_unsure_of_cases = false;
}

}  // namespace grader
