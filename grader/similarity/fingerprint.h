#pragma once

#include <unordered_set>

#include "similarity/code/fragments.h"
#include "similarity/work.h"

namespace grader {

/// A function or a global that is reached, and what it is made of.
struct Passage {
    std::string name;
    int file = 0;  ///< As in a Spot.
    int first_line = 0;
    int last_line = 0;
    std::vector<Fragment> fragments;

    /// Sorted, with no repeats.
    std::vector<std::uint64_t> hashes() const;
};

/// Something that does not belong to the answer, so that two people have no reason to share it.
struct Oddity {
    enum class Kind : std::uint8_t { wrong_answers, idle_code, comment };

    Kind kind = Kind::comment;
    std::uint64_t hash = 0;
    std::string text;  ///< For people.
    Spot spot;         ///< With line 0 if it has no place.
};

/// All that one piece of work is compared by.
struct Fingerprint {
    std::vector<Passage> passages;
    std::vector<Oddity> oddities;

    /// Each sorted, with no repeats.
    std::vector<std::uint64_t> code_hashes() const;
    std::vector<std::uint64_t> oddity_hashes() const;
};

/// Takes fingerprints that leave out whatever the class was handed.
class Fingerprinter {
public:
    /// Learns what was handed out, and which functions the task asks for.
    static Fingerprinter for_corpus(const Corpus& corpus);

    Fingerprint fingerprint_of(const Work& work) const;

private:
    void learn_code(const CodeFiles& files);
    void learn_common_functions(const std::vector<Work>& works);

    std::set<std::string> entrances_;
    std::unordered_set<std::uint64_t>
        handed_out_;  ///< The shapes of fragments, and hashes of whole files and statements.
    std::string handed_out_words_;
};

}  // namespace grader
