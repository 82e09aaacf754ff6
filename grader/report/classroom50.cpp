// Classroom 50's result.json. Its scores are whole numbers, so they count hundredths of a mark.

#include <fmt/chrono.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "report/formats.h"
#include "support/text.h"

namespace grader {
namespace {

using ClassroomJson = nlohmann::ordered_json;

/// Rounded down, so that only full marks look full.
std::int64_t hundredths_of(Marks marks) { return static_cast<std::int64_t>((marks * 100).number()); }

/// Its runner says whose work this is. `otherwise` keeps a result that is made elsewhere valid.
std::string from_runner(const char* variable, const std::string& otherwise) {
    const char* const value = std::getenv(variable);
    return value == nullptr || *value == '\0' ? otherwise : printable_line(value);
}

ClassroomJson classroom_test(const std::string& name, bool passed, Marks marks, Marks out_of) {
    return {{"test-name", name},
            {"passed", passed},
            {"score", hundredths_of(marks)},
            {"max-score", hundredths_of(out_of)}};
}

std::string classroom_result(const std::string& assignment, const ClassroomJson& tests) {
    const auto sum_of_all = [&](const char* key) {
        std::int64_t sum = 0;
        for (const ClassroomJson& test : tests) sum += test.at(key).get<std::int64_t>();
        return sum;
    };
    const std::string commit = from_runner("COMMIT_URL", "none");
    const ClassroomJson result = {
        {"schema", "classroom50/result/v1"},
        {"classroom", from_runner("CLASSROOM", "none")},
        {"assignment", from_runner("ASSIGNMENT", assignment)},
        {"assignment_type", from_runner("ASSIGNMENT_TYPE", "individual")},
        {"owner", from_runner("OWNER", from_runner("USERNAME", "none"))},
        {"submission", from_runner("SUBMISSION_TAG", "submit/none")},
        {"commit", commit},
        {"release", from_runner("RELEASE_URL", commit)},
        {"review", from_runner("REVIEW_URL", commit)},
        {"datetime", fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)))},
        {"score", sum_of_all("score")},
        {"max-score", sum_of_all("max-score")},
        {"tests", tests}};
    return result.dump(2) + "\n";
}

}  // namespace

std::string classroom50_report(const Result& result, const ReportStyle& /*style*/) {
    ClassroomJson tests = ClassroomJson::array();
    for (const PartResult& part : result.parts) {
        for (const QuestionResult& question : part.questions)
            tests.push_back(classroom_test(fmt::format("Part {}: {}", part.id, question.id),
                                           question.status == Status::passed, question.marks,
                                           question.out_of));
    }
    return classroom_result(result.assignment, tests);
}

/// No tests at all would show as a success.
std::string classroom50_refusal(const RefusedWork& work) {
    const ClassroomJson test = classroom_test("The work can be read", /*passed=*/false, Marks(), work.out_of);
    return classroom_result(work.assignment, ClassroomJson::array({test}));
}

}  // namespace grader
