#include "cohort/store/class_file.h"

#include <algorithm>
#include <charconv>

#include "cohort/store/stored_json.h"
#include "support/hash.h"

namespace grader {
namespace {

constexpr int class_schema = 1;

int whole_number_or_zero(std::string_view text) {
    int number = 0;
    const char* end = text.data() + text.size();
    return std::from_chars(text.data(), end, number).ptr == end ? number : 0;
}

}  // namespace

GRADER_DEFINE_JSON(QuestionLayout, GRADER_FIELD(id), GRADER_FIELD(out_of), GRADER_FIELD(leaderboard))
GRADER_DEFINE_JSON(PartLayout, GRADER_FIELD(id), GRADER_FIELD(title), GRADER_FIELD(questions))
GRADER_DEFINE_JSON(Shard, GRADER_FIELD(number), GRADER_FIELD(count))
GRADER_DEFINE_JSON(PartRun, GRADER_FIELD(platform), GRADER_FIELD(students), GRADER_FIELD(strays),
                   GRADER_FIELD(reveal_hidden), GRADER_FIELD(finished), GRADER_FIELD(setting))
GRADER_DEFINE_JSON(Enrolment, GRADER_FIELD(name), GRADER_FIELD(email), GRADER_FIELD(participant),
                   GRADER_FIELD(handed_in), GRADER_FIELD(extension))
GRADER_DEFINE_JSON(Adjustment, GRADER_FIELD(id), io("question", it.subject), GRADER_FIELD(marks),
                   GRADER_FIELD(reason), GRADER_FIELD(work))
GRADER_DEFINE_JSON(ClassFile, io("assignment", it.layout.assignment), io("title", it.layout.title),
                   io("course", it.layout.course), io("parts", it.layout.parts), GRADER_FIELD(shard),
                   GRADER_FIELD(runs), GRADER_FIELD(term), GRADER_FIELD(rosters), GRADER_FIELD(adjustments),
                   GRADER_FIELD(reviews_digest))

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

bool ClassFile::is_finished() const {
    return std::ranges::all_of(runs, [](const auto& run) { return run.second.finished; });
}

GradebookLayout layout_of(const Assignment& assignment) {
    GradebookLayout layout{assignment.id, assignment.title, assignment.course.name};
    for (const Part& part : assignment.parts) {
        layout.parts.push_back({part.id, part.title});
        for (const Question& question : part.questions) {
            layout.parts.back().questions.push_back({question.id, question.out_of(), question.leaderboard});
        }
    }
    return layout;
}

ScoringBasis scoring_basis(const ClassFile& file) {
    ScoringBasis basis{.layout = file.layout, .rosters = file.rosters};
    if (!file.term.empty()) basis.term = parse_term(file.term, "the stored term file");
    for (const Adjustment& each : file.adjustments) basis.adjustments[each.id].push_back(each);
    return basis;
}

std::string class_json(const ClassFile& file) {
    Json json = {{"schema", class_schema}};
    json.update(Json(file));
    return json_text(json);
}

ClassFile parse_class_file(const std::string& json, const std::string& file) {
    return read_stored_json(json, file, class_schema,
                            [](const Json& stored) { return stored.get<ClassFile>(); });
}

}  // namespace grader
