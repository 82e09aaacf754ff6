#include "authoring/new/criteria.h"

#include "course/test_plan.h"
#include "support/text.h"

namespace grader {

std::string new_id(const std::string& name, std::set<std::string>& taken) {
    constexpr std::size_t longest_id = 40;
    std::string stem;
    for (const char letter : name) {
        if (stem.size() < longest_id && (is_name_byte(letter) || (!stem.empty() && !stem.ends_with('_'))))
            stem += is_name_byte(letter) ? letter : '_';
    }
    if (stem.ends_with('_')) stem.pop_back();
    if (stem.empty()) stem = "test";
    std::string id = stem;
    for (int number = 2; !taken.insert(id).second; ++number) id = fmt::format("{}_{}", stem, number);
    return id;
}

void add_criteria(const std::vector<PlannedTest>& tests, const std::vector<SeenTest>& seen,
                  const Assignment& assignment, DraftQuestion& question) {
    std::set<std::string> ids = {"no_leaks"};
    std::set<std::string> done;
    // The visible come first, so a name that both sides have counts as visible.
    for (const PlannedTest& test : tests) {
        if (!done.insert(test.name).second) continue;
        const auto written =
            std::ranges::find_if(seen, [&](const SeenTest& each) { return each.is(test, assignment); });
        // Students see a criterion's id.
        question.criteria.push_back({.id = new_id(test.hidden ? "hidden" : test.name, ids),
                                     .marks = written == seen.end() ? 1 : written->weight().value_or(1),
                                     .tests = {pattern_for(test.name)},
                                     .is_only_hidden = test.hidden});
    }
}

}  // namespace grader
