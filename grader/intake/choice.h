#pragma once

#include <optional>
#include <string>
#include <vector>

#include "intake/entries/entry.h"
#include "intake/likeness.h"
#include "model/assignment.h"
#include "model/submission.h"

namespace grader {

/// An entry that may be the file asked for.
struct Candidate {
    const Entry* entry = nullptr;
    Likeness likeness = Likeness::none;
};

/// The entries that may be `wanted`, best first: by place, name, depth and folder, and of equals the last by
/// path. One that has a name in `reserved`, or is plainly a copy of such a file, is no other file's
/// candidate.
std::vector<Candidate> candidates_for(const std::string& wanted, const std::vector<Entry>& entries,
                                      const std::vector<std::string>& reserved);

/// The file to be filled from its candidates.
struct Wanted {
    std::string key;
    bool verbatim = false;      ///< Taken byte for byte.
    bool has_namesake = false;  ///< The course has another file of its name, in another folder.
};

struct Reading {
    std::string text;
    std::vector<Note> notes;  ///< Of its repairs.
    std::string obstacle;     ///< Why there is no text, or empty.
};

Reading reading_of(const Entry& entry, const Wanted& wanted);

/// A driver includes the file, so it cannot be that file under a wrong name.
bool includes_file(const std::string& text, const std::string& key);

struct Choice {
    Wanted wanted;
    Candidate taken;
    std::vector<Candidate> others;  ///< Those that it was preferred to.
};

/// Adds the best candidate that can be read, if any, to the submission, with notes on where it was found and
/// on any repair.
std::optional<Choice> take_best(const Wanted& wanted, const std::vector<Candidate>& candidates,
                                Submission& submission);

}  // namespace grader
