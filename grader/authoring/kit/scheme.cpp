#include "authoring/kit/scheme.h"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "authoring/kit/gather.h"
#include "course/test_plan.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

bool is_meant_to_be_hidden(const Question& question) {
    return std::ranges::all_of(
        question.criteria, [](const Criterion& each) { return each.is_only_hidden || each.tests.empty(); });
}

void drop_hidden_tests(Question& question, const std::vector<PlannedTest>& visible,
                       const Assignment& assignment) {
    const auto fits_no_visible_test = [&](const std::string& pattern) {
        return std::ranges::none_of(visible, [&](const PlannedTest& test) {
            return may_belong_to(test, question) && fits_pattern(test.name, pattern);
        });
    };
    std::erase_if(question.unmarked, fits_no_visible_test);
    std::vector<std::string> dropped;
    for (Criterion& criterion : question.criteria) {
        if (std::erase_if(criterion.tests, fits_no_visible_test) > 0 && criterion.tests.empty())
            dropped.push_back(criterion.id);
        std::erase_if(criterion.needs, [&](const std::string& id) { return contains(dropped, id); });
    }
    std::erase_if(question.criteria,
                  [&](const Criterion& criterion) { return contains(dropped, criterion.id); });
    const auto has_tests = [](const Criterion& criterion) { return !criterion.tests.empty(); };
    if (!dropped.empty() && std::ranges::none_of(question.criteria, has_tests))
        throw InputError(
            "{}:{}: '{}' has no visible test, so students could check nothing of it; put one in {}",
            assignment.scheme_file().string(), question.line, question.id,
            (assignment.tests_folder() / "visible").string());
}

/// One text counts as a list of one.
std::vector<std::string> texts_at(const toml::table& table, const char* key) {
    if (const auto one = table[key].value<std::string>()) return {*one};
    std::vector<std::string> texts;
    if (const toml::array* list = table[key].as_array()) {
        for (const toml::node& item : *list) texts.push_back(item.value_or(std::string()));
    }
    return texts;
}

/// An empty list is left out.
void set_texts(toml::table& table, const char* key, const std::vector<std::string>& texts) {
    table.erase(key);
    toml::array list;
    for (const std::string& text : texts) list.push_back(text);
    if (!list.empty()) table.insert(key, list);
}

void cut_down(toml::table& table, const Question& kept, const KitNeeds& needs) {
    set_texts(table, "unmarked", kept.unmarked);
    if (const auto lists = needs.keys.find(kept.id); lists != needs.keys.end()) {
        for (const auto& [key, texts] : lists->second) set_texts(table, key.c_str(), texts);
    }
    const bool has_secret_tests = std::ranges::count(needs.with_secret_tests, kept.id, &Question::id) > 0;
    toml::array criteria;
    for (toml::node& node : *table["criterion"].as_array()) {
        toml::table& keys = *node.as_table();
        const auto criterion =
            std::ranges::find(kept.criteria, keys["id"].value_or(std::string()), &Criterion::id);
        if (criterion != kept.criteria.end()) {
            set_texts(keys, "tests", criterion->tests);
            set_texts(keys, "needs", criterion->needs);
        } else if (keys.contains("tests")) {
            continue;
        }
        if (has_secret_tests && keys.contains("tests")) set_texts(keys, "tests", {"*"});
        criteria.push_back(keys);
    }
    table.insert_or_assign("criterion", criteria);
}

}  // namespace

Assignment without_hidden_tests(Assignment assignment, const std::vector<PlannedTest>& visible) {
    const auto goes_whole = [&](const Question& question) {
        const auto is_its = [&](const PlannedTest& test) { return may_belong_to(test, question); };
        return !visible.empty() && !question.is_about_a_function() && is_meant_to_be_hidden(question) &&
               std::ranges::none_of(visible, is_its);
    };
    for (Part& part : assignment.parts) {
        std::erase_if(part.questions, goes_whole);
        for (Question& question : part.questions) drop_hidden_tests(question, visible, assignment);
    }
    std::erase_if(assignment.parts, [](const Part& part) { return part.questions.empty(); });
    return assignment;
}

std::string scheme_text(const Assignment& kept, const KitNeeds& needs) {
    toml::table top = toml::parse(read_input(kept.scheme_file()));
    std::vector<std::string> given = texts_at(top, "given");
    std::erase_if(given, [&](const std::string& name) {
        return std::ranges::none_of(kept.given,
                                    [&](const std::string& file) { return is_named_within(file, name); });
    });
    set_texts(top, "given", given);
    const Questions all = kept.questions();
    auto next = all.begin();
    toml::array parts;
    for (toml::node& node : *top["part"].as_array()) {
        toml::table& part = *node.as_table();
        toml::array questions;
        for (toml::node& keys : *part["question"].as_array()) {
            // Only a question about a function need have no id, and that is never left out.
            const std::optional<std::string> id = (*keys.as_table())["id"].value<std::string>();
            if (id && kept.question(*id) == nullptr) continue;
            cut_down(*keys.as_table(), **next++, needs);
            questions.push_back(*keys.as_table());
        }
        part.insert_or_assign("question", questions);
        if (!questions.empty()) parts.push_back(part);
    }
    top.insert_or_assign("part", parts);
    std::ostringstream text;
    text << toml::toml_formatter(top, toml::format_flags::allow_unicode_strings) << '\n';
    return text.str();
}

bool is_given_by_name(const std::string& name, const Assignment& assignment) {
    const toml::table top = toml::parse(read_input(assignment.scheme_file()));
    return std::ranges::any_of(texts_at(top, "given"),
                               [&](const fs::path& given) { return given.lexically_normal() == name; });
}

}  // namespace grader
