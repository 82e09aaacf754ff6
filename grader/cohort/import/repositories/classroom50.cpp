#include "cohort/import/repositories/classroom50.h"

#include <absl/time/time.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "intake/intake.h"
#include "support/text.h"

namespace grader {
namespace {

/// Empty if the folder has no such file, or it cannot be read.
std::string text_at_top(const Item& folder, const std::string& name) {
    try {
        for (const Item& child : folder.children()) {
            if (child.name() == name && !child.is_folder() && child.file().obstacle().empty())
                return child.file().read();
        }
    } catch (const InputError&) {
        return "";
    }
    return "";
}

std::string text_field(const nlohmann::json& object, const char* key) {
    return object.contains(key) && object.at(key).is_string() ? object.at(key).get<std::string>() : "";
}

/// The results that its download writes into each checkout: the latest, and all.
std::vector<nlohmann::json> results_in(const Item& checkout) {
    const auto json_of = [&](const char* name) {
        return nlohmann::json::parse(text_at_top(checkout, name), nullptr, /*allow_exceptions=*/false);
    };
    std::vector<nlohmann::json> results = {json_of("result.json")};
    for (const nlohmann::json& each : json_of("results.json")) {
        if (each.contains("result")) results.push_back(each.at("result"));
    }
    std::erase_if(results,
                  [](const auto& each) { return text_field(each, "schema") != "classroom50/result/v1"; });
    return results;
}

std::string prefix_stated_in(const Item& folder) {
    const auto prefix = [](const std::string& classroom, const std::string& assignment) {
        return lower_case(classroom + "-" + assignment + "-");
    };
    try {
        const YAML::Node marker = YAML::Load(text_at_top(folder, ".classroom50.yaml"));
        return prefix(marker["classroom"].as<std::string>(), marker["assignment"].as<std::string>());
    } catch (const YAML::Exception&) {
        const std::vector<nlohmann::json> results = results_in(folder);
        if (results.empty()) return "";
        return prefix(text_field(results.front(), "classroom"), text_field(results.front(), "assignment"));
    }
}

std::optional<Instant> time_written(const std::string& text, const char* format) {
    absl::Time time;
    const bool is_read = absl::ParseTime(format, text, &time, nullptr);
    if (!is_read || time < absl::UnixEpoch() || absl::ToCivilYear(time, absl::UTCTimeZone()).year() > 9000)
        return std::nullopt;
    return Instant(std::chrono::seconds(absl::ToUnixSeconds(time)));
}

/// Its workflow tags each push as submit/TIME-COMMIT, by the server's clock.
std::optional<Instant> time_in_tag(const std::string& tag) {
    return time_written(tag.substr(0, tag.find('Z') + 1), "submit/%Y-%m-%dT%H-%M-%SZ");
}

}  // namespace

std::string classroom50_prefix(const Download& download) {
    // A student can edit their own files, so the most common answer counts.
    std::map<std::string, int> votes;
    for (const auto& [name, upload] : download.uploads) {
        const Item& item = upload.attempts.front().pieces.front().item;
        const std::string prefix = item.is_folder() ? prefix_stated_in(item) : "";
        if (!prefix.empty() && lower_case(name).starts_with(prefix)) ++votes[prefix];
    }
    const auto best = std::ranges::max_element(votes, {}, [](const auto& each) { return each.second; });
    return best == votes.end() ? "" : best->first;
}

std::map<std::string, Instant> classroom50_pushes(const Item& checkout,
                                                  const std::map<std::string, std::string>& refs) {
    std::map<std::string, Instant> pushes;
    // The workflow tags a commit once, so an earlier tag beside its own was made by someone else.
    const auto add = [&](const std::string& commit, std::optional<Instant> time) {
        if (time && !commit.empty()) pushes[commit] = std::max(pushes[commit], *time);
    };
    constexpr std::string_view tags = "refs/tags/";
    for (const auto& [name, commit] : refs) {
        if (name.starts_with(tags)) add(commit, time_in_tag(name.substr(tags.size())));
    }
    for (const nlohmann::json& result : results_in(checkout)) {
        // A result's own time may be the commit's date, so it serves only where the tag has none.
        const std::optional<Instant> tagged = time_in_tag(text_field(result, "submission"));
        add(std::string(last_step(text_field(result, "commit"))),
            tagged ? tagged : time_written(text_field(result, "datetime"), absl::RFC3339_full));
    }
    return pushes;
}

}  // namespace grader
