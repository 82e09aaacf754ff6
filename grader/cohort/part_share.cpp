#include "cohort/part_share.h"

#include "intake/intake.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {

PartShare::PartShare(const Submission& submission, const Assignment& assignment, const Part& part)
    : submission_(submission), part_(part) {
    for (const Part& each : assignment.parts) {
        std::set<std::string>& files = each.id == part.id ? own_ : others_;
        for (const Question& question : each.questions) {
            add_files(question, files);
            for (const std::string& id : assignment.foundations_of(question))
                add_files(*assignment.question(id), files);
        }
    }
}

void PartShare::add_files(const Question& question, std::set<std::string>& files) const {
    for (const std::string& file : question.files) {
        if (files.contains(file)) continue;
        for (const std::string& used : files_used_by(submission_, file)) files.insert(used);
    }
}

std::string PartShare::digest() const {
    Hash hash;
    for (const auto& [key, file] : submission_.files) {
        if (concerns(key)) hash.add(key).add(file.origin).add(file.text);
    }
    for (const Note& note : submission_.notes) {
        if (concerns(note.file))
            hash.add(note.message + note.unmarked_digest).add(note.review ? "review" : "");
    }
    for (const UnusedSource& source : submission_.unused) hash.add(source.origin).add(source.digest);
    return hash.hex();
}

std::map<std::string, std::string> PartShare::work_digests() const {
    std::map<std::string, std::string> digests;
    for (const Question& question : part_.questions) {
        std::set<std::string> keys;
        add_files(question, keys);
        Hash hash;
        for (const auto& [key, file] : submission_.files) {
            if (keys.contains(key)) hash.add(key).add(file.text);
        }
        digests[question.id] = hash.hex();
    }
    return digests;
}

MarkedWork PartShare::marked_by(Result result) const {
    std::erase_if(result.parts, [&](const PartResult& each) { return each.id != part_.id; });
    std::erase_if(result.notes, [&](const Note& each) { return !concerns(each.file); });
    std::erase_if(result.findings, [&](const Finding& each) { return !concerns(each.where.file); });
    std::erase_if(result.origins, [&](const auto& each) { return !concerns(each.first); });
    if (result.parts.size() != 1) throw Fault("marking gave no result for part {}", part_.id);
    MarkedWork marked{.result = std::move(result), .reached = std::set<std::string>()};
    for (const QuestionResult* question : marked.result.questions()) {
        if (!question->reached) marked.reached.reset();
        if (marked.reached) marked.reached->insert(question->reached->begin(), question->reached->end());
    }
    for (const auto& [key, file] : submission_.files) {
        if (concerns(key)) marked.sources[key] = printable(file.text);
    }
    return marked;
}

}  // namespace grader
