#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "model/assignment.h"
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
};

/// What a results folder keeps besides its students' records.
struct ClassFile {
    GradebookLayout layout;
    Shard shard;
    std::map<std::string, PartRun> runs;  ///< By part id.
    std::string term;                     ///< The term file's text, if there is one.
    Rosters rosters;
    std::vector<Adjustment> adjustments;
    std::string reviews_digest;  ///< Of reviews.csv as it was written, to tell whether it has been edited.

    bool is_finished() const;
    /// Everyone who is on a roster or in a part's latest download, whichever shard they are in.
    std::set<std::string> students() const;
    bool has_student(const std::string& id) const;
};

GradebookLayout layout_of(const Assignment& assignment);

ScoringBasis scoring_basis(const ClassFile& file);

std::string class_json(const ClassFile& file);

/// Throws Damaged, or InputError for a file from a later version.
ClassFile parse_class_file(const std::string& json, const std::string& file);

}  // namespace grader
