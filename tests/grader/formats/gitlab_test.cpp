#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <pugixml.hpp>
#include <set>

#include "report/formats.h"
#include "sample_result.h"

namespace grader {
namespace {

nlohmann::json quality_of(const Result& result, const fs::path& folder = "") {
    return nlohmann::json::parse(codequality_report(result, {.folder = folder}));
}

TEST(Junit, FailsEachLostCriterionAndEachBrokenRuleUnderNamesOfTheirOwn) {
    pugi::xml_document document;
    ASSERT_TRUE(document.load_string(junit_report(sample_result(), {}).c_str()));
    std::set<std::string> names;
    std::vector<std::string> failed;
    for (const pugi::xpath_node& test : document.select_nodes("//testcase")) {
        names.insert(test.node().attribute("name").value());
        if (test.node().child("failure")) failed.emplace_back(test.node().attribute("name").value());
    }
    EXPECT_THAT(failed, testing::ElementsAre("looped keeps the rules", "wrong.second", "nearly.second"));
    EXPECT_EQ(names.size(), 12);
    EXPECT_EQ(document.child("testsuites").attribute("tests").as_int(), 12);
    EXPECT_EQ(document.child("testsuites").attribute("failures").as_int(), 3);
}

TEST(Junit, KeepsTheStudentsTextAsText) {
    pugi::xml_document document;
    ASSERT_TRUE(document.load_string(junit_report(sample_result(), {}).c_str()));
    EXPECT_THAT(document.select_node("//testcase[@name='wrong.second']/failure").node().text().get(),
                testing::HasSubstr("<b>&]]> | \\uffff"));
}

TEST(CodeQuality, PlacesEachProblemByARelativePath) {
    const nlohmann::json entry = quality_of(sample_result(), ".").at(0);
    EXPECT_EQ(entry["check_name"], "no-loops");
    EXPECT_EQ(entry["severity"], "critical");
    EXPECT_EQ(entry["location"], R"({"path": "cw, 1/Work.h", "lines": {"begin": 12}})"_json);
    EXPECT_EQ(quality_of(sample_result(), fs::current_path() / "in").at(0)["location"]["path"],
              "in/cw, 1/Work.h");
    EXPECT_EQ(quality_of(sample_result(), "../elsewhere").at(0)["location"]["path"], "cw, 1/Work.h");
}

TEST(CodeQuality, FingerprintsDifferForTwinsAndSurviveAnEditAbove) {
    Result result = sample_result();
    const nlohmann::json before = quality_of(result).at(0)["fingerprint"];
    result.parts[0].questions[1].findings = {loop_at(15), loop_at(16)};
    const nlohmann::json after = quality_of(result);
    EXPECT_EQ(after.at(0)["fingerprint"], before);
    std::set<std::string> fingerprints;
    for (const nlohmann::json& entry : after) fingerprints.insert(entry["fingerprint"]);
    EXPECT_EQ(fingerprints.size(), 4);
}

TEST(CodeQuality, IsAnEmptyArrayForFullMarks) {
    EXPECT_EQ(codequality_report({.parts = {{"a", "", {passed_question("right", 1)}}}}, {}), "[]\n");
}

}  // namespace
}  // namespace grader
