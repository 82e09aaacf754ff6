#pragma once

#include <yaml-cpp/yaml.h>

#include "authoring/survey/survey.h"

namespace grader {

/// A folder of a package's data/.
struct CaseGroup {
    std::string name;                            ///< Such as "secret/small". It is empty for data/ itself.
    YAML::Node own;                              ///< Its testdata.yaml or test_group.yaml.
    std::map<std::string, YAML::Node> settings;  ///< Those, over what it inherits.
    std::vector<std::string> cases;              ///< Such as "secret/small/1".
    std::vector<CaseGroup> groups;

    /// A setting's words, whether it is a text or a list.
    std::vector<std::string> words(const std::string& key) const;
    /// With those of its groups.
    std::vector<std::string> all_cases() const;
};

/// A map, which is empty if there is no such file.
YAML::Node read_yaml(const fs::path& file);

std::vector<std::string> words_in(const YAML::Node& node);
/// Throws InputError at any other word, which would otherwise change the marks in silence.
void require_known(const std::vector<std::string>& words, const std::vector<std::string>& known,
                   const std::string& place);

CaseGroup read_case_groups(const fs::path& data);

enum class ScoringRules : std::uint8_t {
    legacy,              ///< By `accept_score` and `grader_flags`.
    legacy_with_scores,  ///< The same, and the validator gives each case's score.
    by_maximum,          ///< By `max_score` and `score_aggregation`.
};

/// The criteria that give the score which the package does. Throws InputError if none can.
std::vector<DraftCriterion> criteria_of_groups(const CaseGroup& data, ScoringRules rules);

}  // namespace grader
