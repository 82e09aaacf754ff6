#include "authoring/survey/problem_groups.h"

#include <cmath>
#include <numeric>
#include <set>
#include <sstream>

#include "course/test_plan.h"
#include "support/encoding/encoding.h"
#include "support/errors.h"
#include "support/litter.h"
#include "support/text.h"
#include "support/tokens.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

using Criteria = std::vector<DraftCriterion>;

CaseGroup read_group(const fs::path& data, const std::string& name,
                     std::map<std::string, YAML::Node> inherited) {
    const fs::path folder = data / name;
    const bool is_renamed = fs::exists(folder / "test_group.yaml");
    CaseGroup group{.name = name,
                    .own = read_yaml(folder / (is_renamed ? "test_group.yaml" : "testdata.yaml")),
                    .settings = std::move(inherited)};
    for (const auto& setting : group.own) {
        const auto key = setting.first.as<std::string>();
        group.settings.erase(key);  // Assigning to a node would change the parent's too.
        group.settings.emplace(key, setting.second);
    }
    const std::set<fs::path> entries(fs::directory_iterator(folder), {});
    for (const fs::path& entry : entries) {
        const fs::path inner = fs::path(name) / entry.filename();
        if (is_litter_or_hidden(entry.filename().native()) ||
            (name.empty() && inner != "sample" && inner != "secret"))
            continue;
        const bool has_own_settings =
            entry.extension() == ".yaml" && fs::exists(fs::path(entry).replace_extension(".in"));
        if (entry.extension() == ".files" ||
            (has_own_settings && (read_yaml(entry)["args"] || read_yaml(entry)["output_validator_args"])))
            throw InputError("{} gives one case files or arguments of its own, which grader new cannot adopt",
                             entry.string());
        if (fs::is_directory(entry)) {
            group.groups.push_back(read_group(data, inner, group.settings));
        } else if (entry.extension() == ".in") {
            group.cases.push_back(fs::path(inner).replace_extension());
        }
    }
    std::erase_if(group.groups, [](const CaseGroup& inner) { return inner.all_cases().empty(); });
    return group;
}

std::string id_of_group(const std::string& name) {
    std::string id = name.starts_with("secret/") ? name.substr(name.find('/') + 1) : name;
    std::ranges::replace_if(id, std::not_fn(is_name_byte), '_');
    return id;
}

DraftCriterion criterion_for(const std::string& name, const Words& cases, double marks) {
    DraftCriterion criterion{.id = id_of_group(name),
                             .marks = marks,
                             .is_only_hidden = name != "sample" && !name.starts_with("sample/")};
    std::ranges::transform(cases, std::back_inserter(criterion.tests), pattern_for);
    return criterion;
}

double marks_in(const Criteria& criteria) {
    return std::accumulate(criteria.begin(), criteria.end(), 0.0,
                           [](double sum, const DraftCriterion& each) { return sum + each.marks; });
}

InputError unscorable(const CaseGroup& group, std::string_view why) {
    return InputError("the group data/{} {}, which marks.toml cannot express", group.name, why);
}

std::string last_among(const Words& flags, const Words& choices) {
    const auto found = std::find_first_of(flags.rbegin(), flags.rend(), choices.begin(), choices.end());
    return found == flags.rend() ? choices.front() : *found;
}

/// What each of its own cases is worth.
double legacy_score_of_case(const CaseGroup& group, ScoringRules rules, bool is_summed) {
    const Words range = group.words("range");
    const double most = range.size() == 2 ? std::strtod(range.back().c_str(), nullptr) : INFINITY;
    if (rules == ScoringRules::legacy_with_scores && std::isfinite(most) && group.groups.empty())
        return is_summed ? most / static_cast<double>(group.cases.size()) : most;
    return group.settings.contains("accept_score") ? group.settings.at("accept_score").as<double>() : 1;
}

