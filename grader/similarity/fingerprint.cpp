#include "similarity/fingerprint.h"

#include <algorithm>

#include "model/location.h"
#include "similarity/code/pruning.h"
#include "similarity/examples.h"

#include "support/encoding/languages.h"
#include "support/text.h"

namespace grader {
namespace {

/// Anything shorter is easily written twice by chance.
constexpr int fewest_words_in_oddity = 5;
constexpr int fewest_nodes_in_oddity = 10;

/// Each with a space after it, so that no style of comment, layout or letter case matters.
std::string words_in(std::string_view text) { return joined(folded_words(text), " ") + " "; }

std::uint64_t hash_of_words(const std::string& text) { return std::hash<std::string>()(text); }

bool is_large(const Syntax& code) {
    int nodes = 0;
    for_each_node(code, [&](const Syntax&) { ++nodes; });
    return nodes >= fewest_nodes_in_oddity;
}

std::vector<std::uint64_t> as_a_set(std::vector<std::uint64_t> hashes) {
    std::ranges::sort(hashes);
    hashes.erase(std::ranges::unique(hashes).begin(), hashes.end());
    return hashes;
}

}  // namespace

std::vector<std::uint64_t> Passage::hashes() const {
    std::vector<std::uint64_t> all;
    for (const Fragment& fragment : fragments) all.insert(all.end(), {fragment.shape, fragment.exact});
    return as_a_set(std::move(all));
}

std::vector<std::uint64_t> Fingerprint::code_hashes() const {
    std::vector<std::uint64_t> hashes;
    for (const Passage& passage : passages) std::ranges::copy(passage.hashes(), std::back_inserter(hashes));
    return as_a_set(std::move(hashes));
}

std::vector<std::uint64_t> Fingerprint::oddity_hashes() const {
    std::vector<std::uint64_t> hashes;
    std::ranges::transform(oddities, std::back_inserter(hashes), &Oddity::hash);
    return as_a_set(std::move(hashes));
}

Fingerprinter Fingerprinter::for_corpus(const Corpus& corpus) {
    Fingerprinter made;
    made.entrances_ = corpus.questions;
    made.entrances_.insert("main");
    CodeFiles together;
    for (const auto& [name, text] : corpus.handed_out) {
        made.handed_out_words_ += words_in(text);
        made.handed_out_.insert(hash_of_words(text));
        const std::vector<std::string> pieces = name.ends_with(".md") ? examples_in(text) : std::vector{text};
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            together[name + " " + std::to_string(index)] = pieces[index];
            made.learn_code({{name, pieces[index]}});
        }
    }
    // A name is the code's own or a library's according to which other files are there.
    made.learn_code(together);
    made.learn_common_functions(corpus.works);
    return made;
}

/// As it stands and once pruned, since a student's additions decide which of its statements are idle.
void Fingerprinter::learn_code(const CodeFiles& files) {
    ParsedCode code = parsed_code(files);
    const Fragmenter fragmenter(code);
    entrances_.merge(code.declared);
    const auto learn_definitions = [&] {
        for (const Definition& each : code.definitions) {
            if (each.is_function()) entrances_.insert(each.name);
            handed_out_.insert(fragmenter.hash_of(each.code));
            for (const Fragment& fragment : fragmenter.fragments_of(each.code))
                handed_out_.insert(fragment.subject);
        }
    };
    learn_definitions();
    for (const Syntax& idle : prune_statements(code)) handed_out_.insert(fragmenter.hash_of(idle));
    learn_definitions();
}

/// A name that much of the class gives to a function is one that the task asks for. A sample shows that.
void Fingerprinter::learn_common_functions(const std::vector<Work>& works) {
    constexpr std::size_t largest_sample = 100;
    const std::size_t sample = std::min(works.size(), largest_sample);
    std::map<std::string, std::size_t> definers;
    for (std::size_t index = 0; index < sample; ++index) {
        std::set<std::string> names;
        for (const Definition& each : parsed_code(works[index * works.size() / sample].files).definitions) {
            if (each.is_function()) names.insert(each.name);
        }
        for (const std::string& name : names) ++definers[name];
    }
    for (const auto& [name, count] : definers) {
        if (count > 1 && 3 * count > 2 * sample) entrances_.insert(name);
    }
}

Fingerprint Fingerprinter::fingerprint_of(const Work& work) const {
    ParsedCode code = parsed_code(work.files);
    std::vector<std::string> names;
    std::vector<bool> is_untouched;
    for (const auto& [name, text] : work.files) {
        names.push_back(name);
        is_untouched.push_back(handed_out_.contains(hash_of_words(text)));
    }
    const CompilersView is_reached = [&](const Definition& each) -> std::optional<bool> {
        const std::string& file = names.at(each.spot.file);
        if (!work.judged_files.contains(file)) return std::nullopt;
        return work.reached.contains(place_key({file, each.spot.line, each.spot.column}));
    };
    std::set<std::string> entrances = called_by_tests(code, is_reached);
    entrances.insert(entrances_.begin(), entrances_.end());

    Fingerprint print;
    const Fragmenter fragmenter(code);
    const auto add_idle = [&](const Syntax& idle, const std::string& text) {
        const std::uint64_t hash = fragmenter.hash_of(idle);
        if (is_large(idle) && !handed_out_.contains(hash) && !is_untouched.at(idle.spot.file))
            print.oddities.push_back({Oddity::Kind::idle_code, hash, text, idle.spot});
    };
    for (const Syntax& statement : prune_statements(code))
        add_idle(statement, "a statement that seems to have no effect");
    for (const Definition& each : prune_definitions(code, entrances, is_reached))
        add_idle(each.code, "a definition that nothing needs");
    for (const Definition& each : code.definitions) {
        if (is_untouched.at(each.spot.file)) continue;
        Passage passage{each.name, each.spot.file, each.first_line, each.last_line,
                        fragmenter.fragments_of(each.code)};
        std::erase_if(passage.fragments,
                      [&](const Fragment& fragment) { return handed_out_.contains(fragment.subject); });
        if (!passage.fragments.empty()) print.passages.push_back(std::move(passage));
    }
    for (const CommentLine& comment : code.comments) {
        const std::string words = words_in(comment.text);
        if (std::ranges::count(words, ' ') >= fewest_words_in_oddity &&
            handed_out_words_.find(words) == std::string::npos)
            print.oddities.push_back({Oddity::Kind::comment, hash_of_words(words),
                                      printable_line(clipped(trimmed(comment.text), 160)), comment.spot});
    }
    for (const WrongAnswers& wrong : work.wrong_answers)
        print.oddities.push_back(
            {Oddity::Kind::wrong_answers, hash_of_words(wrong.question + wrong.all), wrong.example});
    return print;
}

}  // namespace grader
