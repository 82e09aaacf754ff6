#pragma once

#include <set>
#include <string>
#include <vector>

#include "desk/live_class.h"
#include "similarity/work.h"

namespace grader {

/// Blots out one student's name, id and email address, and any other student's id, wherever they stand as
/// words.
class Anonymiser {
public:
    /// With no student, it blots out only ids. `live` must outlive it.
    Anonymiser(const LiveClass& live, const LiveStudent* student);

    std::string prose(std::string_view text) const;
    /// Only comments and literals are changed, since a name such as Max may also be a function's. No line
    /// moves.
    std::string code(std::string_view text) const;

    void hide_in(Record& record) const;
    void hide_in(StudentScore& score) const;
    void hide_in(Review& review) const;

private:
    /// How many bytes at the start of the text give someone away.
    std::size_t size_of_secret(std::string_view text) const;

    const LiveClass& live_;
    std::vector<std::string> ids_;  ///< And email addresses, in lower case, the longest first.
    std::set<std::string> words_;   ///< Of those and of the name, in plain letters.
};

/// Calls each student what an anonymous desk does, and blots out their names in their code. Earlier work gets
/// a number.
void hide_authors(Corpus& corpus, const LiveClass& live);

}  // namespace grader
