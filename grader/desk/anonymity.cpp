#include "desk/anonymity.h"

#include <algorithm>

#include "support/encoding/languages.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

constexpr std::string_view blot = "•••";

bool is_in_word(char byte) { return (byte != '_' && is_name_byte(byte)) || (byte & 0x80) != 0; }

/// Of a curly quote, a dash or another sign of punctuation outside ASCII. 0 if the text starts with none.
std::size_t size_of_sign(std::string_view text) {
    if (text.starts_with("\xE2\x80")) return std::min<std::size_t>(3, text.size());
    return text.starts_with('\xC2') ? std::min<std::size_t>(2, text.size()) : 0;
}

std::string_view first_word(std::string_view text) {
    std::size_t size = 0;
    while (size < text.size() && is_in_word(text[size]) && size_of_sign(text.substr(size)) == 0) ++size;
    return text.substr(0, size);
}

/// Of the word or the one character that the text starts with.
std::size_t size_of_piece(std::string_view text) {
    return std::max({first_word(text).size(), size_of_sign(text), std::size_t{1}});
}

/// A shorter one is as likely to be a line's number or an everyday word.
bool could_give_away(std::string_view word) { return word.size() >= 3; }

std::string plainly_spelt(std::string_view word) {
    return std::ranges::all_of(word, is_name_byte) ? lower_case(word) : in_plain_letters(word);
}

/// Whether the word that starts there is in small letters, and is no part of a path, a name in code or a
/// quotation.
bool is_plain_word(std::string_view text, std::size_t at, std::string_view word) {
    const std::string_view before = text.substr(0, at);
    const std::string_view after = text.substr(at + word.size());
    const bool starts_alone = before.empty() || contains(std::string_view(" \n("), before.back());
    const std::size_t end = after.find_first_not_of(".,;:)!?");
    const bool ends_alone = end == std::string_view::npos || after[end] == ' ' || after[end] == '\n';
    const bool is_quoted = std::ranges::count(before, '"') % 2 == 1;
    return word == lower_case(word) && starts_alone && ends_alone && !is_quoted;
}

void hide_in_explanation(Explanation& mistake, const Anonymiser& anonymiser) {
    mistake.where.source_line = anonymiser.code(mistake.where.source_line);
    mistake.problem = anonymiser.message(mistake.problem);
    mistake.remedy = anonymiser.message(mistake.remedy);
}

void hide_in_failure(Failure& failure, const Anonymiser& anonymiser) {
    failure.got = anonymiser.message(failure.got);
    // A detail with several lines quotes the output.
    failure.detail = contains(failure.detail, '\n') ? anonymiser.prose(failure.detail)
                                                    : anonymiser.message(failure.detail);
    for (std::string* text : {&failure.output, &failure.dialogue}) *text = anonymiser.prose(*text);
    if (failure.where) failure.where->source_line = anonymiser.code(failure.where->source_line);
    if (failure.explanation) hide_in_explanation(*failure.explanation, anonymiser);
    for (Explanation& fact : failure.seen) hide_in_explanation(fact, anonymiser);
}

void hide_in_question(QuestionResult& question, const Anonymiser& anonymiser) {
    const auto hide_line = [&](Location& place) { place.source_line = anonymiser.code(place.source_line); };
    for (std::string& remark : question.remarks) remark = anonymiser.message(remark);
    for (Finding& finding : question.findings) hide_line(finding.where);
    for (Explanation& clue : question.clues) hide_in_explanation(clue, anonymiser);
    for (CriterionResult& criterion : question.criteria) {
        for (Finding& finding : criterion.findings) hide_line(finding.where);
        if (std::optional<CompileError>& error = criterion.compile_error) {
            error->message = anonymiser.message(error->message);
            error->detail = anonymiser.message(error->detail);
            error->where.source_line = anonymiser.prose(error->where.source_line);
            if (error->explanation) hide_in_explanation(*error->explanation, anonymiser);
        }
        for (TestResult& test : criterion.tests) {
            if (test.failure) hide_in_failure(*test.failure, anonymiser);
        }
    }
}

}  // namespace

