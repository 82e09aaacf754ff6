#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "model/assignment.h"
#include "model/decision_log.h"
#include "score/student_score.h"

namespace grader {

/// One of `count` shares of a class, numbered from 1. The whole class is 1 of 1.
struct Shard {
    int number = 1;
    int count = 1;

    /// Reads "2/5". Throws InputError.
    static Shard parse(const std::string& text);
    std::string text() const;
    /// It depends on the id alone, so a student stays in one shard as others come and go.
    static int number_for(const std::string& id, int count);
    bool holds(const std::string& id) const { return number_for(id, count) == number; }

    bool operator==(const Shard&) const = default;
};

/// The latest run that marked a part.
struct PartRun {
    std::string platform;
    std::set<std::string> students;  ///< Everyone in the download, whichever shard they are in.
    std::vector<std::string> strays;
    bool reveal_hidden = false;
    bool finished = false;
    Setting setting;
    bool anonymous = false;  ///< The download's ids are made up, and match no sheet of the platform's.
    /// By student, what the platform calls their upload, where that is not their id. It outlasts a change of
    /// id.
    std::map<std::string, std::string> upload_names;
    std::set<std::string> teams;  ///< The platform's ids of the uploads that are a team's.
    std::int64_t changed_at = 0;  ///< When any of this, or the part's roster, last changed. As Stamp::at.

    bool operator==(const PartRun&) const = default;
};

/// What a results folder keeps besides its students' records, decisions and history.
struct ClassFile {
    GradebookLayout layout;
    Shard shard;
    std::map<std::string, PartRun> runs;  ///< By part id.
    std::string term;                     ///< The term file's text, if there is one.
    std::int64_t term_changed_at = 0;
    Rosters rosters;
    bool groups = false;  ///< Each member of a roster's group gets the group's marks.
    /// By the option that last gave them, a digest of what the sheets decided. Shards must agree on it.
    std::map<std::string, std::string> sheet_digests;
    /// Of those sheets as they were written, to tell whether they have been edited. While a sheet is being
    /// replaced, it has the old digest and the new.
    std::string reviews_digest;
    std::string gradebook_digest;
    std::map<std::string, std::string> handed_out;  ///< See handed_out_texts.

    std::optional<Term> parsed_term() const;
    bool is_finished() const;
    /// Everyone who is on a roster or in a part's latest download, whichever shard they are in.
    std::set<std::string> students() const;
    bool has_student(const std::string& id) const;
};

GradebookLayout layout_of(const Assignment& assignment);

ScoringBasis scoring_basis(const ClassFile& file, const DecisionLog& log);

std::string class_json(const ClassFile& file);

/// `written_at` dates what schema 1 did not. Throws Damaged, or InputError for a file from a later version.
ClassFile parse_class_file(const std::string& json, const std::string& file, std::int64_t written_at);

/// Schema 1 kept adjustments and extensions in the class file. Nothing for a later schema.
std::vector<Decision> decisions_in_class_file(const std::string& json, const std::string& file,
                                              std::int64_t written_at);

}  // namespace grader
