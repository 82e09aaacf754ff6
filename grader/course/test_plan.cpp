#include "course/test_plan.h"

#include <fnmatch.h>

#include <algorithm>

#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

bool is_unmarked(const PlannedTest& test, const Assignment& assignment) {
    return std::ranges::any_of(assignment.questions(), [&](const Question* question) {
        return question->id == test.question && fits_any(test.name, question->unmarked);
    });
}

bool belongs_to(const PlannedTest& test, const Question& question, const Criterion& criterion) {
    return may_belong_to(test, question) && fits_any(test.name, criterion.tests) &&
           !fits_any(test.name, question.unmarked);
}

}  // namespace

bool may_belong_to(const PlannedTest& test, const Question& question) {
    return test.question.empty() ? question.is_about_a_function() : test.question == question.id;
}

Json test_list(const std::vector<PlannedTest>& tests, const Assignment& assignment) {
    Json list = Json::array();
    for (const PlannedTest& test : tests) {
        list.push_back({{"name", test.name},
                        {"hidden", test.hidden},
                        {"question", test.question},
                        {"file", test.file.lexically_relative(assignment.tests_folder())},
                        {"line", test.line},
                        {"is_bug", test.is_bug}});
    }
    return list;
}

std::vector<PlannedTest> tests_in_list(const Json& list, const Assignment& assignment) {
    std::vector<PlannedTest> tests;
    for (const Json& test : list) {
        tests.push_back({.name = test.at("name"),
                         .hidden = test.at("hidden"),
                         .question = test.value("question", ""),
                         .file = assignment.tests_folder() / test.at("file").get<std::string>(),
                         .line = test.at("line"),
                         .is_bug = test.value("is_bug", false)});
    }
    return tests;
}

std::string pattern_for(const std::string& name) {
    std::string pattern;
    for (const char letter : name) {
        if (contains(std::string_view("\\*?["), letter)) pattern += '\\';
        pattern += letter;
    }
    return pattern;
}

bool fits_any(std::string_view name, const std::vector<std::string>& patterns) {
    return std::ranges::any_of(patterns,
                               [&](const std::string& pattern) { return fits_pattern(name, pattern); });
}

bool fits_pattern(std::string_view name, std::string_view pattern) {
    return fnmatch(std::string(pattern).c_str(), std::string(name).c_str(), 0) == 0;
}

std::vector<PlannedTest> plan_tests(const Assignment& assignment, const std::vector<PlannedTest>& found) {
    const std::string scheme = assignment.scheme_file().string();
    std::vector<PlannedTest> plan;
    std::vector<const Criterion*> owners(found.size());
    for (const Question* question : assignment.questions()) {
        for (const Criterion& criterion : question->criteria) {
            if (criterion.tests.empty()) continue;
            const std::size_t before = plan.size();
            for (std::size_t index = 0; index < found.size(); ++index) {
                if (!belongs_to(found[index], *question, criterion)) continue;
                if (owners[index] != nullptr) {
                    throw InputError(
                        "{}:{}: the test {} is in both '{}' and '{}', so one mistake would cost twice",
                        scheme, criterion.line, found[index].name, owners[index]->id, criterion.id);
                }
                owners[index] = &criterion;
                plan.push_back(found[index]);
                plan.back().question = question->id;
                plan.back().criterion = criterion.id;
            }
            if (plan.size() == before) {
                throw InputError("{}:{}: the criterion '{}' has no test: none is named {}", scheme,
                                 criterion.line, criterion.id, listed(criterion.tests, "or"));
            }
            std::stable_partition(plan.begin() + static_cast<std::ptrdiff_t>(before), plan.end(),
                                  [](const PlannedTest& test) { return !test.hidden; });
        }
    }
    for (std::size_t index = 0; index < found.size(); ++index) {
        // Questions may share out the tests of one linked suite.
        const auto is_it = [&](const PlannedTest& test) {
            return test.name == found[index].name && test.file == found[index].file;
        };
        if (owners[index] != nullptr || is_unmarked(found[index], assignment) ||
            std::ranges::any_of(plan, is_it))
            continue;
        throw InputError("{}:{}: the test {} is in no criterion; add it to the 'tests' of one in {}",
                         found[index].file.string(), found[index].line, found[index].name, scheme);
    }
    return plan;
}

}  // namespace grader
