#include "kinds/suite/scheme.h"

#include <fmt/format.h>

#include <algorithm>

#include "course/criteria.h"
#include "course/rule_settings.h"
#include "course/values.h"

namespace grader {
namespace {

std::vector<TestFile> read_suite_files(const Table& table, const Assignment& so_far) {
    const std::vector<std::string> names = read_file_names(table, "suites");
    if (names.empty())
        table.refuse("suites", "'suites' must list the files of tests, which lie in visible/ or hidden/");
    std::vector<TestFile> files;
    for (const std::string& name : names) {
        const std::size_t before = files.size();
        for (const fs::path folder : {"visible", "hidden"}) {
            if (fs::is_regular_file(so_far.tests_folder() / folder / name)) files.emplace_back(folder / name);
        }
        if (files.size() == before && !so_far.course.is_kit)
            table.refuse("suites", fmt::format("there is no {} in {}/visible or in hidden", name,
                                               so_far.tests_folder().string()));
    }
    std::ranges::stable_partition(files, &TestFile::is_visible);
    return files;
}

}  // namespace

Question read_suite_question(const Table& table, const Assignment& so_far) {
    table.allow_only({"id", "kind", "sources", "framework", "suites", "unmarked", "rules", "criterion"});
    Question question{.id = read_id(table),
                      .files = read_sources(table),
                      .rules = read_rule_settings(table.table("rules"), so_far.rules),
                      .unmarked = table.texts("unmarked"),
                      .shares_process = true};
    const SuiteSettings settings{read_framework(table), read_suite_files(table, so_far)};
    question.settings = settings;
    for (const TestFile& file : settings.files) question.test_files.push_back(file.path());
    read_criteria(table, question, Judges::any);
    return question;
}

}  // namespace grader
