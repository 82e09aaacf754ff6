// Each file in cases/ is plain C++. Every name in it that starts with "ask_" is a question. A comment such as
//
//     // [no-loops] ask_one ask_two
//
// says who is charged for a breach on that line, or says `note` or `review` if no question is. Every other
// line must stay silent. What follows a line "#ifdef ADAPTER" is compiled as the adapter, outside the
// student's folder.

#include <gmock/gmock.h>

#include <algorithm>
#include <cctype>
#include <functional>
#include <set>
#include <sstream>

#include "analysis/analysed.h"
#include "model/names.h"
#include "support/files.h"
#include "support/text.h"

namespace grader {
namespace {

using Verdicts = std::set<std::string>;

std::string verdict(int line, const std::string& rule, std::string_view who) {
    return "line " + std::to_string(line) + " [" + rule + "] " + std::string(who);
}

std::set<std::string> questions_of(std::string text) {
    std::replace_if(text.begin(), text.end(), [](char c) { return std::isalnum(c) == 0 && c != '_'; }, ' ');
    std::set<std::string> names;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        if (word.starts_with("ask_")) names.insert(word);
    }
    return names;
}

Verdicts expected_in(const std::string& text) {
    Verdicts expected;
    int number = 0;
    for (const std::string& line : lines_of(text)) {
        ++number;
        const std::size_t comment = line.find("// [");
        if (comment == std::string::npos) continue;
        std::istringstream words(line.substr(comment + 3));
        std::string rule;
        for (std::string word; words >> word;) {
            if (word.starts_with('[')) {
                rule = word.substr(1, word.size() - 2);
            } else {
                expected.insert(verdict(number, rule, word));
            }
        }
    }
    return expected;
}

Verdicts found_by(const Analysis& analysis) {
    Verdicts found;
    for (const auto& [id, question] : analysis.questions) {
        for (const Finding& it : question.findings) found.insert(verdict(it.where.line, it.rule, id));
    }
    for (const Finding& it : analysis.unreached)
        found.insert(verdict(it.where.line, it.rule, name_of(it.effect)));
    return found;
}

void check_case(
    const std::string& name, const std::vector<RuleSetting>& rules,
    const std::function<void(QuestionRules&)>& adjust = [](QuestionRules&) {}) {
    const std::string text = read_file(SOURCE_DIR "/tests/grader/analysis/cases/" + name + ".cpp");
    const std::size_t split = std::min(text.find("#ifdef ADAPTER"), text.size());
    AnalysisRequest request{.rules = rules};
    for (const auto& question : questions_of(text))
        adjust(request.questions.emplace_back(question_named(question, rules)));
    const Verdicts found = found_by(
        analysed({{"answer.h", text.substr(0, split)}}, "#define ADAPTER\n" + text.substr(split), request));
    const Verdicts expected = expected_in(text);
    ASSERT_FALSE(expected.empty());
    for (const auto& it : expected) EXPECT_TRUE(found.contains(it)) << name << ": missed " << it;
    for (const auto& it : found) EXPECT_TRUE(expected.contains(it)) << name << ": wrongly found " << it;
}

RuleSetting zero(const std::string& rule) { return {.rule = rule, .effect = Effect::zero}; }

TEST(Rules, NoLoops) { check_case("no_loops", {zero("no-loops"), zero("disguised-loop")}); }

TEST(Rules, NoForEach) { check_case("no_for_each", {zero("no-for-each"), zero("no-loops")}); }

TEST(Rules, NoJumps) { check_case("no_jumps", {zero("no-jumps")}); }

TEST(Rules, DisguisedLoop) { check_case("disguised_loop", {zero("disguised-loop")}); }

TEST(Rules, DisguisedLoopWithUnreadOutput) { check_case("disguised_output", {zero("disguised-loop")}); }

TEST(Rules, DisguisedLoopInACallable) { check_case("disguised_callable", {zero("disguised-loop")}); }

TEST(Rules, DisguisedLoopHeedsTheOtherRules) {
    const auto adjust = [](QuestionRules& question) {
        if (question.id == "ask_for") question.rules[0].allow = {"for"};
        if (question.id == "ask_range_for") question.rules[0].allow = {"range-for"};
        if (question.id == "ask_while") question.rules[0].allow = {"while", "do"};
        if (question.id == "ask_loops_off") question.rules[0].effect = Effect::off;
        if (question.id == "ask_each_off") question.rules[1].effect = Effect::off;
    };
    check_case("disguised_exempt", {zero("no-loops"), zero("no-for-each"), zero("disguised-loop")}, adjust);
}

TEST(Rules, NoMutableCapture) { check_case("no_mutable_capture", {zero("no-mutable-capture")}); }

TEST(Rules, NoHelpers) { check_case("no_helpers", {zero("no-helpers")}); }

TEST(Rules, NoCalls) {
    RuleSetting rule = zero("no-calls");
    rule.functions = {"std::sort", "reverse",           "std::vector::push_back",
                      "std::puts", "std::string::find", "std::views::iota",
                      "ask_other", "operator new",      "operator delete[]"};
    check_case("no_calls", {rule});
}

TEST(Rules, NoTypes) {
    RuleSetting rule = zero("no-types");
    rule.types = {"std::list", "std::string", "std::deque", "set", "std::uint8_t", "float", "ask_Class"};
    check_case("no_types", {rule});
}

TEST(Rules, NoTypesInClassesAndTemplates) {
    RuleSetting rule = zero("no-types");
    rule.types = {"std::list", "string", "std::array"};
    check_case("no_types_indirect", {rule});
}

TEST(Rules, NoIncludes) {
    RuleSetting rule = zero("no-includes");
    rule.headers = {"list", "<map>", "math.h", "set", "deque", "bits/stl_algobase.h", "stack"};
    check_case("no_includes", {rule});
}

TEST(Rules, NoGlobals) { check_case("no_globals", {zero("no-globals")}); }

TEST(Rules, MustUse) {
    check_case("must_use", {}, [](QuestionRules& question) {
        RuleSetting rule = zero("must-use");
        rule.recursion = question.id.starts_with("ask_recursion");
        if (question.id.starts_with("ask_use")) rule.functions = {"ask_base"};
        if (question.id.starts_with("ask_fold")) rule.functions = {"std::accumulate"};
        question.rules = {rule};
        if (question.id != "ask_base") question.builds_on = {"ask_base"};
    });
}

TEST(Reach, FollowsCallsThatNobodyWrites) { check_case("reach_objects", {zero("no-loops")}); }

TEST(Reach, FollowsPointersAndGlobals) { check_case("reach_globals", {zero("no-loops")}); }

TEST(Reach, FollowsTemplatesAndConstants) { check_case("reach_templates", {zero("no-loops")}); }

TEST(Reach, StartsAtWhatTheAdapterCallsAndStopsAtWhatIsBuiltOn) {
    check_case("reach_questions", {zero("no-loops")}, [](QuestionRules& question) {
        if (question.id.starts_with("ask_on_")) question.builds_on = {"ask_" + question.id.substr(7)};
        if (question.id == "ask_exempt") question.rules[0].allow = {"for", "range-for"};
    });
}

}  // namespace
}  // namespace grader
