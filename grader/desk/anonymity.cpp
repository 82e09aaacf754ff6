#include "desk/anonymity.h"

#include <algorithm>

#include "support/encoding/languages.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

constexpr std::string_view blot = "•••";

bool is_letter_or_digit(char byte) { return byte != '_' && is_name_byte(byte); }

/// A shorter one is as likely to be a line's number or an everyday word.
bool could_give_away(std::string_view word) { return word.size() >= 3; }

std::vector<std::string> words_between(std::string text, std::string_view separators) {
    std::ranges::replace_if(text, [&](char byte) { return contains(separators, byte); }, '\n');
    return lines_of(text);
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
        for (const std::string& spelling : {lower_case(each), folded(each)}) {
            secrets_.push_back(spelling);
            std::ranges::move(words_between(spelling.substr(0, spelling.find('@')), " ,.-_"),
                              std::back_inserter(secrets_));
        }
    }
    std::erase_if(secrets_, [](const std::string& secret) { return !could_give_away(secret); });
    std::ranges::stable_sort(secrets_, std::greater(), &std::string::size);
}

std::string Anonymiser::prose(std::string_view text) const {
    const std::string lower = lower_case(text);
    const auto secret_at = [&](std::size_t at) -> std::size_t {
        if (at > 0 && is_letter_or_digit(text[at - 1])) return 0;
        for (const std::string& secret : secrets_) {
            const std::size_t end = at + secret.size();
            if (lower.compare(at, secret.size(), secret) == 0 &&
                (end == text.size() || !is_letter_or_digit(text[end])))
                return secret.size();
        }
        std::string word(text.substr(at, 200));
        word.resize(std::min(word.size(), word.find_first_of(" \n\t,;:'\"()/")));
        while (word.ends_with('.')) word.pop_back();
        return could_give_away(word) &&
                       (live_.students().contains(word) || !live_.log().history_of(word).empty())
                   ? word.size()
                   : 0;
    };
    std::string shown;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t size = secret_at(at);
        shown += size > 0 ? blot : text.substr(at, 1);
        at += std::max<std::size_t>(size, 1);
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

}  // namespace grader
