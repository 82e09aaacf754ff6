#include "cohort/import/enrol.h"

#include <algorithm>

#include "cohort/import/folder_names.h"
#include "cohort/import/name_index.h"
#include "cohort/import/sheets/roster.h"
#include "cohort/import/sheets/roster_index.h"
#include "support/encoding/languages.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// A name less what a platform drops from it to make a file's name.
std::string bare_name(const std::string& name) { return joined(folded_words(name), ""); }

/// Whether a word of the roster's name is in the upload's, or either is not known. Canvas runs words
/// together.
bool may_be_same_name(const std::string& on_roster, const std::string& of_upload) {
    const std::string whole = bare_name(of_upload);
    const std::vector<std::string> words = folded_words(on_roster);
    return whole.empty() || words.empty() || std::ranges::any_of(words, [&](const std::string& word) {
               return word == whole || (word.size() > 1 && whole.find(word) != std::string::npos);
           });
}

class Enroller {
public:
    Enroller(const Download& download, const ClassFile& file, const Roster& roster, const DecisionLog& log)
        : download_(download),
          roster_(roster),
          log_(log),
          index_(roster),
          groups_wanted_(file.groups),
          by_worksheet_(download.platform == "moodle" && has_moodle_worksheet(file.rosters)) {
        // A name that was typed, and not written by the platform, may differ in case, accents or spacing.
        std::map<std::vector<std::string>, std::string> spellings;
        for (auto& [id, enrolment] : roster_) {
            by_participant_[enrolment.participant] = id;
            if (const auto words = folded_words(enrolment.group); !words.empty() && groups_wanted_)
                enrolment.group = spellings.emplace(words, enrolment.group).first->second;
            if (!enrolment.group.empty()) members_[enrolment.group].push_back(id);
        }
        for (const auto& group : members_) by_bare_name_[bare_name(group.first)].push_back(group.first);
        for (const auto& [id, enrolment] : roster_) roster_names_.add(id, enrolment.name);
        for (const auto& [platform_id, upload] : download.uploads) {
            upload_names_.add(platform_id, upload.name);
            names_in_order_ += order_of(upload.name);
        }
        prefix_ = prefix_of_folders(download, file.layout.assignment, [&](const std::string& id) {
            return !index_.find(id).empty() || by_bare_name_.contains(bare_name(id));
        });
    }

    Claims run() && {
        for (const auto& [platform_id, upload] : download_.uploads) {
            if (std::string team = team_of(platform_id, upload); !team.empty())
                claims_.teams[platform_id] = team;
            ++name_counts_[upload.name];
        }
        for (const auto& [platform_id, upload] : download_.uploads) {
            if (claims_.teams.contains(platform_id)) {
                claims_.groups[claims_.teams.at(platform_id)].uploads.push_back(platform_id);
            } else {
                give_to_student(platform_id, upload);
            }
        }
        for (auto& [name, group] : claims_.groups) {
            for (const std::string& id : members_.at(name)) {
                claims_.by_student[id].group = name;
                if (group.handed_in.empty()) group.handed_in = roster_.at(id).handed_in;
            }
        }
        add_warnings();
        return std::move(claims_);
    }

private:
    /// A repository's name, less what all the class's have in front.
    std::string without_prefix(const std::string& platform_id) const {
        const std::string rest = platform_id.substr(std::min(prefix_.text.size(), platform_id.size()));
        const bool has_it = lower_case(platform_id).starts_with(prefix_.text) && !rest.empty();
        return has_it && !download_.uploads.contains(rest) ? rest : platform_id;
    }

