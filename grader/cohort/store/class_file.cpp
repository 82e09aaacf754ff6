#include "cohort/store/class_file.h"

#include <algorithm>
#include <charconv>

#include "cohort/store/stored_json.h"
#include "score/rubric.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr int class_schema = 2;

int whole_number_or_zero(std::string_view text) {
    int number = 0;
    const char* end = text.data() + text.size();
    return std::from_chars(text.data(), end, number).ptr == end ? number : 0;
}

}  // namespace

GRADER_DEFINE_JSON(RubricItem, GRADER_FIELDS(id, marks, text))
GRADER_DEFINE_JSON(CriterionLayout, GRADER_FIELDS(id, title, out_of, by_marker, rubric))
GRADER_DEFINE_JSON(QuestionLayout, GRADER_FIELDS(id, out_of, leaderboard, criteria))
GRADER_DEFINE_JSON(PartLayout, GRADER_FIELDS(id, title, questions))
GRADER_DEFINE_JSON(Shard, GRADER_FIELDS(number, count))
GRADER_DEFINE_JSON(PartRun, GRADER_FIELDS(platform, students, strays, reveal_hidden, finished, setting,
                                          anonymous, upload_names, teams, changed_at))
GRADER_DEFINE_JSON(StatedLateness, GRADER_FIELDS(figures, due))
GRADER_DEFINE_JSON(Enrolment, GRADER_FIELDS(name, email, participant, handed_in, extension, group);
                   io("draft", it.is_draft); GRADER_FIELDS(stated_lateness))
GRADER_DEFINE_JSON(ClassFile, io("assignment", it.layout.assignment); io("title", it.layout.title);
                   io("course", it.layout.course); io("parts", it.layout.parts);
                   GRADER_FIELDS(shard, runs, term, term_changed_at, rosters, groups, sheet_digests,
                                 reviews_digest, gradebook_digest, handed_out))

Shard Shard::parse(const std::string& text) {
    const std::size_t slash = text.find('/');
    const Shard shard{whole_number_or_zero(text.substr(0, slash)),
                      whole_number_or_zero(text.substr(slash + 1))};
    if (slash == std::string::npos || shard.number < 1 || shard.number > shard.count ||
        shard.count > 10'000) {
        throw InputError("--shard {} should be I/N, with I from 1 to N and N at most 10000, such as 2/5",
                         text);
    }
    return shard;
}

std::string Shard::text() const { return fmt::format("{}/{}", number, count); }

int Shard::number_for(const std::string& id, int count) {
    return count <= 1
               ? 1
               : 1 + static_cast<int>(std::stoll(Hash().add(id).hex().substr(0, 12), nullptr, 16) % count);
}

std::set<std::string> ClassFile::students() const {
    std::set<std::string> ids;
    for (const auto& run : runs) ids.insert(run.second.students.begin(), run.second.students.end());
    for (const auto& roster : rosters) {
        for (const auto& student : roster.second) ids.insert(student.first);
    }
    return ids;
}

bool ClassFile::has_student(const std::string& id) const {
    return std::ranges::any_of(runs, [&](const auto& run) { return run.second.students.contains(id); }) ||
           std::ranges::any_of(rosters, [&](const auto& roster) { return roster.second.contains(id); });
}

std::optional<Term> ClassFile::parsed_term() const {
    return term.empty() ? std::nullopt : std::optional(parse_term(term, "the stored term file"));
}

bool ClassFile::is_finished() const {
    return std::ranges::all_of(runs, [](const auto& run) { return run.second.finished; });
}

GradebookLayout layout_of(const Assignment& assignment) {
    GradebookLayout layout{assignment.id, assignment.title, assignment.course.name};
    for (const Part& part : assignment.parts) {
        layout.parts.push_back({part.id, part.title});
        for (const Question& question : part.questions) {
            QuestionLayout asked{question.id, question.out_of() + question.markers_share(),
                                 question.leaderboard};
            for (const Criterion& each : question.criteria)
                asked.criteria.push_back({each.id, each.title, each.marks});
            for (const Criterion& each : question.for_marker)
                asked.criteria.push_back({.id = each.id,
                                          .title = each.title,
                                          .out_of = each.marks,
                                          .by_marker = true,
                                          .rubric = each.rubric});
            layout.parts.back().questions.push_back(std::move(asked));
        }
    }
    return layout;
}

ScoringBasis scoring_basis(const ClassFile& file, const DecisionLog& log) {
    ScoringBasis basis{.layout = with_rubric_changes(file.layout, log.standing_for("")),
                       .term = file.parsed_term(),
                       .rosters = file.rosters};
    for (const std::string& id : log.students()) basis.decisions[id] = log.standing_for(id);
    for (const auto& roster : file.rosters) {
        for (const auto& student : roster.second)
            basis.enrolled_ids.emplace(bare_id(student.first), student.first);
    }
    return basis;
}

std::string class_json(const ClassFile& file) {
    Json json = {{"schema", class_schema}};
    json.update(Json(file));
    return json_text(json);
}

ClassFile parse_class_file(const std::string& json, const std::string& file, std::int64_t written_at) {
    return read_stored_json(json, file, class_schema, [&](const Json& stored) {
        ClassFile read = stored.get<ClassFile>();
        if (stored.at("schema") != 1) return read;
        read.term_changed_at = written_at;
        for (auto& run : read.runs) run.second.changed_at = written_at;
        for (auto& roster : read.rosters) {
            for (auto& student : roster.second) student.second.extension.clear();
        }
        return read;
    });
}

std::vector<Decision> decisions_in_class_file(const std::string& json, const std::string& file,
                                              std::int64_t written_at) {
    return read_stored_json(json, file, class_schema, [&](const Json& stored) {
        std::vector<Decision> decisions;
        if (stored.at("schema") != 1) return decisions;
        const ClassFile read = stored.get<ClassFile>();
        for (const Json& each : stored.value("adjustments", Json::array())) {
            Decision& adjustment = decisions.emplace_back(each.get<Decision>());
            adjustment.subject = each.value("question", "");
            const QuestionLayout* question = read.layout.question(adjustment.subject);
            if (question != nullptr) adjustment.out_of = question->out_of;
        }
        for (const auto& [part, roster] : read.rosters) {
            for (const auto& [id, enrolment] : roster) {
                if (parse_extension(enrolment.extension).is_any())
                    decisions.push_back({.kind = DecisionKind::extension,
                                         .id = id,
                                         .subject = part,
                                         .value = enrolment.extension});
            }
        }
        for (Decision& each : decisions) {
            each.stamp.at = written_at;
            each.source = "decided by then, before history was kept";
        }
        return decisions;
    });
}

}  // namespace grader
