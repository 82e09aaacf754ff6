#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "cohort/import/downloads/platforms.h"
#include "course/moment.h"
#include "intake/intake.h"
#include "support/encoding/encoding.h"
#include "support/text.h"

// submission_N/FILE, beside a YAML file whose top keys are those folders' names.

namespace grader {
namespace {

constexpr std::string_view metadata_name = "submission_metadata.yml";

struct Submitter {
    std::string id;
    std::string name;
    std::string email;
    std::string handed_in;
};

using Submitters = std::map<std::string, std::vector<Submitter>>;

std::string yaml_text(const YAML::Node& map, const char* key) {
    const YAML::Node value = map[key];
    return value && value.IsScalar() ? trimmed(value.Scalar()) : "";
}

/// An entry that cannot be read adds nothing, so its folder is left without an owner, for review.
void add_metadata_entry(const std::string& yaml, Submitters& submitters) {
    try {
        for (const auto& entry : YAML::Load(yaml)) {
            const YAML::Node details = entry.second;
            const std::string created = yaml_text(details, ":created_at");
            const std::string time = created.empty() ? "" : parse_moment(created).text();
            for (const YAML::Node& person : details[":submitters"]) {
                const std::string email = yaml_text(person, ":email");
                const std::string sid = yaml_text(person, ":sid");
                if (sid.empty() && email.empty()) continue;
                submitters[entry.first.Scalar()].push_back(
                    {sid.empty() ? email : sid, yaml_text(person, ":name"), email, time});
            }
        }
    } catch (const YAML::Exception&) {
        return;
    } catch (const InputError&) {
        return;
    }
}

/// The file holds every run's output and can be very large, so it is parsed an entry at a time.
Submitters read_metadata(const Entry& file) {
    const ContentReader reader(file.content);
    Submitters submitters;
    std::string entry;
    std::string unread;
    for (std::uint64_t position = 0; position < reader.size(); position += intake_limit::megabyte) {
        unread += reader.read(position, intake_limit::megabyte);
        const std::size_t whole =
            position + intake_limit::megabyte < reader.size() ? unread.rfind('\n') + 1 : unread.size();
        for (const std::string& line : lines_of(decoded(std::string_view(unread).substr(0, whole)).text)) {
            if (line.starts_with("submission_")) add_metadata_entry(std::exchange(entry, ""), submitters);
            if (!line.starts_with("...") && !line.starts_with("---")) entry += line + "\n";
        }
        unread.erase(0, whole);
    }
    add_metadata_entry(entry, submitters);
    return submitters;
}

std::int64_t order_of_attempt(const UploadAttempt& attempt) {
    const Moment moment = attempt.handed_in.empty() ? Moment() : parse_moment(attempt.handed_in);
    return moment.clock - moment.utc_offset.value_or(0);
}

}  // namespace

std::optional<Download> as_gradescope(const std::vector<Item>& items) {
    const auto metadata = std::ranges::find(items, metadata_name, &Item::name);
    if (metadata == items.end() || metadata->is_folder()) return std::nullopt;
    Submitters submitters;
    try {
        submitters = read_metadata(metadata->file());
    } catch (const Unreadable& error) {
        throw InputError("{} {}", metadata_name, error.what());
    }
    Download download{.platform = "gradescope"};
    const auto add = [&](const std::vector<Submitter>& owners, const std::vector<UploadedItem>& pieces) {
        for (const Submitter& owner : owners) {
            Upload& upload = download.uploads[owner.id];
            upload.name = owner.name;
            upload.email = owner.email;
            upload.attempts.push_back({pieces, owner.handed_in});
            std::ranges::sort(upload.attempts, {}, order_of_attempt);
        }
    };
    for (const Item& item : items) {
        if (const auto owners = submitters.extract(item.name())) {
            add(owners.mapped(), {{item, item.is_folder() ? "" : item.name()}});
        } else if (item.is_folder()) {
            add({{.id = item.name()}}, {{item, ""}});
            download.uploads[item.name()].doubt =
                fmt::format("{} does not say whose work this is", metadata_name);
        } else if (item.name() != metadata_name) {
            download.strays.push_back(item.name());
        }
    }
    for (const auto& [folder, owners] : submitters) {
        add(owners, {});
        for (const Submitter& owner : owners) {
            download.uploads[owner.id].doubt =
                fmt::format("{} lists {}, which is not in the download", metadata_name, folder);
        }
    }
    return download;
}

}  // namespace grader
