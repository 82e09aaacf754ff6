#include "desk/anonymity.h"

#include <algorithm>

#include "support/encoding/languages.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

constexpr std::string_view blot = "•••";

bool is_in_word(char byte) { return (byte != '_' && is_name_byte(byte)) || (byte & 0x80) != 0; }

std::string_view first_word(std::string_view text) {
    return text.substr(0, std::ranges::find_if_not(text, is_in_word) - text.begin());
}

/// A shorter one is as likely to be a line's number or an everyday word.
bool could_give_away(std::string_view word) { return word.size() >= 3; }

std::string plainly_spelt(std::string_view word) {
    return std::ranges::all_of(word, is_name_byte) ? lower_case(word) : in_plain_letters(word);
}

void hide_in_result(Result& result, const Anonymiser& anonymiser) {
    const auto hide_line = [&](Location& place) { place.source_line = anonymiser.code(place.source_line); };
    const auto hide_explained = [&](std::optional<Explanation>& explanation) {
        if (explanation) hide_line(explanation->where);
    };
    for (Note& note : result.notes) note.message = anonymiser.prose(note.message);
    for (Finding& finding : result.findings) hide_line(finding.where);
    for (PartResult& part : result.parts) {
        for (QuestionResult& question : part.questions) {
            for (std::string& remark : question.remarks) remark = anonymiser.prose(remark);
            for (Finding& finding : question.findings) hide_line(finding.where);
            for (Explanation& clue : question.clues) hide_line(clue.where);
            for (CriterionResult& criterion : question.criteria) {
                for (Finding& finding : criterion.findings) hide_line(finding.where);
                if (std::optional<CompileError>& error = criterion.compile_error) {
                    error->message = anonymiser.prose(error->message);
                    error->where.source_line = anonymiser.prose(error->where.source_line);
                    hide_explained(error->explanation);
                }
                for (TestResult& test : criterion.tests) {
                    if (!test.failure) continue;
                    for (std::string* text :
                         {&test.failure->got, &test.failure->detail, &test.failure->output})
                        *text = anonymiser.prose(*text);
                    if (test.failure->where) hide_line(*test.failure->where);
                    hide_explained(test.failure->explanation);
                }
            }
        }
    }
}

}  // namespace

Anonymiser::Anonymiser(const LiveClass& live, const LiveStudent* student) : live_(live) {
    if (student == nullptr) return;
    const Record& record = student->record;
    std::set<std::string> known = {record.id, record.name, student->score.name};
    for (const auto& roster : live.file().rosters) {
        const Enrolment enrolled = enrolment_of(live.file().rosters, record.id, roster.first);
        known.insert({enrolled.name, enrolled.email, enrolled.participant});
    }
    for (const auto& part : record.parts) known.insert(part.second.arrival.platform_id);
    for (const std::string& each : known) {
        if (could_give_away(each)) ids_.push_back(lower_case(each));
        for (std::string_view rest = std::string_view(each).substr(0, each.find('@')); !rest.empty();) {
            const std::string_view word = first_word(rest);
            if (could_give_away(word)) words_.insert(plainly_spelt(word));
            rest.remove_prefix(std::max<std::size_t>(word.size(), 1));
        }
    }
    std::ranges::stable_sort(ids_, std::greater(), &std::string::size);
}

std::size_t Anonymiser::size_of_secret(std::string_view text) const {
    for (const std::string& id : ids_) {
        if (lower_case(text.substr(0, id.size())) == id &&
            (text.size() == id.size() || !is_in_word(text[id.size()])))
            return id.size();
    }
    constexpr std::size_t longest_id = 200;
    std::string id(text.substr(0, longest_id));
    id.resize(std::min(id.size(), id.find_first_of(" \n\t,;:'\"()<>/")));
    while (id.ends_with('.')) id.pop_back();
    if (could_give_away(id) && (live_.students().contains(id) || !live_.log().history_of(id).empty()))
        return id.size();
    return words_.contains(plainly_spelt(first_word(text))) ? first_word(text).size() : 0;
}

std::string Anonymiser::prose(std::string_view text) const {
    std::string shown;
    while (!text.empty()) {
        const std::size_t secret = size_of_secret(text);
        const std::size_t size = secret > 0 ? secret : std::max<std::size_t>(first_word(text).size(), 1);
        shown += secret > 0 ? blot : text.substr(0, size);
        text.remove_prefix(size);
    }
    return shown;
}

std::string Anonymiser::code(std::string_view text) const {
    std::string shown;
    while (!text.empty()) {
        const RoughToken token = first_token(text);
        const std::string_view spelling = text.substr(0, token.size);
        const bool is_prose =
            token.kind == RoughToken::Kind::comment || token.kind == RoughToken::Kind::literal;
        shown += is_prose ? prose(spelling) : std::string(spelling);
        text.remove_prefix(token.size);
    }
    return shown;
}

void Anonymiser::hide_in(Record& record) const {
    for (auto& part : record.parts) {
        MarkedWork& work = part.second.marked;
        work.trouble = prose(work.trouble);
        for (auto& [file, text] : work.sources) text = file.ends_with(".pl") ? prose(text) : code(text);
        hide_in_result(work.result, *this);
    }
}

void Anonymiser::hide_in(Review& review) const {
    review.where.source_line = code(review.where.source_line);
    // A finding quotes only code. A near miss of the roster quotes an id that is no student's as it stands.
    if (review.subject == roster_subject && review.kind == ReviewKind::hand_in)
        review.message = "not on the roster";
    if (review.kind != ReviewKind::rule && review.kind != ReviewKind::criterion)
        review.message = prose(review.message);
}

void Anonymiser::hide_in(StudentScore& score) const {
    for (Review& review : score.reviews) hide_in(review);
    for (Review& review : score.settled) hide_in(review);
    for (Decision& decision : score.decisions) decision.reason = prose(decision.reason);
    for (LineComment& comment : score.comments) {
        comment.text = prose(comment.text);
        comment.where.source_line = code(comment.where.source_line);
    }
}

void hide_authors(Corpus& corpus, const LiveClass& live) {
    int unknown = 0;
    for (Work& work : corpus.works) {
        const auto known = work.earlier.empty() ? live.students().find(work.id) : live.students().end();
        const LiveStudent stranger{.record = {work.id, work.name}, .score = {work.id, work.name}};
        const Anonymiser anonymiser(live, known == live.students().end() ? &stranger : &known->second);
        for (auto& file : work.files) file.second = anonymiser.code(file.second);
        for (WrongAnswers& wrong : work.wrong_answers) wrong.example = anonymiser.prose(wrong.example);
        work.id =
            known == live.students().end() ? "Work " + std::to_string(++unknown) : known->second.alias();
        work.name.clear();
    }
    for (std::string& warning : corpus.warnings) warning = Anonymiser(live, nullptr).prose(warning);
    // The order of the ids would give some of them away.
    std::ranges::stable_sort(corpus.works, {},
                             [](const Work& work) { return work.earlier.empty() ? work.id : "~"; });
}

}  // namespace grader