/// A group that is rejected scores nothing, and it is rejected with any of its parts unless a flag says
/// otherwise.
Criteria legacy_criteria(const CaseGroup& group, ScoringRules rules) {
    const Words flags = group.words("grader_flags");
    require_known(flags + group.words("on_reject"),
                  {"sum", "avg", "min", "max", "worst_error", "first_error", "always_accept",
                   "accept_if_any_accepted", "ignore_sample", "break", "continue"},
                  "the group data/" + group.name);
    const std::string mode = last_among(flags, {"sum", "avg", "min", "max"});
    const bool is_forgiving = contains(flags, "always_accept") || contains(flags, "accept_if_any_accepted");
    const bool goes_on = contains(group.words("on_reject"), "continue");
    if (contains(group.words("grading"), "custom"))
        throw unscorable(group, "is scored by a grader of the package's own");
    if (group.settings.contains("reject_score") && group.settings.at("reject_score").as<double>() != 0)
        throw unscorable(group, "gives a score to wrong answers");
    const auto parts = static_cast<double>(group.cases.size() + group.groups.size());
    if (mode == "max" && parts > 1) throw unscorable(group, "scores the best of its parts");
    const double score = legacy_score_of_case(group, rules, mode == "sum");
    Criteria criteria;
    double least = group.cases.empty() ? INFINITY : score;
    if (!group.cases.empty()) {
        criteria.push_back(
            criterion_for(group.name, group.cases, score * static_cast<double>(group.cases.size())));
        criteria.back().is_proportional = true;
    }
    for (const CaseGroup& inner : group.groups) {
        Criteria of_inner = legacy_criteria(inner, rules);
        least = std::min(least, marks_in(of_inner));
        for (DraftCriterion& each : of_inner) {
            if (!goes_on && !criteria.empty()) each.needs.push_back(criteria.back().id);
        }
        criteria.insert(criteria.end(), of_inner.begin(), of_inner.end());
    }
    for (DraftCriterion& each : criteria) each.marks /= mode == "avg" ? parts : 1;
    if (mode == "min") return {criterion_for(group.name, group.all_cases(), least)};
    if (!is_forgiving) return {criterion_for(group.name, group.all_cases(), marks_in(criteria))};
    if (!goes_on && group.cases.size() > 1)
        throw unscorable(group, "scores its cases up to the first that fails");
    return criteria;
}

/// A draft of the format had these keys under `scoring`, with shorter names.
YAML::Node scoring_key(const CaseGroup& group, const char* key, const char* key_in_draft) {
    const YAML::Node& own = group.own;
    return own["scoring"] ? own["scoring"][key_in_draft] : own[key];
}

Criteria criteria_by_maximum(const CaseGroup& group) {
    const bool is_top = group.name == "secret";
    const YAML::Node maximum = scoring_key(group, "max_score", "score");
    const YAML::Node named_mode = scoring_key(group, "score_aggregation", "aggregation");
    const std::string mode = named_mode.as<std::string>(is_top ? "sum" : "pass-fail");
    require_known({mode}, {"pass-fail", "sum", "min"}, "the group data/" + group.name);
    Criteria criteria;
    if (mode == "sum" && !group.groups.empty()) {
        for (const CaseGroup& inner : group.groups)
            std::ranges::move(criteria_by_maximum(inner), std::back_inserter(criteria));
    } else {
        const double marks = is_top && !maximum.IsDefined() ? 100 : maximum.as<double>(NAN);
        if (!std::isfinite(marks)) throw unscorable(group, "has no highest score");
        criteria.push_back(criterion_for(group.name, group.all_cases(), marks));
        criteria.back().is_proportional = mode == "sum";
    }
    for (const std::string& needed : words_in(scoring_key(group, "require_pass", "require_pass"))) {
        for (DraftCriterion& each : criteria) each.needs.push_back(id_of_group(needed));
    }
    return criteria;
}

}  // namespace

YAML::Node read_yaml(const fs::path& file) {
    try {
        const YAML::Node top =
            YAML::Load(fs::exists(file) ? with_line_feeds(decoded(read_input(file)).text) : "");
        if (!top.IsNull() && !top.IsMap())
            throw InputError("{} must hold keys and their values", file.string());
        return top.IsMap() ? top : YAML::Node(YAML::NodeType::Map);
    } catch (const YAML::Exception& slip) {
        throw InputError("{}:{}: {}", file.string(), slip.mark.line + 1, slip.msg);
    }
}

Words words_in(const YAML::Node& node) {
    if (!node.IsDefined() || node.IsNull()) return {};
    if (node.IsSequence()) return node.as<Words>();
    if (node.IsMap()) return words_in(node["flags"]);
    std::istringstream text(node.as<std::string>());
    return {std::istream_iterator<std::string>(text), {}};
}

void require_known(const Words& words, const Words& known, const std::string& place) {
    for (const std::string& word : words) {
        if (!contains(known, word))
            throw InputError("{} has '{}', where the format has only {}", place, printable_line(word),
                             listed(known));
    }
}

Words CaseGroup::words(const std::string& key) const {
    return settings.contains(key) ? words_in(settings.at(key)) : Words();
}

Words CaseGroup::all_cases() const {
    Words all = cases;
    for (const CaseGroup& inner : groups) all = all + inner.all_cases();
    return all;
}

CaseGroup read_case_groups(const fs::path& data) { return read_group(data, "", {}); }

Criteria criteria_of_groups(const CaseGroup& data, ScoringRules rules) {
    Criteria criteria;
    for (const CaseGroup& group : data.groups) {
        const bool is_practice =
            group.name == "sample" &&
            (rules == ScoringRules::by_maximum || contains(data.words("grader_flags"), "ignore_sample"));
        if (is_practice) {
            criteria.push_back(criterion_for(group.name, group.all_cases(), 0));
        } else {
            std::ranges::move(rules == ScoringRules::by_maximum ? criteria_by_maximum(group)
                                                                : legacy_criteria(group, rules),
                              std::back_inserter(criteria));
        }
    }
    return criteria;
}

}  // namespace grader