    /// A team's upload is found by the team's name. Its number is the group's, and no participant's.
    std::string team_of(const std::string& platform_id, const Upload& upload) const {
        const bool has_numbers = download_.platform == "moodle" || download_.platform == "brightspace";
        const bool by_name = has_numbers && (by_worksheet_ || groups_wanted_);
        const std::string id = without_prefix(platform_id);
        if (!by_name && (!groups_wanted_ || !index_.find(id, upload.email).empty())) return {};
        const std::string& name = by_name ? upload.name : id;
        if (members_.contains(name)) return name;
        const auto alike = by_bare_name_.find(bare_name(name));
        return alike != by_bare_name_.end() && alike->second.size() == 1 && !alike->first.empty()
                   ? alike->second.front()
                   : "";
    }

    /// Blind marking gives everyone one name.
    bool names_fit(const Upload& upload, const std::string& id) const {
        return upload.name == "Participant" || name_counts_.at(upload.name) > 1 ||
               may_be_same_name(roster_.at(id).name, upload.name);
    }

    /// A participant number is never matched to an id, which may be another student's ID number.
    std::string participant_for(const std::string& number, const Upload& upload, Claim& claim) const {
        const auto listed = by_participant_.find(number);
        const std::string stranger = roster_.contains(number) ? "participant-" + number : number;
        if (listed == by_participant_.end()) return stranger;
        const Enrolment& enrolment = roster_.at(listed->second);
        if (names_fit(upload, listed->second) && (claims_.teams.empty() || !enrolment.name.empty()))
            return listed->second;
        if (!claims_.teams.empty()) return stranger;
        claim.doubt = fmt::format(
            "the download files this under '{}', but participant {} is {}; if that is a team, give a "
            "worksheet "
            "that has its Group column",
            upload.name, number, enrolment.name);
        return listed->second;
    }

    /// 1 if it is one student's name as the roster has it, -1 if its words are in another order, and else 0.
    int order_of(const std::string& name) const {
        const std::vector<std::string> named = roster_names_.find(name);
        if (named.size() != 1) return 0;
        return folded_words(name) == folded_words(roster_.at(named.front()).name) ? 1 : -1;
    }

    /// Brightspace's numbers are in none of its sheets, so the name decides. Namesakes are left to a person.
    std::string namesake_for(const std::string& number, const Upload& upload, Claim& claim) const {
        const std::vector<std::string> named = roster_names_.find(upload.name);
        const bool is_only_one = upload_names_.find(upload.name).size() == 1;
        std::string id = is_only_one ? index_.find(upload.name) : "";
        if (id.empty() && contains(named, number)) id = number;
        if (id.empty() && is_only_one && named.size() == 1) {
            id = named.front();
            if (names_in_order_ >= 0 && order_of(upload.name) < 0)
                claim.doubt = fmt::format(
                    "the download files this under '{}', which has the same words in another order; check "
                    "that it is this student's",
                    upload.name);
        }
        if (!id.empty() && !claims_.by_student.contains(id)) return id;
        if (!roster_.empty())
            claim.doubt = fmt::format(
                "the name '{}' fits no one student; in the download, put their id in place of that name",
                upload.name);
        const bool is_anothers = roster_.contains(number) && !roster_.at(number).name.empty();
        if (!is_anothers && roster_.contains(number)) claim.doubt.clear();
        return is_anothers ? "participant-" + number : number;
    }

    std::string student_for(const std::string& platform_id, const Upload& upload, Claim& claim) const {
        if (by_worksheet_) return participant_for(platform_id, upload, claim);
        if (download_.platform == "brightspace") return namesake_for(platform_id, upload, claim);
        const std::string filed_as = without_prefix(platform_id);
        if (prefix_.is_in_doubt && filed_as != platform_id && !index_.find(filed_as).empty())
            claim.doubt = fmt::format(
                "the folder '{}' was taken for this student's, since its name ends with their id; check that "
                "it is",
                platform_id);
        std::string id = index_.find(filed_as, upload.email);
        if (id.empty()) id = index_.find(log_.current_id(filed_as));
        if (id.empty() || claims_.by_student.contains(id) || download_.uploads.contains(id)) id = filed_as;
        return claims_.by_student.contains(id) && id != platform_id ? platform_id : id;
    }