Anonymiser::Anonymiser(const LiveClass& live) {
    for (const auto& [id, student] : live.students()) {
        add_id(id);
        add_name(student.record.name);
        for (const auto& part : student.record.parts) add_id(part.second.arrival.platform_id);
    }
    for (const auto& roster : live.file().rosters) {
        for (const auto& [id, enrolled] : roster.second) {
            for (const std::string& each : {id, enrolled.email, enrolled.participant}) add_id(each);
            add_name(enrolled.name);
        }
    }
    for (const Decision& each : live.log().entries()) {
        if (each.kind == DecisionKind::new_id) add_id(each.id);
    }
}

void Anonymiser::add_id(const std::string& id) {
    if (!could_give_away(id)) return;
    ids_.insert(lower_case(id));
    add_name(std::string_view(id).substr(0, id.find('@')));
}

void Anonymiser::add_name(std::string_view whole) {
    const std::string spellings =
        std::string(whole) + " " + replaced(replaced(std::string(whole), "'", ""), "’", "");
    for (std::string_view name = spellings; !name.empty();) {
        const std::string_view word = first_word(name);
        if (could_give_away(word)) words_.insert(plainly_spelt(word));
        name.remove_prefix(size_of_piece(name));
    }
}

std::size_t Anonymiser::size_of_id(std::string_view text) const {
    constexpr std::size_t longest_id = 200;
    std::string_view id = text.substr(0, longest_id);
    id = id.substr(0, id.find_first_of(" \n\t,;:'\"()<>/"));
    while (id.ends_with('.')) id.remove_suffix(1);
    return ids_.contains(lower_case(id)) ? id.size() : 0;
}

std::string Anonymiser::blotted(std::string_view text, bool spares_plain_words) const {
    std::string shown;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view word = first_word(text.substr(at));
        std::size_t secret = size_of_id(text.substr(at));
        if (secret == 0 && words_.contains(plainly_spelt(word)) &&
            !(spares_plain_words && is_plain_word(text, at, word)))
            secret = word.size();
        const std::size_t size = secret > 0 ? secret : size_of_piece(text.substr(at));
        shown += secret > 0 ? blot : text.substr(at, size);
        at += size;
    }
    return shown;
}

std::string Anonymiser::prose(std::string_view text) const {
    return blotted(text, /*spares_plain_words=*/false);
}

std::string Anonymiser::message(std::string_view text) const {
    return blotted(text, /*spares_plain_words=*/true);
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
        work.trouble = message(work.trouble);
        for (auto& [file, text] : work.sources) text = file.ends_with(".pl") ? prose(text) : code(text);
        for (Note& note : work.result.notes) note.message = message(note.message);
        for (Finding& finding : work.result.findings)
            finding.where.source_line = code(finding.where.source_line);
        for (PartResult& marked : work.result.parts) {
            for (QuestionResult& question : marked.questions) hide_in_question(question, *this);
        }
    }
}

void Anonymiser::hide_in(Review& review) const {
    review.where.source_line = code(review.where.source_line);
    // A finding quotes only code. A near miss of the roster quotes an id that is no student's as it stands.
    if (review.subject == roster_subject && review.kind == ReviewKind::hand_in)
        review.message = "not on the roster";
    if (review.kind != ReviewKind::rule && review.kind != ReviewKind::criterion)
        review.message = message(review.message);
}

void Anonymiser::hide_in(StudentScore& score) const {
    for (Review& review : score.reviews) hide_in(review);
    for (Review& review : score.settled) hide_in(review);
    for (Decision& decision : score.decisions) decision.reason = message(decision.reason);
    for (LineComment& comment : score.comments) {
        comment.text = message(comment.text);
        comment.where.source_line = code(comment.where.source_line);
    }
}

void Anonymiser::rename_authors(Corpus& corpus, const LiveClass& live) {
    int unknown = 0;
    for (Work& work : corpus.works) {
        add_id(work.id);
        add_name(work.name);
        const auto known = work.earlier.empty() ? live.students().find(work.id) : live.students().end();
        work.id =
            known == live.students().end() ? "Work " + std::to_string(++unknown) : known->second.alias();
        work.name.clear();
    }
    // The order of the ids would give some of them away.
    std::ranges::stable_sort(corpus.works, {},
                             [](const Work& work) { return work.earlier.empty() ? work.id : "~"; });
}

}  // namespace grader