    void give_to_student(const std::string& platform_id, const Upload& upload) {
        Claim claim{.own = platform_id};
        const std::string id = student_for(platform_id, upload, claim);
        claims_.by_student[id] = claim;
        if (!roster_.contains(id)) return;
        const Enrolment& enrolment = roster_.at(id);
        const bool is_in_group = groups_wanted_ && !enrolment.group.empty();
        // Canvas files a group's work under the group's name and one member's id.
        if (download_.platform == "canvas" && !names_fit(upload, id)) {
            if (is_in_group) {
                claims_.teams[platform_id] = enrolment.group;
            } else {
                under_other_names_.push_back(fmt::format("{} ('{}')", id, upload.name));
            }
        }
        if (!is_in_group) return;
        GroupUploads& group = claims_.groups[enrolment.group];
        group.uploads.push_back(platform_id);
        if (group.handed_in.empty()) group.handed_in = enrolment.handed_in;
    }

    void add_warnings() {
        std::vector<std::string>& warnings = claims_.warnings;
        if (!prefix_.text.empty())
            warnings.push_back(fmt::format("each id was taken to be what follows '{}' in its folder's name",
                                           printable_line(prefix_.text)));
        if (!under_other_names_.empty()) {
            warnings.push_back(fmt::format(
                "the work of {} is not filed under the student's name. If it is a group's, add a column "
                "'group' to the roster and give --groups",
                a_few_of(under_other_names_)));
        }
        if (!groups_wanted_ && !by_worksheet_ && !members_.empty())
            warnings.emplace_back(
                "the roster's groups were not used; --groups gives each member the group's marks");
        if (download_.anonymous) {
            warnings.emplace_back(
                "this download is anonymous, so its ids match no row of Canvas's gradebook. Once the names "
                "are "
                "shown, download it again and mark that here: the marks and decisions follow their students");
        }
    }

    const Download& download_;
    Roster roster_;
    const DecisionLog& log_;
    RosterIndex index_;
    NameIndex roster_names_;
    NameIndex upload_names_;
    int names_in_order_ = 0;  ///< Below zero if the download puts most surnames first.
    FolderPrefix prefix_;
    bool groups_wanted_;
    bool by_worksheet_;
    std::map<std::string, std::string> by_participant_;
    std::map<std::string, std::vector<std::string>> members_;       ///< By group.
    std::map<std::string, std::vector<std::string>> by_bare_name_;  ///< Groups' names.
    std::map<std::string, int> name_counts_;                        ///< Of the uploads.
    std::vector<std::string> under_other_names_;
    Claims claims_;
};

}  // namespace

Claims claims_on(const Download& download, const ClassFile& file, const std::vector<std::string>& parts,
                 const DecisionLog& log) {
    const Roster none;
    const auto found = file.rosters.find(parts.front());
    const Roster& roster = found == file.rosters.end() ? none : found->second;
    if (file.groups &&
        std::ranges::all_of(roster, [](const auto& each) { return each.second.group.empty(); }))
        throw InputError(
            "marking by groups needs a --roster with a column 'group'. Give one, or give --no-groups");
    Claims claims = Enroller(download, file, roster, log).run();
    if (download.platform != "moodle") return claims;

    const auto none_among = [&](const auto& known) {
        return !known.empty() && std::ranges::none_of(claims.by_student, [&](const auto& each) {
            return known.contains(each.first);
        });
    };
    const bool joins_another_part =
        parts.size() < file.layout.parts.size() && !file.runs.contains(parts.front());
    if (none_among(roster) || (roster.empty() && joins_another_part && none_among(file.students()))) {
        throw InputError(
            "no participant or team in this Moodle download is {}. Moodle numbers them anew for each "
            "activity, so "
            "give each download its own grading worksheet as --roster",
            roster.empty() ? "among the students marked so far" : "on the roster");
    }
    return claims;
}

}  // namespace grader
